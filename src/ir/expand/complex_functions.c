/* Elementary functions of complex numbers. The inverse ones follow Kahan, "Branch cuts for complex
 * elementary functions" (1987), but on a cut they give MATLAB's value. */
#include "ir/expand/complex.h"

enum {
    EXPONENT_BITS = 10 /* whole exponents below 2^this are done by multiplying */
};

static SnRef call(SnBuilder *b, SnOp op, SnRef x) {
    return sn_ir_unary(b, op, x);
}

static SnRef arctangent(SnBuilder *b, SnRef y, SnRef x) {
    return angle_of(b, (SnNumber){x, y});
}

static SnNumber times_i(SnBuilder *b, SnNumber z) {
    return (SnNumber){negate(b, z.im), z.re};
}

static SnNumber over_i(SnBuilder *b, SnNumber z) {
    return (SnNumber){z.im, negate(b, z.re)};
}

static SnNumber shifted(SnBuilder *b, SnNumber z, double offset) {
    return (SnNumber){plus(b, z.re, offset), z.im};
}

/* As begin_exception and end_exception. */
static SnNumber begin_case(SnBuilder *b, SnRef condition, SnNumber usual) {
    SnRef re = begin_exception(b, condition, usual.re);
    return (SnNumber){re, sn_ir_carry(b, usual.im)};
}

static SnNumber end_case(SnBuilder *b, SnNumber carries, SnNumber value) {
    sn_ir_next(b, carries.im, imaginary_part(b, value));
    SnRef re = end_exception(b, carries.re, value.re);
    return (SnNumber){re, sn_ir_result(b, carries.im)};
}

static SnNumber complex_sqrt(SnBuilder *b, SnNumber z) {
    SnRef half_re = times(b, magnitude(b, z.re), 0.5);
    SnRef mean = add(b, half_re, modulus_of(b, (SnNumber){half_re, times(b, z.im, 0.5)}));
    SnRef is_real = is(b, z.im, 0);
    SnRef is_left = is_below(b, z.re, 0);
    /* Not the magnitude, since the real root of -0 is -0. */
    SnRef on_axis = choose(b, is_left, negate(b, z.re), z.re);
    SnRef large = root(b, choose(b, is_real, on_axis, mean));
    SnRef small = divide(b, magnitude(b, z.im), add(b, large, large));
    small = choose(b, is(b, magnitude(b, z.im), INFINITY), large, small);
    small = choose(b, is_real, like(b, small, 0), small);
    return (SnNumber){choose(b, is_left, small, large),
                      with_sign_of(b, choose(b, is_left, large, small), plus(b, z.im, 0))};
}

static SnNumber complex_exp(SnBuilder *b, SnNumber z) {
    SnRef size = call(b, SN_OP_EXP, z.re);
    return (SnNumber){multiply(b, size, call(b, SN_OP_COS, z.im)),
                      scale_part(b, size, call(b, SN_OP_SIN, z.im))};
}

static SnNumber complex_expm1(SnBuilder *b, SnNumber z) {
    SnRef half_sine = call(b, SN_OP_SIN, times(b, z.im, 0.5));
    SnRef re = multiply_add(b, call(b, SN_OP_EXPM1, z.re), call(b, SN_OP_COS, z.im),
                            times(b, square(b, half_sine), -2));
    return (SnNumber){re, complex_exp(b, z).im};
}

/* `op` is LOG, LOG2 or LOG10, and `excess` is |z|^2 - 1, which keeps the digits that |z| loses near
 * the unit circle. */
static SnNumber logarithm(SnBuilder *b, SnOp op, SnNumber z, SnRef excess) {
    double scale = op == SN_OP_LOG2 ? M_LOG2E : M_LOG10E;
    scale = op == SN_OP_LOG ? 1 : scale;
    SnRef is_near_one = is_below(b, magnitude(b, excess), 0.5);
    SnRef near = begin_exception(b, is_near_one, call(b, op, modulus_of(b, z)));
    SnRef re = end_exception(b, near, times(b, call(b, SN_OP_LOG1P, excess), scale / 2));
    return (SnNumber){re, times(b, angle_of(b, z), scale)};
}

static SnNumber complex_log(SnBuilder *b, SnOp op, SnNumber z) {
    SnRef large = greater(b, magnitude(b, z.re), magnitude(b, z.im));
    SnRef small = lesser(b, magnitude(b, z.im), magnitude(b, z.re));
    SnRef excess = multiply_add(b, small, small, multiply_add(b, large, large, like(b, large, -1)));
    return logarithm(b, op, z, excess);
}

static SnNumber complex_log1p(SnBuilder *b, SnNumber z) {
    SnRef excess = multiply_add(b, z.re, plus(b, z.re, 2), square(b, z.im));
    return logarithm(b, SN_OP_LOG, shifted(b, z, 1), excess);
}

