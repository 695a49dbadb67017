/* exp and log. */
#include "ir/math/coefficients.h"
#include "ir/math/functions.h"

/* Adding 1.5 / eps pushes the fraction out of the significand. */
SnNearest sn_math_nearest(SnBuilder *b, SnRef x, double factor, int offset) {
    SnRef shifter = by_precision(b, x, 1.5 / DBL_EPSILON + offset, 1.5 / FLT_EPSILON + offset);
    SnRef shifted = quick_multiply_add(b, x, like(b, x, factor), shifter);
    return (SnNearest){subtract(b, shifted, shifter), bits_of(b, shifted)};
}

SnPair sn_math_ln2(SnBuilder *b, SnRef like_this) {
    return (SnPair){by_precision(b, like_this, 0x1.62e42fefa38p-1, 0x1.62e4p-1),
                    by_precision(b, like_this, 0x1.ef35793c7673p-45, 0x1.7f7d1cp-20)};
}

SnRef sn_math_has_plain_exp(SnBuilder *b, SnRef x) {
    return below(b, magnitude(b, x), by_precision(b, x, 708, 87));
}

/* exp(x) / 2^exponent. */
static SnPair pair_of_rest(SnBuilder *b, SnPair x, SnNearest exponent) {
    SnPair ln2 = sn_math_ln2(b, x.high);
    SnRef high = quick_multiply_from(b, exponent.value, ln2.high, x.high);
    SnRef low = quick_multiply_from(b, exponent.value, ln2.low, x.low);
    SnRef r = add(b, high, low);
    SnRef linear = plus(b, r, 1);
    SnRef lost = add(b, subtract(b, high, plus(b, linear, -1)), low);
    SnRef tail = quick_multiply_add(b, square(b, r), sn_polynomial(b, &sn_fit_exp, r), lost);
    return (SnPair){linear, tail};
}

static SnRef exp_of_rest(SnBuilder *b, SnRef x, SnNearest exponent) {
    if (lacks_fma(b)) {
        SnPair rest = pair_of_rest(b, (SnPair){x, like(b, x, 0)}, exponent);
        return add(b, rest.high, rest.low);
    }
    SnPair ln2 = sn_math_ln2(b, x);
    SnRef r = multiply_from(b, exponent.value, ln2.high, x);
    r = multiply_from(b, exponent.value, ln2.low, r);
    SnRef one = like(b, x, 1);
    return multiply_add(b, multiply_add(b, sn_polynomial(b, &sn_fit_exp, r), r, one), r, one);
}

SnRef sn_math_plain_exp(SnBuilder *b, SnRef x) {
    SnNearest exponent = sn_math_nearest(b, x, M_LOG2E, 0);
    return scaled(b, exp_of_rest(b, x, exponent), exponent.bits);
}

/* Two factors reach the results that one cannot, and round only once. */
SnRef sn_math_scaled_far(SnBuilder *b, SnRef factor, SnRef exponent) {
    SnRef half = shift_right(b, exponent, 1);
    SnRef rest = scaled(b, like(b, factor, 1), subtract(b, exponent, half));
    return multiply(b, scaled(b, factor, half), rest);
}

SnRef sn_math_has_far_exp(SnBuilder *b, SnRef x) {
    return below(b, magnitude(b, x), by_precision(b, x, 800, 120));
}

static SnRef extreme_exp(SnBuilder *b, SnRef x) {
    SnNearest exponent = sn_math_nearest(b, x, M_LOG2E, 0);
    SnRef result = sn_math_scaled_far(b, exp_of_rest(b, x, exponent), exponent.bits);
    SnRef limit = choose(b, is_below(b, x, 0), like(b, x, 0), times(b, x, INFINITY));
    return choose(b, sn_math_has_far_exp(b, x), result, limit);
}

SnRef sn_math_exp(SnBuilder *b, SnRef x) {
    SnRef is_extreme = invert(b, sn_math_has_plain_exp(b, x));
    SnRef rare = begin_exception(b, is_extreme, sn_math_plain_exp(b, x));
    return end_exception(b, rare, extreme_exp(b, x));
}

