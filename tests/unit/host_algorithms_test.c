/* Scans, packing and scattering on the CPU. */
#include "host_rig.h"

#include <float.h>
#include <math.h>
#include <string.h>

static double combine(SnOp op, double before, double x) {
    switch (op) {
    case SN_OP_PLUS:
        return before + x;
    case SN_OP_TIMES:
        return before * x;
    case SN_OP_MIN:
        return fmin(before, x);
    case SN_OP_MAX:
        return fmax(before, x);
    default:
        return x;
    }
}

/* Runs on every thread count, which must give the same bits. */
static void *scan_everywhere(void **state, SnScan scan) {
    int64_t count = scan.lines.inner * scan.lines.length * scan.lines.outer;
    void *before = NULL;
    for (int rig = 0; rig < HOST_RIGS; rig++) {
        SnDevice *cpu = host_rig(state, rig);
        scan.result = host_scratch(state, count, sn_type_size(scan.type));
        assert_int_equal(cpu->algorithms->scan(cpu, &scan), SN_OK);
        assert_true(!before ||
                    memcmp(before, scan.result, (size_t)count * sn_type_size(scan.type)) == 0);
        before = scan.result;
    }
    return before;
}

/* Numbers that every order of operations treats exactly. */
static double exact_sample(SnOp op, int64_t i) {
    if (op == SN_OP_TIMES) {
        return host_noise(i) % 2 ? 1 : -1;
    }
    return op != SN_OP_PLUS && i % 7 == 0 ? NAN : (double)(host_noise(i) % 101) - 50;
}

static void check_scan(void **state, SnOp op, SnType type, SnLines lines) {
    int64_t count = lines.inner * lines.length * lines.outer;
    void *source = host_scratch(state, count, sn_type_size(type));
    for (int64_t i = 0; i < count; i++) {
        host_store(type, source, i, exact_sample(op, i));
    }
    const void *result = scan_everywhere(state, (SnScan){op, type, lines, .source = source});
    for (int64_t i = 0; i < count; i++) {
        double expected = host_load(type, source, i);
        if (i / lines.inner % lines.length > 0) {
            expected = combine(op, host_load(type, result, i - lines.inner), expected);
        }
        double found = host_load(type, result, i);
        assert_true(found == expected || (isnan(found) && isnan(expected)));
    }
}

static void scans_every_layout(void **state) {
    static const SnOp ops[] = {SN_OP_PLUS, SN_OP_TIMES, SN_OP_MIN, SN_OP_MAX};
    static const SnLines layouts[] = {
        {1, 1, 1}, {1, 129, 3}, {3, 257, 2}, {1030, 40, 2}, {1, 140001, 1}};
    for (size_t o = 0; o < SN_COUNT_OF(ops); o++) {
        for (size_t l = 0; l < SN_COUNT_OF(layouts); l++) {
            check_scan(state, ops[o], SN_F64, layouts[l]);
            check_scan(state, ops[o], SN_F32, layouts[l]);
        }
    }
}

static void long_sums_stay_accurate_and_never_fall(void **state) {
    enum {
        COUNT = 1 << 20
    };
    float *source = host_scratch(state, COUNT, sizeof *source);
    for (int i = 0; i < COUNT; i++) {
        source[i] = i % 3 ? 0.1F : 1e-9F * (float)(i % 2);
    }
    const float *sums =
        scan_everywhere(state, (SnScan){SN_OP_PLUS, SN_F32, {1, COUNT, 1}, .source = source});
    double exact = 0;
    for (int i = 0; i < COUNT; i++) {
        exact += source[i];
        assert_true(fabs(sums[i] - exact) <= 10 * FLT_EPSILON * exact);
        assert_true(i == 0 || sums[i] >= sums[i - 1]);
    }
}

static void an_infinite_sum_stays_infinite(void **state) {
    double source[300] = {1, INFINITY};
    const double *sums =
        scan_everywhere(state, (SnScan){SN_OP_PLUS, SN_F64, {1, 300, 1}, .source = source});
    assert_true(sums[299] == INFINITY);
}

static void check_pack(void **state, int64_t count, uint64_t one_in, size_t size) {
    uint8_t *mask = host_scratch(state, count, 1);
    char *source = host_scratch(state, count, 16);
    int64_t kept = 0;
    for (int64_t i = 0; i < count; i++) {
        mask[i] = i == count / 2 || host_noise(i) % one_in == 0;
        kept += mask[i];
        memcpy(source + 16 * i, (uint64_t[]){host_noise(-i), (uint64_t)i}, 16);
    }
    SnDevice *cpu = host_rig(state, 2);
    char *packed = host_scratch(state, kept, size);
    double *positions = host_scratch(state, kept, sizeof *positions);
    assert_int_equal(cpu->algorithms->pack(cpu, &(SnPack){size, count, mask, source, packed}),
                     SN_OK);
    assert_int_equal(cpu->algorithms->pack(cpu, &(SnPack){8, count, mask, NULL, positions}), SN_OK);
    for (int64_t i = 0; i < count; i++) {
        if (mask[i]) {
            assert_true(*positions++ == (double)(i + 1));
            assert_int_equal(memcmp(packed, source + (size_t)i * size, size), 0);
            packed += size;
        }
    }
}

static void packs_at_every_density(void **state) {
    for (size_t size = 1; size <= 16; size *= 2) {
        check_pack(state, 7, 2, size);
        check_pack(state, 5001, 1, size);
        check_pack(state, 100003, 3, size);
        check_pack(state, 100003, 70000, size);
    }
}

static void check_scatter(void **state, SnOp op, SnType type, int64_t count, int64_t targets) {
    double *positions = host_scratch(state, count, sizeof *positions);
    void *values = host_scratch(state, count, sn_type_size(type));
    double *expected = host_scratch(state, targets, sizeof *expected);
    for (int64_t i = 0; i < count; i++) {
        uint64_t at = host_noise(-i) % (uint64_t)targets;
        positions[i] = (double)(at + 1);
        host_store(type, values, i, exact_sample(op == SN_OP_NONE ? SN_OP_PLUS : op, i));
        expected[at] = combine(op, expected[at], host_load(type, values, i));
    }
    for (int rig = 0; rig < HOST_RIGS; rig++) {
        SnDevice *cpu = host_rig(state, rig);
        void *target = host_scratch(state, targets, sn_type_size(type));
        SnScatter scatter = {op, type, count, positions, values, false, false, target, targets};
        assert_int_equal(cpu->algorithms->scatter(cpu, &scatter), SN_OK);
        for (int64_t i = 0; i < targets; i++) {
            assert_true(host_load(type, target, i) == expected[i]);
        }
    }
}

static void scatters_into_small_and_large_targets(void **state) {
    static const SnOp ops[] = {SN_OP_NONE, SN_OP_PLUS, SN_OP_MIN, SN_OP_MAX};
    for (size_t o = 0; o < SN_COUNT_OF(ops); o++) {
        check_scatter(state, ops[o], SN_F64, 10, 3);
        check_scatter(state, ops[o], SN_F32, 100003, 17);
        check_scatter(state, ops[o], SN_F64, 100003, 150001);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOST_TEST(scans_every_layout),
        HOST_TEST(long_sums_stay_accurate_and_never_fall),
        HOST_TEST(an_infinite_sum_stays_infinite),
        HOST_TEST(packs_at_every_density),
        HOST_TEST(scatters_into_small_and_large_targets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