static SnNumber complex_sinh(SnBuilder *b, SnNumber z) {
    return (SnNumber){multiply(b, call(b, SN_OP_SINH, z.re), call(b, SN_OP_COS, z.im)),
                      scale_part(b, call(b, SN_OP_COSH, z.re), call(b, SN_OP_SIN, z.im))};
}

static SnNumber complex_cosh(SnBuilder *b, SnNumber z) {
    return (SnNumber){multiply(b, call(b, SN_OP_COSH, z.re), call(b, SN_OP_COS, z.im)),
                      scale_part(b, call(b, SN_OP_SINH, z.re), call(b, SN_OP_SIN, z.im))};
}

static SnNumber complex_tanh(SnBuilder *b, SnNumber z) {
    SnRef one = like(b, z.re, 1);
    SnRef tangent = call(b, SN_OP_TAN, z.im);
    SnRef sine = call(b, SN_OP_SINH, z.re);
    SnRef scaled_sine = multiply(b, multiply_add(b, tangent, tangent, one), sine);
    SnRef scale = multiply_add(b, scaled_sine, sine, one);
    SnRef re =
        divide(b, multiply(b, scaled_sine, root(b, multiply_add(b, sine, sine, one))), scale);
    SnRef is_flat = below(b, by_precision(b, one, 20, 10), magnitude(b, z.re));
    return (SnNumber){choose(b, is_flat, with_sign_of(b, one, z.re), re),
                      divide(b, tangent, scale)};
}

/* asinh(x.re * y.im - x.im * y.re), in which a zero part contributes nothing. */
static SnRef asinh_of_cross(SnBuilder *b, SnNumber x, SnNumber y) {
    return call(b, SN_OP_ASINH, subtract(b, scale_part(b, x.re, y.im), scale_part(b, y.re, x.im)));
}

static SnNumber inverse_sine_or_cosine(SnBuilder *b, SnOp op, SnNumber z) {
    SnNumber opposite = {negate(b, z.re), negate(b, z.im)};
    SnNumber minus = complex_sqrt(b, shifted(b, opposite, 1));
    SnNumber plus_one = complex_sqrt(b, shifted(b, z, 1));
    if (op == SN_OP_ACOS) {
        return (SnNumber){times(b, arctangent(b, minus.re, plus_one.re), 2),
                          asinh_of_cross(b, plus_one, minus)};
    }
    return (SnNumber){arctangent(b, z.re, sn_complex_product(b, minus, plus_one).re),
                      asinh_of_cross(b, minus, plus_one)};
}

static SnNumber complex_acosh(SnBuilder *b, SnNumber z) {
    SnNumber minus = complex_sqrt(b, shifted(b, z, -1));
    SnNumber plus_one = complex_sqrt(b, shifted(b, z, 1));
    SnRef dot = multiply_add(b, minus.re, plus_one.re, scale_part(b, minus.im, plus_one.im));
    return (SnNumber){call(b, SN_OP_ASINH, dot), times(b, arctangent(b, minus.im, plus_one.re), 2)};
}

static SnNumber complex_atanh(SnBuilder *b, SnNumber z) {
    SnRef x = lesser(b, by_precision(b, z.re, DBL_MAX, FLT_MAX), magnitude(b, z.re));
    SnRef gap = subtract(b, like(b, x, 1), x);
    SnRef im_squared = square(b, z.im);
    SnRef ratio = times(b, divide(b, x, multiply_add(b, gap, gap, im_squared)), 4);
    SnRef re = with_sign_of(b, times(b, call(b, SN_OP_LOG1P, ratio), 0.25), z.re);
    SnRef cosine = multiply_add(b, gap, plus(b, x, 1), negate(b, im_squared));
    return (SnNumber){re, times(b, arctangent(b, times(b, z.im, 2), cosine), 0.5)};
}

static SnNumber off_the_axis(SnBuilder *b, SnOp op, SnNumber z) {
    switch (op) {
    case SN_OP_EXPM1:
        return complex_expm1(b, z);
    case SN_OP_LOG1P:
        return complex_log1p(b, z);
    case SN_OP_SIN:
        return over_i(b, complex_sinh(b, times_i(b, z)));
    case SN_OP_COS:
        return complex_cosh(b, times_i(b, z));
    case SN_OP_TAN:
        return over_i(b, complex_tanh(b, times_i(b, z)));
    case SN_OP_SINH:
        return complex_sinh(b, z);
    case SN_OP_COSH:
        return complex_cosh(b, z);
    case SN_OP_TANH:
        return complex_tanh(b, z);
    case SN_OP_ASIN:
    case SN_OP_ACOS:
        return inverse_sine_or_cosine(b, op, z);
    case SN_OP_ATAN:
        return over_i(b, complex_atanh(b, times_i(b, z)));
    case SN_OP_ASINH:
        return times_i(b, inverse_sine_or_cosine(b, SN_OP_ASIN, over_i(b, z)));
    case SN_OP_ACOSH:
        return complex_acosh(b, z);
    case SN_OP_ATANH:
        return complex_atanh(b, z);
    default:
        return complex_log(b, op, z);
    }
}

