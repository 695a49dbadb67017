/* Where elements lie: transfers, DLPack and threads. This also runs on the simulated GPU. */
#include "tensor_rig.h"

#include <dlpack/dlpack.h>
#include <pthread.h>

enum {
    COUNT = 50000,
    BYTES = COUNT * sizeof(float),
    THREADS = 4
};

static SnDeviceKind device_of(const Fixture *fixture) {
    return fixture->options.device;
}

/* Checks the transfers since the last check. On the CPU there are none. */
static void expect_transfers(const Fixture *fixture, SnStatistics *last, int uploads,
                             int downloads) {
    SnStatistics now = sn_context_statistics(fixture->context);
    bool on_gpu = device_of(fixture) != SN_DEVICE_CPU;
    assert_int_equal(now.uploads - last->uploads, on_gpu ? uploads : 0);
    assert_int_equal(now.downloads - last->downloads, on_gpu ? downloads : 0);
    *last = now;
}

static void increment(const Fixture *fixture, SnTensor *x) {
    EXPECT_OK(fixture, sn_tensor_unary(SN_UNARY_INC, x, &x));
    EXPECT_OK(fixture, sn_tensor_wait(x));
}

static float element_of(const Fixture *fixture, const SnTensor *x, int64_t offset) {
    float element = 0;
    EXPECT_OK(fixture, sn_tensor_get_slice(x, offset, &element, sizeof element));
    return element;
}

static void set_element(const Fixture *fixture, SnTensor *x, int64_t index, float element) {
    EXPECT_OK(fixture, sn_tensor_set_element(x, &index, &element, sizeof element));
}

static void copies_stay_coherent_with_few_transfers(void **state) {
    Fixture *fixture = fixture_of(state);
    float *host = test_calloc(COUNT, sizeof *host);
    SnTensor *x = fixture_counting(fixture, "f32[50000]");
    SnStatistics last = sn_context_statistics(fixture->context);
    increment(fixture, x);
    increment(fixture, x);
    expect_transfers(fixture, &last, 1, 0);

    EXPECT_OK(fixture, sn_tensor_get(x, host, BYTES));
    EXPECT_OK(fixture, sn_tensor_get(x, host, BYTES));
    assert_true(element_of(fixture, x, 10) == 12 && host[10] == 12);
    increment(fixture, x);
    expect_transfers(fixture, &last, 0, 1);

    EXPECT_OK(fixture, sn_tensor_set(x, host, BYTES));
    expect_transfers(fixture, &last, 0, 0);
    increment(fixture, x);
    expect_transfers(fixture, &last, 1, 0);

    for (int i = 0; i < 1000; i++) {
        set_element(fixture, x, i, -1);
    }
    increment(fixture, x);
    expect_transfers(fixture, &last, 1, 1);

    SnTensor **copy = fixture_slot(fixture);
    EXPECT_OK(fixture, sn_tensor_copy(x, copy));
    increment(fixture, *copy);
    expect_transfers(fixture, &last, 0, 0);
    assert_true(element_of(fixture, *copy, 999) == 1 && element_of(fixture, x, 1000) == 1004);
    assert_in_range(sn_context_statistics(fixture->context).bytes_to_host - last.bytes_to_host, 0,
                    8);
    test_free(host);
}

static void the_device_goes_by_size_or_by_name(void **state) {
    const Fixture *named = fixture_of(state);
    Fixture *fixture = test_calloc(1, sizeof *fixture);
    fixture->options = named->options;
    /* Left to choose, a context would not take WebGPU in software. */
    SnOptions options = {.device = device_of(named) == SN_DEVICE_CUDA ? SN_DEVICE_AUTO
                                                                      : device_of(named)};
    assert_int_equal(sn_context_open(&options, &fixture->context), SN_OK);
    SnTensor *x = fixture_counting(fixture, "f32[4]");
    SnStatistics last = {0};
    increment(fixture, x);
    expect_transfers(fixture, &last, 0, 0);
    if (options.device == SN_DEVICE_CPU) {
        assert_int_equal(sn_tensor_keep_on_gpu(x, true), SN_ERROR_DEVICE);
    } else {
        EXPECT_OK(fixture, sn_tensor_keep_on_gpu(x, true));
    }
    EXPECT_OK(fixture, sn_tensor_set(x, (float[]){5, 6, 7, 8}, 4 * sizeof(float)));
    set_element(fixture, x, 3, 20);
    increment(fixture, x);
    assert_true(element_of(fixture, x, 3) == 21);
    expect_transfers(fixture, &last, 1, 1);
    sn_tensor_free(x);
    sn_context_close(fixture->context);
    test_free(fixture);
}

/* Memory of another library. */
typedef struct Foreign {
    DLManagedTensor managed;
    int64_t extents[2];
    int64_t strides[2];
    int deletions;
    float elements[COUNT];
} Foreign;

static void count_deletion(DLManagedTensor *managed) {
    ((Foreign *)managed)->deletions++;
}

