/* The limits of 32-bit LAPACK, which are met before any element is read. */
#include "host_rig.h"

static void expect_too_large(SnDevice *cpu, SnStatus status) {
    assert_int_equal(status, SN_ERROR);
    assert_string_equal(sn_error_identifier(cpu->cx), "Sinter:lapackLimit");
}

static void work_space_beyond_32_bits_is_refused(void **state) {
    SnDevice *cpu = host_rig(state, 0);
    void *unread = host_scratch(state, 1, 1);
    const SnType types[] = {SN_F32, SN_C128};
    for (size_t i = 0; i < SN_COUNT_OF(types); i++) {
        SnMatrix a = {types[i], 27000, 27000, unread};
        expect_too_large(cpu, cpu->dense->svd(cpu, &(SnSvd){a, unread, a, a}));
        a.rows = a.columns = 33000;
        expect_too_large(cpu, cpu->dense->hermitian_eigen(cpu, a, unread, true));
    }
}

static void extents_beyond_32_bits_are_refused(void **state) {
    SnDevice *cpu = host_rig(state, 0);
    SnMatrix a = {SN_F32, (INT64_C(1) << 32) + 2, 2, host_scratch(state, 1, 1)};
    expect_too_large(cpu, cpu->dense->qr(cpu, &(SnQr){.a = a}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOST_TEST(work_space_beyond_32_bits_is_refused),
        HOST_TEST(extents_beyond_32_bits_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