SnNumber sn_complex_function(SnBuilder *b, SnOp op, SnNumber z) {
    /* These two formulas are the real functions on the axis. */
    if (op == SN_OP_SQRT || op == SN_OP_EXP) {
        return op == SN_OP_SQRT ? complex_sqrt(b, z) : complex_exp(b, z);
    }
    SnRef stays_real = is(b, z.im, 0);
    if (sn_ops[op].guard) {
        stays_real = both(b, stays_real, invert(b, call(b, sn_ops[op].guard, z.re)));
    }
    SnNumber real_case = begin_case(b, stays_real, off_the_axis(b, op, z));
    return end_case(b, real_case, (SnNumber){call(b, op, z.re), 0});
}

static SnNumber whole_power(SnBuilder *b, SnNumber x, SnRef exponent) {
    SnNumber one = {like(b, x.re, 1), like(b, x.re, 0)};
    SnRef bits = convert(b, magnitude(b, exponent), SN_I32);
    sn_ir_loop(b, sn_ir_integer(b, SN_INDEX, 0), sn_ir_integer(b, SN_INDEX, EXPONENT_BITS));
    SnNumber power = {sn_ir_carry(b, one.re), sn_ir_carry(b, one.im)};
    SnNumber base = {sn_ir_carry(b, x.re), sn_ir_carry(b, x.im)};
    SnRef rest = sn_ir_carry(b, bits);
    SnNumber step = begin_case(b, is_not(b, mask(b, rest, 1), 0), power);
    SnNumber product = end_case(b, step, sn_complex_product(b, power, base));
    /* Squaring on past the last bit could only overflow, or crawl through subnormals. */
    step = begin_case(b, is_above(b, rest, 1), base);
    SnNumber squared = end_case(b, step, sn_complex_product(b, base, base));
    sn_ir_next(b, base.re, squared.re);
    sn_ir_next(b, base.im, squared.im);
    sn_ir_next(b, rest, shift_right(b, rest, 1));
    power = end_case(b, power, product);

    SnNumber inverse = begin_case(b, is_below(b, exponent, 0), power);
    return end_case(b, inverse, sn_complex_quotient(b, one, power));
}

static SnNumber polar_power(SnBuilder *b, SnNumber x, SnNumber y) {
    SnRef size = modulus_of(b, x);
    SnRef angle = angle_of(b, x);
    SnNumber polar = {sn_ir_binary(b, SN_OP_POWER, size, y.re), multiply(b, angle, y.re)};
    SnNumber spiral = begin_case(b, is_not(b, y.im, 0), polar);
    SnRef damping = call(b, SN_OP_EXP, negate(b, multiply(b, angle, y.im)));
    SnRef turn = multiply_add(b, call(b, SN_OP_LOG, size), y.im, polar.im);
    polar = end_case(b, spiral, (SnNumber){multiply(b, polar.re, damping), turn});
    return (SnNumber){scale_part(b, call(b, SN_OP_COS, polar.im), polar.re),
                      scale_part(b, call(b, SN_OP_SIN, polar.im), polar.re)};
}

SnNumber sn_complex_power(SnBuilder *b, SnNumber x, SnNumber y) {
    x.im = imaginary_part(b, x);
    y.im = imaginary_part(b, y);
    SnRef is_real_exponent = is(b, y.im, 0);
    SnRef is_square = both(b, is_real_exponent, is(b, y.re, 2));
    SnNumber other_case = begin_case(b, invert(b, is_square), sn_complex_product(b, x, x));

    SnRef is_root = both(b, is_real_exponent, is(b, y.re, 0.5));
    SnRef is_small = is_below(b, magnitude(b, y.re), 1 << EXPONENT_BITS);
    SnRef is_repeated = both(b, is_real_exponent, both(b, is_whole(b, y.re), is_small));
    SnRef turns_complex = sn_ir_binary(b, SN_OP_HAS_COMPLEX_POWER, x.re, y.re);
    SnRef stays_real = both(b, both(b, is_real_exponent, is(b, x.im, 0)), invert(b, turns_complex));

    SnNumber carries = begin_case(b, invert(b, either(b, is_root, is_repeated)), x);
    SnNumber power = end_case(b, carries, polar_power(b, x, y));
    carries = begin_case(b, is_root, power);
    power = end_case(b, carries, complex_sqrt(b, x));
    carries = begin_case(b, is_repeated, power);
    power = end_case(b, carries, whole_power(b, x, y.re));
    carries = begin_case(b, stays_real, power);
    power = end_case(b, carries, (SnNumber){sn_ir_binary(b, SN_OP_POWER, x.re, y.re), 0});
    return end_case(b, other_case, power);
}
