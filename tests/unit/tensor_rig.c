#include "tensor_rig.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static int open_fixture(void **state, SnOptions options) {
    Fixture *fixture = *state = calloc(1, sizeof *fixture);
    assert_non_null(fixture);
    fixture->options = options;
    if (sn_context_open(&options, &fixture->context) != SN_OK) {
        assert_int_not_equal(options.device, SN_DEVICE_CPU);
        sn_context_close(fixture->context);
        fixture->context = NULL;
    }
    return 0;
}

static int open_default(void **state) {
    return open_fixture(state, (SnOptions){.device = SN_DEVICE_CPU});
}

static int open_compiled(void **state) {
    return open_fixture(state, (SnOptions){.device = SN_DEVICE_CPU, .compile_all = true});
}

static int open_cuda(void **state) {
    return open_fixture(state, (SnOptions){.device = SN_DEVICE_CUDA, .compile_all = true});
}

static int open_webgpu(void **state) {
    return open_fixture(state, (SnOptions){.device = SN_DEVICE_WEBGPU, .compile_all = true});
}

static void free_tensors(Fixture *fixture) {
    while (fixture->count > 0) {
        sn_tensor_free(fixture->tensors[--fixture->count]);
    }
}

static int close_fixture(void **state) {
    Fixture *fixture = *state;
    free_tensors(fixture);
    sn_context_close(fixture->context);
    free(fixture);
    return 0;
}

int fixture_run(const struct CMUnitTest *tests, size_t count) {
    return _cmocka_run_group_tests("default", tests, count, open_default, close_fixture) +
           _cmocka_run_group_tests("compiled", tests, count, open_compiled, close_fixture) +
           _cmocka_run_group_tests("cuda", tests, count, open_cuda, close_fixture) +
           _cmocka_run_group_tests("webgpu", tests, count, open_webgpu, close_fixture);
}

Fixture *fixture_of(void **state) {
    Fixture *fixture = *state;
    if (!fixture->context) {
        skip();
    }
    free_tensors(fixture);
    fixture->order = SN_ROW_MAJOR;
    return fixture;
}

void fixture_in_both_orders(void **state, void (*check)(Fixture *fixture)) {
    for (SnOrder order = SN_ROW_MAJOR; order <= SN_COLUMN_MAJOR; order++) {
        Fixture *fixture = fixture_of(state);
        fixture->order = order;
        check(fixture);
    }
}

void expect_ok(const Fixture *fixture, SnStatus status, const char *file, int line) {
    if (status != SN_OK) {
        fail_msg("%s:%d: %s", file, line, sn_context_message(fixture->context));
    }
}

void expect_refused(const Fixture *fixture, SnStatus status, const char *message) {
    if (status == SN_OK || !strstr(sn_context_message(fixture->context), message)) {
        fail_msg("Expected '%s', not status %d and '%s'", message, status,
                 sn_context_message(fixture->context));
    }
}

SnTensor **fixture_slot(Fixture *fixture) {
    assert_true(fixture->count < COUNT_OF(fixture->tensors));
    fixture->tensors[fixture->count] = NULL;
    return &fixture->tensors[fixture->count++];
}

SnLayout fixture_layout(const Fixture *fixture, const char *shape) {
    char name[16] = {0};
    char *at = strchr(shape, '[');
    memcpy(name, shape, (size_t)(at - shape));
    SnLayout layout = {.order = fixture->order};
    while (*at != ']' && at[1] != ']') {
        layout.extents[layout.rank++] = strtoll(at + 1, &at, 10);
    }
    SnElementType type;
    EXPECT_OK(fixture, sn_element_type_parse(fixture->context, name, &type));
    EXPECT_OK(fixture, sn_layout_set_type(fixture->context, &layout, type));
    return layout;
}

static SnTensor **new_tensor(Fixture *fixture, SnLayout layout, const void *elements) {
    SnTensor **slot = fixture_slot(fixture);
    EXPECT_OK(fixture, sn_tensor_new(fixture->context, &layout, elements, slot));
    return slot;
}

SnTensor *fixture_zeros(Fixture *fixture, const char *shape) {
    return *new_tensor(fixture, fixture_layout(fixture, shape), NULL);
}

/* Where the element at a row-major offset lies in the layout's own order. */
static size_t own_offset(const SnLayout *layout, size_t offset) {
    if (layout->order == SN_ROW_MAJOR) {
        return offset;
    }
    size_t own = 0;
    for (int i = layout->rank - 1; i >= 0; i--) {
        size_t extent = (size_t)layout->extents[i];
        own = own * extent + offset % extent;
        offset /= extent;
    }
    return own;
}

