#include "ir/expand/parts.h"
#include "ir/math/functions.h"

static SnRef compare(SnBuilder *b, SnOp primitive, SnRef x, SnRef y) {
    if (sn_ir_type(b, x) == sn_ir_type(b, y)) {
        return sn_ir_binary(b, primitive, x, y);
    }
    if (primitive == SN_OP_CMP_NE) {
        return invert(b, sn_expand_wide_comparison(b, SN_OP_CMP_EQ, x, y));
    }
    return sn_expand_wide_comparison(b, primitive, x, y);
}

static SnRef expand_comparison(SnBuilder *b, SnOp op, SnRef x, SnRef y) {
    switch (op) {
    case SN_OP_EQ:
        return compare(b, SN_OP_CMP_EQ, x, y);
    case SN_OP_NE:
        return compare(b, SN_OP_CMP_NE, x, y);
    case SN_OP_LT:
        return compare(b, SN_OP_CMP_LT, x, y);
    case SN_OP_LE:
        return compare(b, SN_OP_CMP_LE, x, y);
    case SN_OP_GT:
        return compare(b, SN_OP_CMP_LT, y, x);
    default:
        return compare(b, SN_OP_CMP_LE, y, x);
    }
}

static SnRef expand_logic(SnBuilder *b, SnOp op, SnRef x, SnRef y) {
    SnRef first = convert(b, x, SN_BOOL);
    switch (op) {
    case SN_OP_AND:
        return both(b, first, convert(b, y, SN_BOOL));
    case SN_OP_OR:
        return either(b, first, convert(b, y, SN_BOOL));
    case SN_OP_XOR:
        return differ(b, first, convert(b, y, SN_BOOL));
    default:
        return invert(b, first);
    }
}

static SnRef expand_predicate(SnBuilder *b, SnOp op, SnRef x) {
    if (!sn_type_is_float(sn_ir_type(b, x))) {
        return truth(b, op == SN_OP_ISFINITE);
    }
    if (op == SN_OP_ISINF) {
        return is(b, magnitude(b, x), INFINITY);
    }
    return op == SN_OP_ISNAN ? is_nan(b, x) : is_finite(b, x);
}

static SnRef expand_guard(SnBuilder *b, SnOp op, SnRef x, SnRef y) {
    switch (op) {
    case SN_OP_IS_NEGATIVE:
        return is_below(b, x, 0);
    case SN_OP_IS_BELOW_MINUS_ONE:
        return is_below(b, x, -1);
    case SN_OP_IS_BELOW_ONE:
        return is_below(b, x, 1);
    case SN_OP_IS_BEYOND_ONE:
        return is_above(b, magnitude(b, x), 1);
    case SN_OP_HAS_COMPLEX_POWER:
        return both(b, is_below(b, x, 0), below(b, round_down(b, y), y));
    case SN_OP_EITHER_NAN:
        return either(b, expand_predicate(b, SN_OP_ISNAN, x), expand_predicate(b, SN_OP_ISNAN, y));
    default:
        return sn_expand_bits(b, op, SN_BOOL, x, y);
    }
}

/* The library's own function under another row, or 0 if `op` is that row already. */
static SnRef from_library(SnBuilder *b, SnOp op, SnRef x) {
    static const SnOp rows[SN_OP_COUNT] = {
        [SN_OP_LOG] = SN_OP_C_LOG,     [SN_OP_LOG1P] = SN_OP_C_LOG1P, [SN_OP_SINH] = SN_OP_C_SINH,
        [SN_OP_COSH] = SN_OP_C_COSH,   [SN_OP_ASINH] = SN_OP_C_ASINH, [SN_OP_ACOSH] = SN_OP_C_ACOSH,
        [SN_OP_ATANH] = SN_OP_C_ATANH,
    };
    return rows[op] ? sn_ir_unary(b, rows[op], x) : 0;
}

