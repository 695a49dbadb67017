/* Elementary functions are exact where their result can be represented. */
#include "ops_rig.h"

#include <math.h>

static void expect_exact(SnOp op, SnType type, long double x, long double y, long double exact) {
    SnScalar nearest = scalar_of(type, exact);
    if (value_of(nearest) == exact && value_of(scalar_of(type, x)) == x &&
        !is_same_scalar(applied(op, scalar_of(type, x), scalar_of(type, y)), nearest)) {
        fail_msg("%s(%Lg, %Lg) in %s is not exact", sn_ops[op].name, x, y, sn_types[type].name);
    }
}

static void exact_cases_are_exact(void **state) {
    (void)state;
    for (SnType type = SN_F64; type <= SN_F32; type++) {
        for (int whole = -3000; whole <= 3000; whole++) {
            long double base = whole;
            long double power = 1;
            for (int n = 0; n < 54 && fabsl(power) < 0x1p53; n++) {
                expect_exact(SN_OP_POWER, type, base, n, power);
                expect_exact(SN_OP_POWER, type, base * base, n / 2.0, fabsl(power));
                power *= base;
            }
            expect_exact(SN_OP_HYPOT, type, base * base - 1, 2 * base, base * base + 1);
        }
        for (int n = -1074; n <= 1023; n++) {
            expect_exact(SN_OP_POWER, type, 2, n, ldexpl(1, n));
            expect_exact(SN_OP_LOG2, type, ldexpl(1, n), 0, n);
        }
        long double power_of_ten = 1;
        for (int n = 0; n <= 22; n++) {
            expect_exact(SN_OP_POWER, type, 10, n, power_of_ten);
            expect_exact(SN_OP_LOG10, type, power_of_ten, 0, n);
            power_of_ten *= 10;
        }
        expect_exact(SN_OP_EXP, type, 0, 0, 1);
        expect_exact(SN_OP_COS, type, 0, 0, 1);
    }
}

static void squares_are_products(void **state) {
    (void)state;
    uint64_t seed = 0;
    for (int i = 0; i < 4000; i++) {
        SnScalar x = awkward_scalar(i % 2 ? SN_F32 : SN_F64, &seed);
        assert_true(
            is_same_scalar(applied(SN_OP_POWER, x, sn_scalar_f64(2)), applied(SN_OP_TIMES, x, x)));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exact_cases_are_exact),
        cmocka_unit_test(squares_are_products),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
