/* What the other targets take from a maths library, for WebGPU, whose own functions promise almost
 * nothing. Each is within a few ULP: docs/accuracy.md has the measurements. */
#include "ir/math/coefficients.h"
#include "ir/math/functions.h"

/* Logarithms. */

static SnLogSplit split_any(SnBuilder *b, SnRef x) {
    SnRef is_tiny = below(b, x, by_precision(b, x, DBL_MIN, FLT_MIN));
    SnLogSplit split = sn_math_split_for_log(b, choose(b, is_tiny, times(b, x, 0x1p60), x), 0);
    split.exponent = choose(b, is_tiny, plus(b, split.exponent, -60), split.exponent);
    return split;
}

static SnRef with_log_extremes(SnBuilder *b, SnRef x, SnRef usual) {
    SnRef below_range = choose(b, is(b, x, 0), like(b, x, -INFINITY), like(b, x, NAN));
    return choose(b, is_above(b, x, 0), choose(b, is_finite(b, x), usual, x), below_range);
}

static SnRef natural_log(SnBuilder *b, SnRef x) {
    return with_log_extremes(b, x, sn_math_log_of_split(b, split_any(b, x)));
}

/* It is rounded once, so that exact cases are exact. */
static SnRef scaled_log(SnBuilder *b, SnRef x, SnPair factor) {
    SnPair logarithm = sn_math_log_as_pair(b, split_any(b, x));
    SnPair product = exact_product(b, logarithm.high, factor.high);
    SnRef cross =
        add(b, multiply(b, logarithm.low, factor.high), multiply(b, logarithm.high, factor.low));
    return with_log_extremes(b, x, add(b, product.high, add(b, product.low, cross)));
}

static SnRef log_of_one_plus(SnBuilder *b, SnRef x) {
    SnRef sum = plus(b, x, 1);
    SnRef lost = divide(b, subtract(b, x, plus(b, sum, -1)), sum);
    return add(b, natural_log(b, sum), choose(b, is_finite(b, lost), lost, like(b, x, 0)));
}

/* Exponentials. */

static SnRef plain_expm1(SnBuilder *b, SnRef x) {
    SnSplitExp split = sn_math_split_exp(b, (SnPair){x, like(b, x, 0)}, 0);
    SnRef scale = scaled(b, like(b, x, 1), split.exponent);
    SnRef leading = plus(b, multiply(b, split.factor.high, scale), -1);
    return with_sign_of(b, add(b, leading, multiply(b, split.factor.low, scale)), x);
}

static SnRef exp_less_one(SnBuilder *b, SnRef x) {
    SnRef rare = begin_exception(b, invert(b, sn_math_has_plain_exp(b, x)), plain_expm1(b, x));
    return end_exception(b, rare, plus(b, sn_math_exp(b, x), -1));
}

/* For operands that are not NaN. */
static SnRef power(SnBuilder *b, SnRef x, SnRef y) {
    SnRef size = magnitude(b, x);
    SnPair logarithm = sn_math_log_as_pair(b, split_any(b, size));
    SnPair exponent = exact_product(b, logarithm.high, y);
    exponent.low = add(b, exponent.low, multiply(b, logarithm.low, y));
    SnSplitExp split = sn_math_split_exp(b, exponent, 0);
    SnRef usual =
        sn_math_scaled_far(b, add(b, split.factor.high, split.factor.low), split.exponent);

    SnRef is_usual = both(b, both(b, is_above(b, size, 0), is_finite(b, size)),
                          sn_math_has_far_exp(b, exponent.high));
    SnRef vanishes = differ(b, is_above(b, size, 1), is_above(b, y, 0));
    SnRef result =
        choose(b, is_usual, usual, choose(b, vanishes, like(b, x, 0), like(b, x, INFINITY)));
    result = choose(b, either(b, is(b, size, 1), is(b, y, 0)), like(b, x, 1), result);

    SnRef is_odd = both(b, is_whole(b, y), invert(b, is_whole(b, times(b, y, 0.5))));
    SnRef is_complex =
        both(b, both(b, is_below(b, x, 0), is_finite(b, x)), invert(b, is_whole(b, y)));
    return choose(b, is_complex, like(b, x, NAN),
                  choose(b, is_odd, with_sign_of(b, result, x), result));
}

/* Hyperbolic functions, but for the operands that sn_math_mend_extremes takes. */

static SnRef hyperbolic_sine(SnBuilder *b, SnRef x) {
    SnRef growth = plain_expm1(b, magnitude(b, x));
    SnRef size = times(b, add(b, growth, divide(b, growth, plus(b, growth, 1))), 0.5);
    return choose(b, is_nan(b, x), x, with_sign_of(b, size, x));
}

static SnRef hyperbolic_cosine(SnBuilder *b, SnRef x) {
    SnRef growth = sn_math_plain_exp(b, magnitude(b, x));
    SnRef size = times(b, add(b, growth, divide(b, like(b, x, 1), growth)), 0.5);
    return choose(b, is_nan(b, x), x, size);
}

static SnRef area_sine(SnBuilder *b, SnRef x) {
    SnRef squared = square(b, x);
    SnRef excess = divide(b, squared, plus(b, root(b, plus(b, squared, 1)), 1));
    return with_sign_of(b, log_of_one_plus(b, add(b, magnitude(b, x), excess)), x);
}

