/* x^y. Each path is less than half a unit off before its last rounding, so exact cases are exact.
 * A path that does not cover an operand gives NaN, which sends it to the maths library. */
#include "ir/math/coefficients.h"
#include "ir/math/functions.h"

enum {
    WHOLE_EXPONENT_BITS = 5 /* whole exponents that have no more are done by multiplying */
};

static SnRef is_odd(SnBuilder *b, SnRef whole) {
    return invert(b, is_whole(b, times(b, whole, 0.5)));
}

static SnRef rounded(SnBuilder *b, SnPair x) {
    return add(b, x.high, x.low);
}

static SnPair pair_times(SnBuilder *b, SnPair x, SnRef factor) {
    SnPair product = exact_product(b, x.high, factor);
    return (SnPair){product.high, quick_multiply_add(b, x.low, factor, product.low)};
}

/* Exponents that scripts often write, each with its own few instructions. */

static SnPair second_power(SnBuilder *b, SnRef x) {
    return exact_product(b, x, x);
}

static SnPair pair_squared(SnBuilder *b, SnPair x) {
    SnPair squared = second_power(b, x.high);
    if (x.low == like(b, x.high, 0)) {
        return squared;
    }
    return (SnPair){squared.high,
                    quick_multiply_add(b, add(b, x.high, x.high), x.low, squared.low)};
}

static SnPair begin_pair_exception(SnBuilder *b, SnRef condition, SnPair usual) {
    SnRef high = begin_exception(b, condition, usual.high);
    return (SnPair){high, sn_ir_carry(b, usual.low)};
}

static SnPair end_pair_exception(SnBuilder *b, SnPair exception, SnPair value) {
    sn_ir_next(b, exception.low, value.low);
    SnRef high = end_exception(b, exception.high, value.high);
    return (SnPair){high, sn_ir_result(b, exception.low)};
}

/* Squares and multiplies, by the bits of `count` below its highest. */
static SnPair repeated_product(SnBuilder *b, SnRef x, SnRef count) {
    SnPair power = {x, like(b, x, 0)};
    for (int bit = WHOLE_EXPONENT_BITS - 1; bit-- > 0;) {
        SnRef leading = round_down(b, times(b, count, ldexp(1, -bit)));
        SnPair step = begin_pair_exception(b, is_at_least(b, leading, 2), power);
        power = pair_squared(b, power);
        SnPair odd = begin_pair_exception(b, is_odd(b, leading), power);
        power = end_pair_exception(b, odd, pair_times(b, power, x));
        power = end_pair_exception(b, step, power);
    }
    return power;
}

static SnPair root_cubed(SnBuilder *b, SnRef x) {
    SnRef s = root(b, x);
    SnPair product = exact_product(b, x, s);
    SnRef residual = multiply_from(b, s, s, x);
    return (SnPair){product.high, quick_multiply_add(b, residual, times(b, s, 0.5), product.low)};
}

static SnRef reciprocal(SnBuilder *b, SnPair x) {
    SnRef one = like(b, x.high, 1);
    SnRef q = divide(b, one, x.high);
    return quick_multiply_add(b, quick_multiply_from(b, q, x.low, multiply_from(b, q, x.high, one)),
                              q, q);
}

/* Where no low part can have underflowed. */
static SnRef is_moderate(SnBuilder *b, SnRef x) {
    SnRef size = magnitude(b, x);
    return both(b, below(b, by_precision(b, x, 0x1p-900, 0x1p-100), size),
                below(b, size, by_precision(b, x, 0x1p900, 0x1p100)));
}

static SnRef compensated_power(SnBuilder *b, SnRef x, SnPair power, SnRef inverts) {
    SnRef is_covered = is_moderate(b, power.high);
    SnRef other = choose(b, is(b, x, 0), power.high, like(b, x, NAN));
    SnRef inverse = begin_exception(b, inverts, choose(b, is_covered, rounded(b, power), other));
    return end_exception(b, inverse, choose(b, is_covered, reciprocal(b, power), like(b, x, NAN)));
}

