#include "host_rig.h"

#include <math.h>
#include <string.h>

typedef enum Pattern {
    ANY_BITS,
    FEW_VALUES,
    MANY_SCALES,
    RISING,
    FALLING,
    PATTERN_COUNT
} Pattern;

static double float_sample(Pattern pattern, int64_t i) {
    static const double few[] = {0.0, -0.0, NAN, -NAN, 1, -1, INFINITY, -INFINITY, 0x1p-140};
    uint64_t noise = host_noise(i);
    switch (pattern) {
    case FEW_VALUES:
        return few[noise % SN_COUNT_OF(few)];
    case MANY_SCALES:
        return 1 + ldexp((double)(noise >> 56), -(int)(noise % 50));
    default:
        return (double)(pattern == RISING ? i / 3 : -i / 3);
    }
}

static void *make_input(void **state, SnType type, int64_t count, Pattern pattern) {
    size_t size = sn_type_size(type);
    char *input = host_scratch(state, count, size);
    for (int64_t i = 0; i < count; i++) {
        uint64_t bits = host_noise(i) >> (pattern == ANY_BITS ? 0 : 61);
        if (sn_type_is_float(type) && pattern != ANY_BITS) {
            host_store(type, input, i, float_sample(pattern, i));
        } else {
            memcpy(input + (size_t)i * size, &bits, size);
        }
    }
    return input;
}

static int compare(SnScalar a, SnScalar b) {
    double x = sn_scalar_to_f64(a);
    double y = sn_scalar_to_f64(b);
    if (isnan(x) || isnan(y)) {
        return (isnan(x) != 0) - (isnan(y) != 0);
    }
    if (x == y && sn_type_is_integer(a.type)) { /* of one sign, and perhaps rounded alike */
        return (a.as.words[0] > b.as.words[0]) - (a.as.words[0] < b.as.words[0]);
    }
    return (x > y) - (x < y);
}

/* Strictly rising pairs of value and position, each from the source, make a stable sort. */
static void check_line(const SnSort *sort, int64_t start) {
    SnScalar before = {0};
    double position_before = 0;
    for (int64_t k = 0; k < sort->lines.length; k++) {
        int64_t at = start + k * sort->lines.inner;
        double position = sort->positions[at];
        assert_true(position >= 1 && position <= (double)sort->lines.length);
        SnScalar value = sn_scalar_load(sort->type, sort->sorted, at);
        int64_t from = start + ((int64_t)position - 1) * sort->lines.inner;
        assert_true(value.as.words[0] ==
                    sn_scalar_load(sort->type, sort->source, from).as.words[0]);
        if (k > 0) {
            int order = sort->descending ? compare(value, before) : compare(before, value);
            assert_true(order < 0 || (order == 0 && position_before < position));
        }
        before = value;
        position_before = position;
    }
}

static void check_sort(void **state, SnType type, SnLines lines, Pattern pattern) {
    SnScope scope = sn_scope_open(*state);
    int64_t count = lines.inner * lines.length * lines.outer;
    size_t size = sn_type_size(type);
    for (int rig = 1; rig < HOST_RIGS; rig++) {
        SnDevice *cpu = host_rig(state, rig);
        SnSort sort = {type,
                       lines,
                       rig == 1,
                       make_input(state, type, count, pattern),
                       host_scratch(state, count, size),
                       host_scratch(state, count, sizeof(double))};
        assert_int_equal(cpu->algorithms->sort(cpu, &sort), SN_OK);
        for (int64_t i = 0; i < lines.inner * lines.outer; i++) {
            check_line(&sort, i % lines.inner + i / lines.inner * lines.inner * lines.length);
        }
        SnSort alone = sort;
        alone.sorted = host_scratch(state, count, size);
        alone.positions = NULL;
        assert_int_equal(cpu->algorithms->sort(host_rig(state, 0), &alone), SN_OK);
        assert_int_equal(memcmp(alone.sorted, sort.sorted, (size_t)count * size), 0);
    }
    sn_scope_close(*state, scope);
}

static void sorts_every_class(void **state) {
    static const SnType types[] = {SN_F64, SN_F32, SN_I8,  SN_U8,  SN_I16, SN_CHAR,
                                   SN_I32, SN_U32, SN_I64, SN_U64, SN_U16};
    static const SnLines layouts[] = {{1, 1, 3},  {1, 2, 9},   {1, 20, 4},
                                      {3, 21, 2}, {3, 130, 2}, {1, 2999, 1}};
    for (size_t t = 0; t < SN_COUNT_OF(types); t++) {
        for (size_t l = 0; l < SN_COUNT_OF(layouts); l++) {
            check_sort(state, types[t], layouts[l], ANY_BITS);
            check_sort(state, types[t], layouts[l], FEW_VALUES);
        }
    }
}

static void sorts_long_lines_of_every_pattern(void **state) {
    for (Pattern pattern = 0; pattern < PATTERN_COUNT; pattern++) {
        check_sort(state, SN_F64, (SnLines){1, 20011, 1}, pattern);
        check_sort(state, SN_F64, (SnLines){1, 200003, 1}, pattern);
    }
    check_sort(state, SN_F32, (SnLines){2, 70001, 1}, MANY_SCALES);
}

static void sorts_many_short_lines(void **state) {
    check_sort(state, SN_F64, (SnLines){1, 3, 20000}, FEW_VALUES);
    check_sort(state, SN_I16, (SnLines){301, 101, 2}, ANY_BITS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOST_TEST(sorts_every_class),
        HOST_TEST(sorts_long_lines_of_every_pattern),
        HOST_TEST(sorts_many_short_lines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