// clang-format off
#define EACH_REAL_TYPE(X) \
    X(F32, float) X(F64, double) X(I8, int8_t) X(I16, int16_t) X(I32, int32_t) X(I64, int64_t) \
    X(U8, uint8_t) X(U16, uint16_t) X(U32, uint32_t) X(U64, uint64_t) X(BOOL, bool)
// clang-format on

static void put_number(SnPrimitive primitive, void *elements, size_t offset, double number) {
#define X(name, Type)                              \
    if (primitive == SN_PRIMITIVE_##name) {        \
        ((Type *)elements)[offset] = (Type)number; \
    }
    EACH_REAL_TYPE(X)
#undef X
}

static double number_at(SnPrimitive primitive, const void *elements, size_t offset) {
#define X(name, Type)                                    \
    if (primitive == SN_PRIMITIVE_##name) {              \
        return (double)((const Type *)elements)[offset]; \
    }
    EACH_REAL_TYPE(X)
#undef X
    return NAN;
}

/* Without `numbers` it counts. */
SnTensor *fixture_tensor(Fixture *fixture, const char *shape, const double *numbers, size_t count) {
    SnLayout layout = fixture_layout(fixture, shape);
    assert_int_equal(sn_layout_count(&layout), count);
    void *elements = test_calloc(count + 1, sizeof(double));
    for (size_t i = 0; i < count; i++) {
        put_number(layout.primitive, elements, own_offset(&layout, i),
                   numbers ? numbers[i] : (double)i);
    }
    SnTensor *tensor = *new_tensor(fixture, layout, elements);
    test_free(elements);
    return tensor;
}

SnTensor *fixture_counting(Fixture *fixture, const char *shape) {
    SnLayout layout = fixture_layout(fixture, shape);
    return fixture_tensor(fixture, shape, NULL, (size_t)sn_layout_count(&layout));
}

SnTensor *fixture_unary(Fixture *fixture, SnUnary operation, const SnTensor *x) {
    SnTensor **result = fixture_slot(fixture);
    EXPECT_OK(fixture, sn_tensor_unary(operation, x, result));
    return *result;
}

SnTensor *fixture_binary(Fixture *fixture, SnBinary operation, const SnTensor *a,
                         const SnTensor *b) {
    SnTensor **result = fixture_slot(fixture);
    EXPECT_OK(fixture, sn_tensor_binary(operation, a, b, result));
    return *result;
}

SnTensor *fixture_reduce(Fixture *fixture, SnAggregate operation, const SnTensor *x,
                         int dimension) {
    SnTensor **result = fixture_slot(fixture);
    EXPECT_OK(fixture, sn_tensor_reduce(operation, x, dimension, result));
    return *result;
}

const double *fixture_numbers(Fixture *fixture, const SnTensor *tensor) {
    const SnLayout *layout = sn_tensor_layout(tensor);
    size_t count = (size_t)sn_layout_count(layout);
    const void *elements = NULL;
    EXPECT_OK(fixture, sn_tensor_view(tensor, &elements));
    double *numbers = test_calloc(count + 1, sizeof *numbers);
    for (size_t i = 0; i < count; i++) {
        numbers[i] = number_at(layout->primitive, elements, own_offset(layout, i));
    }
    SnLayout flat = {SN_PRIMITIVE_F64, SN_ROW_MAJOR, 1, {(int64_t)count}};
    const SnTensor *keeper = *new_tensor(fixture, flat, numbers);
    test_free(numbers);
    EXPECT_OK(fixture, sn_tensor_view(keeper, &elements));
    return elements;
}

void expect_tensor(Fixture *fixture, const SnTensor *tensor, const char *shape,
                   const double *numbers, size_t count) {
    assert_string_equal(sn_layout_name(sn_tensor_layout(tensor)).text, shape);
    assert_int_equal(sn_layout_count(sn_tensor_layout(tensor)), count);
    const double *actual = fixture_numbers(fixture, tensor);
    for (size_t i = 0; i < count; i++) {
        if (actual[i] != numbers[i] && !(isnan(actual[i]) && isnan(numbers[i]))) {
            fail_msg("Element %zu of %s is %.17g, not %.17g", i, shape, actual[i], numbers[i]);
        }
    }
}
