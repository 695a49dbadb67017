/* erfc. Beyond 1/2 it is exp(-x^2) over a function that is nearly linear. Both are pairs, so that
 * only the quotient is rounded. */
#include "ir/math/coefficients.h"
#include "ir/math/functions.h"

/* 1 / erfcx(x). The constants have so few bits that subtracting them is exact. */
static SnPair denominator(SnBuilder *b, SnRef x) {
    SnRef slope = by_precision(b, x, 0x1.c5bf891b4ef6bp0, 0x1.c5bf8ap0); /* sqrt(pi) */
    SnRef slope_low = by_precision(b, x, -0x1.618f13eb7ca89p-54, -0x1.c96212p-25);
    SnRef intercept = like(b, x, 0.625);
    SnRef line = multiply_add(b, x, slope, intercept);
    SnRef lost = multiply_add(b, x, slope, subtract(b, intercept, line));
    SnRef ratio = divide(b, plus(b, x, -0.8125), plus(b, x, 3));
    SnPair sum = exact_ordered_sum(b, line, sn_polynomial(b, &sn_fit_erfc, ratio));
    return (SnPair){sum.high, add(b, sum.low, quick_multiply_add(b, x, slope_low, lost))};
}

/* The quotient is scaled up at first, as the result may be subnormal. */
static SnRef tail(SnBuilder *b, SnRef size) {
    int headroom = is_single(b, size) ? 64 : 128;
    SnRef x = lesser(b, size, by_precision(b, size, 27.5, 10.25)); /* where the result is 0 */
    SnSplitExp top = sn_math_split_exp(b, exact_product(b, x, negate(b, x)), headroom);
    SnPair bottom = denominator(b, x);
    SnRef inverse = divide(b, like(b, x, 1), bottom.high);
    SnRef guess = multiply(b, add(b, top.factor.high, top.factor.low), inverse);
    SnRef rest = add(b, multiply_from(b, guess, bottom.high, top.factor.high), top.factor.low);
    SnRef quotient =
        quick_multiply_add(b, quick_multiply_from(b, guess, bottom.low, rest), inverse, guess);
    return times(b, scaled(b, quotient, top.exponent), ldexp(1, -headroom));
}

SnRef sn_math_erfc(SnBuilder *b, SnRef x) {
    SnRef size = magnitude(b, x);
    SnRef is_far = is_at_least(b, size, 0.5);
    SnRef near = begin_exception(b, invert(b, is_far), x);
    SnPair linear = exact_ordered_sum(b, like(b, x, 1), negate(b, x));
    SnRef excess = sn_polynomial(b, &sn_fit_erf_near, square(b, x));
    SnRef value = add(b, linear.high, quick_multiply_from(b, x, excess, linear.low));

    SnRef far = begin_exception(b, is_far, end_exception(b, near, value));
    SnRef upper = tail(b, size);
    return end_exception(b, far,
                         choose(b, is_below(b, x, 0), subtract(b, like(b, x, 2), upper), upper));
}
