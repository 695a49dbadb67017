/* Operations on numbers that may be complex, and complex arithmetic. */
#include "ir/expand/complex.h"

static SnNumber real_number(SnRef x) {
    return (SnNumber){x, 0};
}

static SnNumber each_part(SnBuilder *b, SnOp op, SnNumber z) {
    return (SnNumber){sn_ir_unary(b, op, z.re), sn_ir_unary(b, op, z.im)};
}

static SnNumber sum(SnBuilder *b, SnNumber x, SnNumber y) {
    SnRef only = x.im ? x.im : y.im;
    return (SnNumber){add(b, x.re, y.re), x.im && y.im ? add(b, x.im, y.im) : only};
}

static SnNumber difference(SnBuilder *b, SnNumber x, SnNumber y) {
    SnRef im = y.im ? subtract(b, imaginary_part(b, x), y.im) : x.im;
    return (SnNumber){subtract(b, x.re, y.re), im};
}

SnNumber sn_complex_product(SnBuilder *b, SnNumber x, SnNumber y) {
    SnRef re = multiply(b, x.re, y.re);
    if (!x.im || !y.im) {
        return (SnNumber){re, x.im ? scale_part(b, y.re, x.im) : scale_part(b, x.re, y.im)};
    }
    SnRef cross = multiply(b, x.im, y.im);
    if (x.im != y.im) {
        cross = choose(b, both(b, is_not(b, x.im, 0), is_not(b, y.im, 0)), cross, like(b, re, 0));
    }
    SnRef im = add(b, scale_part(b, x.re, y.im), scale_part(b, y.re, x.im));
    return (SnNumber){subtract(b, re, cross), im};
}

/* Smith's method, which divides through by the larger part of the divisor. */
SnNumber sn_complex_quotient(SnBuilder *b, SnNumber x, SnNumber y) {
    SnRef zero = like(b, x.re, 0);
    x.im = imaginary_part(b, x);
    y.im = imaginary_part(b, y);
    SnRef swaps = below(b, magnitude(b, y.re), magnitude(b, y.im));
    SnRef large = choose(b, swaps, y.im, y.re);
    SnRef small = choose(b, swaps, y.re, y.im);
    SnRef first = choose(b, swaps, x.im, x.re);
    SnRef second = choose(b, swaps, x.re, x.im);
    SnRef ratio = choose(b, is(b, magnitude(b, small), INFINITY), zero, divide(b, small, large));
    SnRef scale = choose(b, is(b, ratio, 0), large, multiply_add(b, small, ratio, large));
    SnRef im = multiply_from(b, first, ratio, second);
    SnNumber numerator = {multiply_add(b, second, ratio, first),
                          choose(b, swaps, negate(b, im), im)};

    /* A divisor on an axis divides each part alone, so that no infinity meets a zero. */
    SnRef is_on_axis = is(b, small, 0);
    SnNumber parts = {first, choose(b, swaps, negate(b, second), second)};
    numerator = choose_number(b, is_on_axis, parts, numerator);
    scale = choose(b, is_on_axis, large, scale);
    SnRef is_real = both(b, is_on_axis, is(b, second, 0));
    return (SnNumber){divide(b, numerator.re, scale),
                      choose(b, is_real, zero, divide(b, numerator.im, scale))};
}

static SnRef has_nan(SnBuilder *b, SnNumber z) {
    return either(b, is_nan(b, z.re), is_nan(b, z.im));
}

static SnRef are_equal(SnBuilder *b, SnNumber x, SnNumber y) {
    return both(b, equal(b, x.re, y.re), equal(b, imaginary_part(b, x), imaginary_part(b, y)));
}

/* By magnitude, and then by angle. */
static SnRef precedes(SnBuilder *b, SnNumber x, SnNumber y) {
    SnRef left = modulus_of(b, x);
    SnRef right = modulus_of(b, y);
    SnRef tie = begin_exception(b, equal(b, left, right), below(b, left, right));
    return end_exception(b, tie, below(b, angle_of(b, x), angle_of(b, y)));
}

static SnNumber extremum(SnBuilder *b, SnOp op, SnNumber x, SnNumber y) {
    SnRef second_wins = op == SN_OP_MIN ? precedes(b, y, x) : precedes(b, x, y);
    return choose_number(b, either(b, second_wins, has_nan(b, x)), y, x);
}