static SnRef area_cosine(SnBuilder *b, SnRef x) {
    SnRef excess = plus(b, x, -1);
    return log_of_one_plus(b, add(b, excess, multiply(b, root(b, excess), root(b, plus(b, x, 1)))));
}

static SnRef area_tangent(SnBuilder *b, SnRef x) {
    SnRef size = magnitude(b, x);
    SnRef ratio = divide(b, add(b, size, size), subtract(b, like(b, x, 1), size));
    return with_sign_of(b, times(b, log_of_one_plus(b, ratio), 0.5), x);
}

/* Angles. */

/* eighths * pi / 4 + rest. */
typedef struct Angle {
    SnRef eighths;
    SnRef rest;
} Angle;

static Angle mirrored_if(SnBuilder *b, SnRef condition, Angle angle, double eighths) {
    return (Angle){choose(b, condition, plus(b, negate(b, angle.eighths), eighths), angle.eighths),
                   choose(b, condition, negate(b, angle.rest), angle.rest)};
}

static SnRef arc_tangent(SnBuilder *b, SnRef y, SnRef x) {
    SnRef run = magnitude(b, x);
    SnRef rise = magnitude(b, y);
    SnRef is_steep = below(b, run, rise);
    SnRef slope = divide(b, choose(b, is_steep, run, rise), choose(b, is_steep, rise, run));
    slope =
        choose(b, equal(b, run, rise), convert(b, is_above(b, run, 0), sn_ir_type(b, x)), slope);

    SnRef is_far = is_above(b, slope, 0.5);
    SnRef u = choose(b, is_far, divide(b, plus(b, slope, -1), plus(b, slope, 1)), slope);
    SnRef z = square(b, u);
    Angle angle = {convert(b, is_far, sn_ir_type(b, x)),
                   add(b, u, multiply(b, multiply(b, z, u), sn_polynomial(b, &sn_fit_atan, z)))};
    angle = mirrored_if(b, is_steep, angle, 2);
    angle = mirrored_if(b, is_below(b, bits_of(b, x), 0), angle, 4);

    SnRef low =
        multiply(b, angle.eighths, by_precision(b, x, 0x1.1a62633145c07p-55, -0x1.777a5cp-26));
    return with_sign_of(b, add(b, times(b, angle.eighths, M_PI_4), add(b, angle.rest, low)), y);
}

static SnRef other_leg(SnBuilder *b, SnRef x) {
    return root(b, multiply(b, subtract(b, like(b, x, 1), x), plus(b, x, 1)));
}

/* Only operands whose squares would overflow or underflow come here. */
static SnRef extreme_hypot(SnBuilder *b, SnRef x, SnRef y) {
    SnRef is_huge = is_above(b, greater(b, x, y), 1);
    SnRef up = by_precision(b, x, 0x1p700, 0x1p100);
    SnRef down = by_precision(b, x, 0x1p-700, 0x1p-100);
    SnRef scale = choose(b, is_huge, down, up);
    SnRef size =
        root(b, add(b, square(b, multiply(b, x, scale)), square(b, multiply(b, y, scale))));
    return multiply(b, size, choose(b, is_huge, up, down));
}

SnRef sn_math_substitute(SnBuilder *b, SnOp op, SnRef x, SnRef y) {
    switch (op) {
    case SN_OP_LOG:
    case SN_OP_C_LOG:
        return natural_log(b, x);
    case SN_OP_LOG2:
        return scaled_log(b, x,
                          (SnPair){like(b, x, M_LOG2E),
                                   by_precision(b, x, 0x1.777d0ffda0d24p-56, 0x1.4ae0cp-26)});
    case SN_OP_LOG10:
        return scaled_log(b, x,
                          (SnPair){like(b, x, M_LOG10E),
                                   by_precision(b, x, 0x1.95355baaafad3p-57, -0x1.5b235ep-27)});
    case SN_OP_LOG1P:
        return with_sign_of(b, log_of_one_plus(b, x), x);
    case SN_OP_EXPM1:
        return exp_less_one(b, x);
    case SN_OP_C_POW:
        return power(b, x, y);
    case SN_OP_C_SINH:
        return hyperbolic_sine(b, x);
    case SN_OP_C_COSH:
        return hyperbolic_cosine(b, x);
    case SN_OP_C_ASINH:
        return area_sine(b, x);
    case SN_OP_C_ACOSH:
        return area_cosine(b, x);
    case SN_OP_C_ATANH:
        return area_tangent(b, x);
    case SN_OP_TAN:
        return divide(b, sn_math_sin(b, x), sn_math_cos(b, x));
    case SN_OP_ATAN:
        return arc_tangent(b, x, like(b, x, 1));
    case SN_OP_C_ATAN2:
        return arc_tangent(b, x, y);
    case SN_OP_ASIN:
        return arc_tangent(b, x, other_leg(b, x));
    case SN_OP_ACOS:
        return arc_tangent(b, other_leg(b, x), x);
    case SN_OP_C_HYPOT:
        return extreme_hypot(b, x, y);
    default:
        return 0;
    }
}