SnSplitExp sn_math_split_exp(SnBuilder *b, SnPair x, int offset) {
    SnNearest exponent = sn_math_nearest(b, add(b, x.high, x.low), M_LOG2E, offset);
    return (SnSplitExp){pair_of_rest(b, x, exponent), exponent.bits};
}

SnRef sn_math_exp_of_pair(SnBuilder *b, SnPair x) {
    SnSplitExp split = sn_math_split_exp(b, x, 0);
    return scaled(b, add(b, split.factor.high, split.factor.low), split.exponent);
}

/* AVX2 cannot convert 64-bit integers, so those go the way of sn_math_nearest in reverse. */
static SnRef small_integer_as_float(SnBuilder *b, SnRef integer) {
    if (sn_ir_type(b, integer) == SN_I32) {
        return convert(b, integer, SN_F32);
    }
    SnRef shifter = sn_ir_float(b, SN_F64, 1.5 / DBL_EPSILON);
    return subtract(b, from_bits(b, add(b, integer, bits_of(b, shifter))), shifter);
}

SnLogSplit sn_math_split_for_log(SnBuilder *b, SnRef x, int scale) {
    int width = fraction_width(sn_ir_type(b, x));
    SnRef offset = subtract(b, bits_of(b, x), bits_of(b, like(b, x, ldexp(M_SQRT1_2, scale))));
    SnRef significand =
        add(b, mask(b, offset, (1ULL << width) - 1), bits_of(b, like(b, x, M_SQRT1_2)));
    return (SnLogSplit){plus(b, from_bits(b, significand), -1),
                        small_integer_as_float(b, shift_right(b, offset, width))};
}

SnRef sn_math_has_plain_log(SnBuilder *b, SnRef x) {
    return both(b, at_most(b, by_precision(b, x, DBL_MIN, FLT_MIN), x), is_below(b, x, INFINITY));
}

static SnRef single_log(SnBuilder *b, SnLogSplit x) {
    SnRef f = x.fraction;
    if (lacks_fma(b)) {
        SnPair ln2 = sn_math_ln2(b, f);
        SnPair sum = exact_ordered_sum(b, multiply(b, x.exponent, ln2.high), f);
        SnRef bend = multiply(b, sn_polynomial(b, &sn_fit_log, f), square(b, f));
        return add(b, sum.high, add(b, bend, quick_multiply_add(b, x.exponent, ln2.low, sum.low)));
    }
    SnRef log1p = multiply_add(b, multiply(b, sn_polynomial(b, &sn_fit_log, f), f), f, f);
    return multiply_add(b, x.exponent, like(b, f, M_LN2), log1p);
}

/* With s = f / (2 + f), log(1 + f) is 2 atanh(s), and 2 s is f - s f. One division saves twelve
 * terms. */
static SnRef double_log(SnBuilder *b, SnLogSplit x) {
    SnRef f = x.fraction;
    SnPair ln2 = sn_math_ln2(b, f);
    SnRef s = divide(b, f, plus(b, f, 2));
    SnRef z = square(b, s);
    SnRef half_f = times(b, f, 0.5);
    SnRef series =
        quick_multiply_add(b, sn_polynomial(b, &sn_fit_log_quotient, z), z, multiply(b, half_f, f));
    SnRef tail = quick_multiply_add(b, s, series, multiply(b, x.exponent, ln2.low));
    return quick_multiply_add(b, x.exponent, ln2.high,
                              add(b, f, quick_multiply_from(b, half_f, f, tail)));
}

SnRef sn_math_log_of_split(SnBuilder *b, SnLogSplit x) {
    return is_single(b, x.fraction) ? single_log(b, x) : double_log(b, x);
}

SnRef sn_math_log(SnBuilder *b, SnRef x) {
    SnRef usual = sn_math_log_of_split(b, sn_math_split_for_log(b, x, 0));
    SnRef rare = begin_exception(b, invert(b, sn_math_has_plain_log(b, x)), usual);
    return end_exception(b, rare, sn_ir_unary(b, SN_OP_C_LOG, x));
}