static Foreign *new_foreign(int64_t count) {
    Foreign *foreign = test_calloc(1, sizeof *foreign);
    foreign->extents[0] = count;
    foreign->managed.deleter = count_deletion;
    foreign->managed.dl_tensor =
        (DLTensor){foreign->elements, {kDLCPU, 0}, 1, {kDLFloat, 32, 1}, .shape = foreign->extents};
    for (int i = 0; i < COUNT; i++) {
        foreign->elements[i] = (float)i;
    }
    return foreign;
}

static SnTensor *imported(const Fixture *fixture, DLManagedTensor *source) {
    SnTensor *tensor = NULL;
    EXPECT_OK(fixture, sn_tensor_from_dlpack(fixture->context, source, &tensor));
    return tensor;
}

static const int64_t counts[] = {8, COUNT};

static void every_change_reaches_imported_memory(void **state) {
    Fixture *fixture = fixture_of(state);
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        Foreign *foreign = new_foreign(counts[i]);
        const float *memory = foreign->elements;
        SnTensor *x = imported(fixture, &foreign->managed);
        SnTensor *before = fixture_unary(fixture, SN_UNARY_NEG, x);
        EXPECT_OK(fixture, sn_tensor_binary(SN_BINARY_ADD, x, x, &x));
        assert_true(memory[7] == 14);
        EXPECT_OK(fixture, sn_tensor_copy(x, &x));
        set_element(fixture, x, 1, 100);
        EXPECT_OK(fixture, sn_tensor_set_block(x, INDEX(2), fixture_counting(fixture, "f32[2]")));
        assert_true(memory[1] == 100 && memory[3] == 1 && memory[7] == 14);
        EXPECT_OK(fixture, sn_tensor_fill(x, &(float){9}, sizeof(float)));
        assert_true(memory[7] == 9 && element_of(fixture, before, 7) == -7);
        assert_int_equal(foreign->deletions, 0);
        sn_tensor_free(x);
        assert_int_equal(foreign->deletions, 1);
        test_free(foreign);
    }
}

static void writes_by_others_change_no_earlier_result(void **state) {
    Fixture *fixture = fixture_of(state);
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        Foreign *foreign = new_foreign(counts[i]);
        SnTensor *x = imported(fixture, &foreign->managed);
        SnTensor **copy = fixture_slot(fixture);
        SnTensor **batch = fixture_slot(fixture);
        SnTensor **column = fixture_slot(fixture);
        SnTensor *next = fixture_unary(fixture, SN_UNARY_INC, x);
        EXPECT_OK(fixture, sn_tensor_copy(x, copy));
        EXPECT_OK(fixture, sn_tensor_repeat(x, 500, batch));
        EXPECT_OK(fixture, sn_tensor_sync(x));
        foreign->elements[5] = -1;
        SnTensor *later = fixture_unary(fixture, SN_UNARY_INC, x);
        EXPECT_OK(fixture, sn_tensor_reshape(x, 2, INDEX(counts[i], 1), column));
        sn_tensor_free(x);
        assert_int_equal(foreign->deletions, 1);
        foreign->elements[5] = -2;
        EXPECT_OK(fixture, sn_tensor_set_slice(*column, 6, &(float){0}, sizeof(float)));
        assert_true(foreign->elements[6] == 6);
        assert_true(element_of(fixture, next, 5) == 6 && element_of(fixture, *copy, 5) == 5);
        assert_true(element_of(fixture, later, 5) == 0 && element_of(fixture, *column, 5) == -1);
        assert_true(element_of(fixture, *batch, counts[i] + 5) == 5);
        test_free(foreign);
    }
}

static void imports_are_checked(void **state) {
    Fixture *fixture = fixture_of(state);
    Foreign *foreign = new_foreign(2);
    DLTensor *described = &foreign->managed.dl_tensor;
    described->ndim = 2;
    described->strides = foreign->strides;
    described->byte_offset = 4;
    foreign->extents[1] = 3;
    foreign->strides[0] = 1;
    foreign->strides[1] = 2;
    SnTensor *x = imported(fixture, &foreign->managed);
    expect_tensor(fixture, x, "f32[2, 3]", NUMBERS(1, 3, 5, 2, 4, 6));
    sn_tensor_free(x);
    described->byte_offset = 1;
    expect_refused(fixture, sn_tensor_from_dlpack(fixture->context, &foreign->managed, &x),
                   "aligned");
    described->device.device_type = kDLMetal;
    expect_refused(fixture, sn_tensor_from_dlpack(fixture->context, &foreign->managed, &x),
                   "of type 8");
    foreign->strides[1] = 4;
    expect_refused(fixture, sn_tensor_from_dlpack(fixture->context, &foreign->managed, &x),
                   "contiguous");
    described->dtype.bits = 16;
    expect_refused(fixture, sn_tensor_from_dlpack(fixture->context, &foreign->managed, &x),
                   "16 bits");
    assert_null(x);
    assert_int_equal(foreign->deletions, 1);
    test_free(foreign);
}

