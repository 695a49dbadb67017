/* The quick conversions of decimals, against the C library. */
#include "base/map.h"
#include "value/short_decimals.h"

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>

#include <cmocka.h>

enum {
    TRIALS = 200000
};

/* Arbitrary numbers, short binary fractions with their ties, and neighbours of powers of ten. */
static double sample(uint64_t trial) {
    uint64_t bits = sn_hash(&trial, sizeof trial);
    double power = pow(10, (double)(bits % 41) - 20);
    switch (bits >> 62) {
    case 0:
        return ldexp((double)(bits >> 8 & 0xFFF), -(int)(bits % 13));
    case 1:
        return power * (1 + ((double)(bits >> 8 & 7) - 4) * 0x1p-53);
    default:
        return power * ldexp((double)(bits >> 8), -55) * (bits & 64 ? -1 : 1);
    }
}

static void writing_agrees_with_printf(void **state) {
    (void)state;
    int accepted = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        char format[] = {'%', '.', '*', "efg"[trial % 3], '\0'};
        int precision = trial % 20 - 1;
        char expected[128];
        snprintf(expected, sizeof expected, format, precision, sample(trial));
        SnShortDecimal text;
        sn_write_short_decimal(sample(trial), format[3], precision, &text);
        if (text.length > 0) {
            text.bytes[text.length] = '\0';
            assert_string_equal(text.bytes, expected);
            accepted++;
        }
    }
    assert_true(accepted > TRIALS / 2);
}

static void reading_agrees_with_strtod(void **state) {
    (void)state;
    int accepted = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        char format[] = {'%', '.', '*', "efg"[trial % 3], '\0'};
        char text[128];
        snprintf(text, sizeof text, format, trial % 22, fabs(sample(trial)));
        char *expected_end = NULL;
        double expected = strtod(text, &expected_end);
        double number = 0;
        const char *end = sn_read_short_decimal(text, &number);
        assert_true(!end || (end == expected_end && number == expected));
        accepted += end != NULL;
    }
    assert_true(accepted > TRIALS / 2);
}

static void too_few_digits_read_back_as_another_number(void **state) {
    (void)state;
    int found = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        char text[128];
        snprintf(text, sizeof text, "%.15g", sample(trial));
        bool are_too_few = sn_digits_are_too_few(sample(trial), 15);
        assert_true(!are_too_few || strtod(text, NULL) != sample(trial));
        found += are_too_few;
    }
    assert_true(found > TRIALS / 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(writing_agrees_with_printf),
        cmocka_unit_test(reading_agrees_with_strtod),
        cmocka_unit_test(too_few_digits_read_back_as_another_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