static SnNumber sign_of(SnBuilder *b, SnNumber z) {
    SnRef size = modulus_of(b, z);
    return choose_number(b, is(b, z.im, 0), real_number(sn_ir_unary(b, SN_OP_SIGN, z.re)),
                         (SnNumber){divide(b, z.re, size), divide(b, z.im, size)});
}

static SnRef real_valued(SnBuilder *b, SnOp op, SnNumber x, SnNumber y) {
    switch (op) {
    case SN_OP_EQ:
        return are_equal(b, x, y);
    case SN_OP_NE:
        return invert(b, are_equal(b, x, y));
    case SN_OP_ISNAN:
        return has_nan(b, x);
    case SN_OP_ISINF:
        x = each_part(b, op, x);
        return either(b, x.re, x.im);
    case SN_OP_ISFINITE:
        return both(b, is_finite(b, x.re), is_finite(b, x.im));
    case SN_OP_ABS:
        return modulus_of(b, x);
    case SN_OP_ANGLE:
        return angle_of(b, x);
    case SN_OP_HYPOT:
        return sn_ir_binary(b, op, modulus_of(b, x), modulus_of(b, y));
    case SN_OP_IMAG:
        /* A -0 becomes 0, as it would have if the array had narrowed to real on the way. */
        return add(b, x.im, like(b, x.im, 0));
    default:
        return x.re;
    }
}

static SnNumber complex_valued(SnBuilder *b, SnOp op, const SnNumber *operands) {
    SnNumber x = operands[0];
    SnNumber y = operands[1];
    switch (op) {
    case SN_OP_COMPLEX:
        return (SnNumber){x.re, y.re};
    case SN_OP_WHERE:
        return choose_number(b, x.re, y, operands[2]);
    case SN_OP_PLUS:
        return sum(b, x, y);
    case SN_OP_MINUS:
        return difference(b, x, y);
    case SN_OP_TIMES:
        return sn_complex_product(b, x, y);
    case SN_OP_RDIVIDE:
        return sn_complex_quotient(b, x, y);
    case SN_OP_POWER:
        return sn_complex_power(b, x, y);
    case SN_OP_MIN:
    case SN_OP_MAX:
        return extremum(b, op, x, y);
    case SN_OP_SIGN:
        return sign_of(b, x);
    case SN_OP_CONJ:
        return (SnNumber){x.re, negate(b, x.im)};
    default:
        return sn_ops[op].rule == SN_RULE_ANALYTIC ? sn_complex_function(b, op, x)
                                                   : each_part(b, op, x);
    }
}

SnNumber sn_number_cast(SnBuilder *b, SnNumber number, SnType type) {
    SnType part = sn_type_real(type);
    SnNumber cast = real_number(sn_ir_convert(b, SN_OP_CAST, number.re, part));
    if (sn_type_is_complex(type)) {
        cast.im = number.im ? sn_ir_convert(b, SN_OP_CAST, number.im, part) : like(b, cast.re, 0);
    }
    return cast;
}

static SnNumber compute(SnBuilder *b, SnOp op, SnType type, const SnNumber *operands) {
    if (op == SN_OP_CAST) {
        return sn_number_cast(b, operands[0], type);
    }
    if (sn_ops[op].rule == SN_RULE_CONVERSION) {
        return real_number(sn_ir_convert(b, op, operands[0].re, type));
    }
    if (sn_type_is_complex(type)) {
        return complex_valued(b, op, operands);
    }
    if (operands[0].im || operands[1].im) {
        return real_number(real_valued(b, op, operands[0], operands[1]));
    }
    return real_number(sn_ir_apply(b, op, operands[0].re, operands[1].re, operands[2].re));
}

SnNumber sn_number_apply(SnBuilder *b, SnOp op, const SnSignature *signature,
                         const SnNumber *operands, SnRef *guard) {
    SnNumber cast[SN_MAX_ARITY] = {0};
    for (int i = 0; i < sn_ops[op].arity; i++) {
        cast[i] = sn_number_cast(b, operands[i], signature->operands[i]);
    }
    if (guard) {
        *guard = signature->guard ? compute(b, signature->guard, SN_BOOL, cast).re : 0;
    }
    return sn_number_cast(b, compute(b, op, signature->computed, cast), signature->result);
}