static SnRef expand_inline(SnBuilder *b, SnOp op, SnRef x) {
    switch (op) {
    case SN_OP_EXP:
        return sn_math_exp(b, x);
    case SN_OP_LOG:
        return sn_math_log(b, x);
    case SN_OP_TANH:
        return sn_math_tanh(b, x);
    case SN_OP_ERFC:
        return sn_math_erfc(b, x);
    default:
        return sn_ops[op].form == SN_FORM_LIBRARY
                   ? 0
                   : sn_math_mend_extremes(b, op, x, from_library(b, op, x));
    }
}

static SnRef expand_function(SnBuilder *b, SnOp op, SnRef x, SnRef y) {
    switch (op) {
    case SN_OP_SQRT:
        return root(b, x);
    case SN_OP_ANGLE:
        return choose(b, is_below(b, x, 0), like(b, x, M_PI),
                      choose(b, is_nan(b, x), x, like(b, x, 0)));
    case SN_OP_ATAN2: /* MATLAB takes a zero `y` as positive */
        return sn_ir_binary(b, SN_OP_C_ATAN2, x, plus(b, y, 0));
    case SN_OP_FRACTIONAL_POWER:
        return sn_math_fractional_power(b, x, y);
    case SN_OP_FMOD:
        return sn_expand_float(b, op, x, y);
    case SN_OP_HYPOT:
        return sn_math_hypot(b, x, y);
    case SN_OP_ERF: /* a GPU's own takes twice the double operations */
        return is_single(b, x) && sn_builder_target(b) == SN_TARGET_CUDA ? 0 : sn_math_erf(b, x);
    case SN_OP_SIN:
        return sn_math_sin(b, x);
    case SN_OP_COS:
        return sn_math_cos(b, x);
    default:
        return sn_builder_target(b) == SN_TARGET_CUDA ? from_library(b, op, x)
                                                      : expand_inline(b, op, x);
    }
}

static SnRef expand_arithmetic(SnBuilder *b, SnOp op, SnType type, SnRef x, SnRef y) {
    if (op == SN_OP_REAL || op == SN_OP_CONJ) {
        return x;
    }
    if (op == SN_OP_IMAG) {
        return like(b, x, 0);
    }
    if (sn_type_is_float(type)) {
        return sn_expand_float(b, op, x, y);
    }
    if (y && sn_ir_type(b, x) != sn_ir_type(b, y)) {
        return sn_expand_wide(b, op, type, x, y);
    }
    return sn_expand_integer(b, op, x, y);
}

SnRef sn_expand(SnBuilder *b, SnOp op, SnType type, const SnRef *operands) {
    SnRef x = operands[0];
    SnRef y = operands[1];
    SnRef substitute =
        sn_builder_target(b) == SN_TARGET_WEBGPU ? sn_math_substitute(b, op, x, y) : 0;
    if (substitute) {
        return substitute;
    }
    switch (sn_ops[op].rule) {
    case SN_RULE_CONVERSION:
        return sn_expand_cast(b, x, type);
    case SN_RULE_CHOICE:
        return choose(b, x, y, operands[2]);
    case SN_RULE_ARITHMETIC:
    case SN_RULE_EXTREMUM:
    case SN_RULE_MODULUS:
    case SN_RULE_NUMERIC:
    case SN_RULE_PART:
        return expand_arithmetic(b, op, type, x, y);
    case SN_RULE_EQUALITY:
    case SN_RULE_ORDER:
        return expand_comparison(b, op, x, y);
    case SN_RULE_LOGIC:
        return expand_logic(b, op, x, y);
    case SN_RULE_PREDICATE:
        return expand_predicate(b, op, x);
    case SN_RULE_ANALYTIC:
    case SN_RULE_MEASURE:
    case SN_RULE_REAL_FUNCTION:
        return expand_function(b, op, x, y);
    case SN_RULE_BITWISE:
    case SN_RULE_SHIFT:
        return sn_expand_bits(b, op, type, x, y);
    case SN_RULE_COUNTER:
    case SN_RULE_VARIATE:
        return sn_expand_random(b, op, operands);
    case SN_RULE_GUARD:
        return expand_guard(b, op, x, y);
    default:
        return 0;
    }
}