static void an_export_shares_memory_and_outlives_its_tensor(void **state) {
    Fixture *fixture = fixture_of(state);
    SnTensor *source = fixture_counting(fixture, "f32[50000]");
    SnTensor *x = NULL;
    DLManagedTensor *exported = NULL;
    EXPECT_OK(fixture, sn_tensor_copy(source, &x));
    if (device_of(fixture) == SN_DEVICE_WEBGPU) { /* its memory has no addresses */
        expect_refused(fixture, sn_tensor_to_dlpack(x, SN_DEVICE_WEBGPU, &exported),
                       "not on webgpu");
        sn_tensor_free(x);
        return;
    }
    EXPECT_OK(fixture, sn_tensor_to_dlpack(x, device_of(fixture), &exported));
    assert_int_equal(exported->dl_tensor.device.device_type,
                     device_of(fixture) == SN_DEVICE_CUDA ? kDLCUDA : kDLCPU);
    SnStatistics last = sn_context_statistics(fixture->context);
    SnTensor *twin = imported(fixture, exported);
    increment(fixture, x);
    EXPECT_OK(fixture, sn_tensor_sync(x));
    increment(fixture, twin);
    expect_transfers(fixture, &last, 0, 0);
    assert_true(element_of(fixture, x, 3) == 5 && element_of(fixture, source, 3) == 3);
    set_element(fixture, x, 4, -4);
    sn_tensor_free(x);
    assert_true(element_of(fixture, twin, 3) == 5 && element_of(fixture, twin, 4) == -4);
    sn_tensor_free(twin);
}

static void work_is_lazy_again_once_exports_are_deleted(void **state) {
    Fixture *fixture = fixture_of(state);
    SnTensor *x = fixture_counting(fixture, "f32[50000]");
    DLManagedTensor *exported = NULL;
    EXPECT_OK(fixture, sn_tensor_to_dlpack(x, SN_DEVICE_AUTO, &exported));
    exported->deleter(exported);
    int64_t launches = sn_context_statistics(fixture->context).kernel_launches;
    EXPECT_OK(fixture, sn_tensor_unary(SN_UNARY_NEG, x, &x));
    assert_int_equal(sn_context_statistics(fixture->context).kernel_launches, launches);
    EXPECT_OK(fixture, sn_tensor_to_dlpack(x, SN_DEVICE_CPU, &exported));
    assert_true(((float *)exported->dl_tensor.data)[9] == -9);
    exported->deleter(exported);
}

typedef struct Worker {
    pthread_t thread;
    SnOptions options;
    double total;
} Worker;

static void *work_alone(void *argument) {
    Worker *worker = argument;
    SnContext *context = NULL;
    SnTensor *x = NULL;
    SnTensor *total = NULL;
    SnLayout layout = {SN_PRIMITIVE_F64, SN_ROW_MAJOR, 2, {300, 300}};
    bool ok = sn_context_open(&worker->options, &context) == SN_OK &&
              sn_tensor_new(context, &layout, NULL, &x) == SN_OK;
    for (int trip = 0; ok && trip < 10; trip++) {
        ok = sn_tensor_unary(SN_UNARY_INC, x, &x) == SN_OK && sn_tensor_wait(x) == SN_OK;
    }
    if (ok && sn_tensor_matmul(x, x, &x) == SN_OK &&
        sn_tensor_reduce(SN_AGGREGATE_SUM, x, SN_ALL_DIMENSIONS, &total) == SN_OK) {
        sn_tensor_get(total, &worker->total, sizeof worker->total);
    }
    sn_tensor_free(total);
    sn_tensor_free(x);
    sn_context_close(context);
    return NULL;
}

static void contexts_work_in_separate_threads(void **state) {
    const Fixture *fixture = fixture_of(state);
    Worker workers[THREADS] = {0};
    for (int i = 0; i < THREADS; i++) {
        workers[i].options = fixture->options;
        assert_int_equal(pthread_create(&workers[i].thread, NULL, work_alone, &workers[i]), 0);
    }
    for (int i = 0; i < THREADS; i++) {
        pthread_join(workers[i].thread, NULL);
    }
    for (int i = 0; i < THREADS; i++) {
        assert_true(workers[i].total == 100.0 * 300 * 300 * 300);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(contexts_work_in_separate_threads),
        cmocka_unit_test(copies_stay_coherent_with_few_transfers),
        cmocka_unit_test(the_device_goes_by_size_or_by_name),
        cmocka_unit_test(every_change_reaches_imported_memory),
        cmocka_unit_test(writes_by_others_change_no_earlier_result),
        cmocka_unit_test(imports_are_checked),
        cmocka_unit_test(an_export_shares_memory_and_outlives_its_tensor),
        cmocka_unit_test(work_is_lazy_again_once_exports_are_deleted),
    };
    return fixture_run(tests, COUNT_OF(tests));
}