static SnRef short_power(SnBuilder *b, SnRef x, double exponent) {
    if (fabs(exponent) == 1) {
        return exponent > 0 ? x : divide(b, like(b, x, 1), x);
    }
    if (exponent == 0.5) {
        return root(b, plus(b, x, 0)); /* the sum turns -0 into 0 */
    }
    return compensated_power(b, x, root_cubed(b, x), truth(b, exponent < 0));
}

static const double short_exponents[] = {0.5, 1, -1, 1.5, -1.5};

static SnRef is_small_whole(SnBuilder *b, SnRef y) {
    SnRef count = magnitude(b, y);
    SnRef is_small = is_below(b, count, 1 << WHOLE_EXPONENT_BITS);
    return both(b, is_whole(b, y), both(b, is_at_least(b, count, 2), is_small));
}

static SnRef whole_power(SnBuilder *b, SnRef x, SnRef y) {
    return compensated_power(b, x, repeated_product(b, x, magnitude(b, y)), is_below(b, y, 0));
}

/* Any other exponent: exp(y log(x)), with the logarithm in two parts. */

/* log(1 + f) is u + u^3 / 12 + ..., where u = f / (1 + f / 2). */
static SnPair log_quotient(SnBuilder *b, SnRef f) {
    SnRef half_f = times(b, f, 0.5);
    SnRef divisor = plus(b, half_f, 1);
    bool is_quick = is_single(b, f) && sn_builder_target(b) == SN_TARGET_CUDA;
    SnRef inverse = is_quick ? sn_ir_unary(b, SN_OP_GPU_RECIPROCAL, divisor)
                             : divide(b, like(b, f, 1), divisor);
    SnRef u = multiply(b, f, inverse);
    return (SnPair){u, multiply(b, multiply_from(b, u, half_f, subtract(b, f, u)), inverse)};
}

/* What log(x) has beyond `leading`.high, with the cubic term in two parts as well. */
static SnPair refined_log(SnBuilder *b, SnPair leading, SnPair u, SnRef series) {
    SnPair z = second_power(b, u.high);
    SnPair cube = pair_times(b, z, u.high);
    SnRef twelfth = like(b, series, 1.0 / 12);
    SnRef twelfth_low = by_precision(b, series, 0x1.5555555555555p-58, -0x1.555556p-29);
    SnRef factor = multiply_add(b, series, z.high, twelfth);
    SnRef factor_low = multiply_add(b, series, z.high, subtract(b, twelfth, factor));
    factor_low = add(b, factor_low, quick_multiply_add(b, series, z.low, twelfth_low));
    SnPair cubic = pair_times(b, cube, factor);
    SnPair sum = exact_ordered_sum(b, leading.high, cubic.high);
    /* The series has slope 1 + z / 4 + z^2 / 16 + ..., of which `leading` has counted the 1. */
    SnRef quarter_z = times(b, z.high, 0.25);
    SnRef low = quick_multiply_add(b, u.low, quick_multiply_add(b, quarter_z, quarter_z, quarter_z),
                                   leading.low);
    low = add(b, low, quick_multiply_add(b, cube.high, factor_low, cubic.low));
    return (SnPair){sum.high, add(b, sum.low, low)};
}

static SnPair log_for_exponent(SnBuilder *b, SnLogSplit split, SnRef is_large_exponent) {
    SnPair ln2 = sn_math_ln2(b, split.fraction);
    SnPair u = log_quotient(b, split.fraction);
    SnRef high = quick_multiply_add(b, split.exponent, ln2.high, u.high);
    SnRef lost = add(b, quick_multiply_add(b, split.exponent, ln2.high, negate(b, high)), u.high);
    SnPair leading = {high, quick_multiply_add(b, split.exponent, ln2.low, add(b, lost, u.low))};
    SnRef z = square(b, u.high);
    SnRef series = sn_polynomial(b, &sn_fit_power_log, z);
    SnRef factor = quick_multiply_add(b, series, z, like(b, z, 1.0 / 12));
    SnRef low = quick_multiply_add(b, multiply(b, z, u.high), factor, leading.low);

    /* The exponent multiplies the error of the logarithm. */
    SnPair large_case = begin_pair_exception(b, is_large_exponent, (SnPair){high, low});
    return end_pair_exception(b, large_case, refined_log(b, leading, u, series));
}

SnPair sn_math_log_as_pair(SnBuilder *b, SnLogSplit x) {
    return log_for_exponent(b, x, truth(b, true));
}

static SnRef general_power(SnBuilder *b, SnRef x, SnRef y, SnRef has_whole_y) {
    if (sn_builder_target(b) ==
        SN_TARGET_WEBGPU) { /* its substitute for the library is much the same */
        return like(b, x, NAN);
    }
    /* These depend on the exponent alone, which is usually the same for every element. A negative
     * base keeps its sign, and so is not plain, unless the exponent is whole. */
    SnRef sign = bits_of(b, like(b, y, -0.0));
    SnRef base_mask = choose(b, has_whole_y, invert(b, sign), like(b, sign, -1));
    SnRef sign_mask = choose(b, both(b, has_whole_y, is_odd(b, y)), sign, like(b, sign, 0));
    SnRef power_of_zero = choose(b, is_above(b, y, 0), like(b, y, 0), like(b, y, NAN));

    SnRef base = from_bits(b, both(b, bits_of(b, x), base_mask));
    SnPair log_of_base =
        log_for_exponent(b, sn_math_split_for_log(b, base, 0), is_above(b, magnitude(b, y), 4));
    SnPair log_of_power = pair_times(b, log_of_base, y);
    SnRef is_plain =
        both(b, sn_math_has_plain_log(b, base), sn_math_has_plain_exp(b, rounded(b, log_of_power)));
    SnRef other = choose(b, is(b, x, 0), power_of_zero, like(b, x, NAN));
    SnRef size = choose(b, is_plain, sn_math_exp_of_pair(b, log_of_power), other);
    return from_bits(b, either(b, bits_of(b, size), both(b, bits_of(b, x), sign_mask)));
}

/* MATLAB, unlike C, has no power of NaN that is a number. */
static SnRef completed(SnBuilder *b, SnRef power, SnRef x, SnRef y) {
    SnRef are_numbers = both(b, equal(b, x, x), equal(b, y, y));
    SnRef rare = begin_exception(b, both(b, is_nan(b, power), are_numbers), power);
    return end_exception(b, rare, sn_ir_binary(b, SN_OP_C_POW, x, y));
}

SnRef sn_math_power(SnBuilder *b, SnRef x, SnRef y) {
    SnRef other_than_square = begin_exception(b, is_not(b, y, 2), square(b, x));
    SnRef is_short = truth(b, false);
    for (size_t i = 0; i < SN_COUNT_OF(short_exponents); i++) {
        is_short = either(b, is_short, is(b, y, short_exponents[i]));
    }
    SnRef short_case = begin_exception(b, is_short, x);
    SnRef power = x;
    for (size_t i = 0; i < SN_COUNT_OF(short_exponents); i++) {
        SnRef match = begin_exception(b, is(b, y, short_exponents[i]), power);
        power = end_exception(b, match, short_power(b, x, short_exponents[i]));
    }
    power = end_exception(b, short_case, power);
    SnRef multiplies = is_small_whole(b, y);
    SnRef whole_case = begin_exception(b, multiplies, power);
    power = end_exception(b, whole_case, whole_power(b, x, y));
    SnRef general_case = begin_exception(b, invert(b, either(b, is_short, multiplies)), power);
    power = end_exception(b, general_case, general_power(b, x, y, is_whole(b, y)));
    return end_exception(b, other_than_square, completed(b, power, x, y));
}

SnRef sn_math_fractional_power(SnBuilder *b, SnRef x, SnRef y) {
    return completed(b, general_power(b, x, y, truth(b, false)), x, y);
}
