/* Rewrites that keep every bit of the result. */
#include "ir/draft.h"
#include "ir/math/functions.h"

static int64_t as_signed(SnScalar value) {
    size_t unused_bits = sn_type_is_signed(value.type) ? 64 - 8 * sn_type_size(value.type) : 0;
    return (int64_t)(value.as.words[0] << unused_bits) >> unused_bits;
}

static bool is_integer(const SnBuilder *b, SnRef ref, int64_t wanted) {
    SnScalar value;
    return sn_ir_known(b, ref, &value) && !sn_type_is_float(value.type) &&
           as_signed(value) == wanted;
}

static SnRef fold_integers(SnBuilder *b, SnOp op, SnScalar left, SnScalar right) {
    SnType type = left.type;
    uint64_t x = (uint64_t)as_signed(left);
    uint64_t y = (uint64_t)as_signed(right);
    bool less = sn_type_is_signed(type) ? (int64_t)x < (int64_t)y : x < y;
    bool plain_division = (int64_t)x >= 0 && (int64_t)y > 0;
    uint64_t shift = y % (8 * sn_type_size(type));
    switch (op) {
    case SN_OP_ADD:
        return sn_ir_bits(b, type, x + y);
    case SN_OP_SUB:
        return sn_ir_bits(b, type, x - y);
    case SN_OP_MUL:
        return sn_ir_bits(b, type, x * y);
    case SN_OP_DIV:
        return plain_division ? sn_ir_bits(b, type, x / y) : 0;
    case SN_OP_REM:
        return plain_division ? sn_ir_bits(b, type, x % y) : 0;
    case SN_OP_LESSER:
        return sn_ir_bits(b, type, less ? x : y);
    case SN_OP_GREATER:
        return sn_ir_bits(b, type, less ? y : x);
    case SN_OP_BIT_AND:
        return sn_ir_bits(b, type, x & y);
    case SN_OP_BIT_OR:
        return sn_ir_bits(b, type, x | y);
    case SN_OP_BIT_XOR:
        return sn_ir_bits(b, type, x ^ y);
    case SN_OP_BIT_NOT:
        return sn_ir_bits(b, type, type == SN_BOOL ? !x : ~x);
    case SN_OP_SHIFT_LEFT:
        return sn_ir_bits(b, type, x << shift);
    case SN_OP_SHIFT_RIGHT:
        return (int64_t)x >= 0 ? sn_ir_bits(b, type, x >> shift) : 0;
    case SN_OP_CMP_EQ:
        return sn_ir_bits(b, SN_BOOL, x == y);
    case SN_OP_CMP_NE:
        return sn_ir_bits(b, SN_BOOL, x != y);
    case SN_OP_CMP_LT:
        return sn_ir_bits(b, SN_BOOL, less);
    case SN_OP_CMP_LE:
        return sn_ir_bits(b, SN_BOOL, less || x == y);
    default:
        return 0;
    }
}

/* Doubles have enough bits that rounding twice gives the single's own result. */
static SnRef fold_floats(SnBuilder *b, SnOp op, SnScalar left, SnScalar right) {
    double x = sn_scalar_to_f64(left);
    double y = sn_scalar_to_f64(right);
    switch (op) {
    case SN_OP_ADD:
        return sn_ir_float(b, left.type, x + y);
    case SN_OP_SUB:
        return sn_ir_float(b, left.type, x - y);
    case SN_OP_MUL:
        return sn_ir_float(b, left.type, x * y);
    case SN_OP_DIV:
        return sn_ir_float(b, left.type, x / y);
    case SN_OP_NEG:
        return sn_ir_float(b, left.type, -x);
    case SN_OP_FABS:
        return sn_ir_float(b, left.type, fabs(x));
    case SN_OP_RINT:
        return sn_ir_float(b, left.type, rint(x));
    case SN_OP_FFLOOR:
        return sn_ir_float(b, left.type, floor(x));
    case SN_OP_FTRUNC:
        return sn_ir_float(b, left.type, trunc(x));
    case SN_OP_FSQRT:
        return x >= 0 ? sn_ir_float(b, left.type, sqrt(x)) : 0;
    case SN_OP_COPYSIGN:
        return sn_ir_float(b, left.type, copysign(x, y));
    case SN_OP_LESSER:
        return sn_ir_float(b, left.type, x < y ? x : y);
    case SN_OP_GREATER:
        return sn_ir_float(b, left.type, x > y ? x : y);
    case SN_OP_CMP_EQ:
        return sn_ir_bits(b, SN_BOOL, x == y);
    case SN_OP_CMP_NE:
        return sn_ir_bits(b, SN_BOOL, x != y);
    case SN_OP_CMP_LT:
        return sn_ir_bits(b, SN_BOOL, x < y);
    case SN_OP_CMP_LE:
        return sn_ir_bits(b, SN_BOOL, x <= y);
    default:
        return 0;
    }
}

static SnRef fold_conversion(SnBuilder *b, SnScalar value, SnType type) {
    double number = sn_scalar_to_f64(value);
    bool exact_as_double = sn_type_is_float(value.type) || fabs(number) < 0x1p53;
    if (sn_type_is_float(type)) {
        return exact_as_double ? sn_ir_float(b, type, number) : 0;
    }
    if (type == SN_BOOL) {
        return sn_ir_bits(b, type, number != 0);
    }
    if (!sn_type_is_float(value.type)) {
        return sn_ir_integer(b, type, as_signed(value));
    }
    return fabs(number) < 0x1p63 ? sn_ir_integer(b, type, (int64_t)number) : 0;
}

static SnRef fold_constants(SnBuilder *b, SnInstr instr) {
    SnScalar x;
    SnScalar y;
    bool second_known = sn_ir_known(b, instr.args[1], &y) || !instr.args[1];
    if (!sn_ir_known(b, instr.args[0], &x) || !second_known || instr.args[2]) {
        return 0;
    }
    SnOp op = (SnOp)instr.code;
    if (op == SN_OP_BITCAST) {
        return sn_ir_bits(b, (SnType)instr.type, x.as.words[0]);
    }
    if (op == SN_OP_CONVERT) {
        return fold_conversion(b, x, (SnType)instr.type);
    }
    return sn_type_is_float(x.type) ? fold_floats(b, op, x, y) : fold_integers(b, op, x, y);
}

static bool is_float(const SnBuilder *b, SnRef ref, double wanted) {
    SnScalar value;
    return sn_ir_known(b, ref, &value) && sn_type_is_float(value.type) &&
           sn_scalar_to_f64(value) == wanted;
}

static bool is_result_of(const SnBuilder *b, SnRef ref, SnOp op) {
    SnInstr instr = sn_ir_instr(b, ref);
    return instr.kind == SN_IR_APPLY && instr.code == op;
}

/* `x op constant`, for the operations that commute. */
static SnRef fold_identity(const SnBuilder *b, SnOp op, SnRef x, SnRef constant) {
    bool zero = is_integer(b, constant, 0);
    bool one = is_integer(b, constant, 1);
    bool all_set = is_integer(b, constant, sn_ir_type(b, x) == SN_BOOL ? 1 : -1);
    switch (op) {
    case SN_OP_ADD:
    case SN_OP_BIT_XOR:
        return zero ? x : 0;
    case SN_OP_MUL:
        return one || is_float(b, constant, 1) ? x : (zero ? constant : 0);
    case SN_OP_BIT_AND:
        return all_set ? x : (zero ? constant : 0);
    case SN_OP_BIT_OR:
        return zero ? x : (all_set ? constant : 0);
    default:
        return 0;
    }
}

static SnRef fold_division(SnBuilder *b, SnRef x, SnRef divisor) {
    SnScalar known;
    if (is_integer(b, divisor, 1)) {
        return x;
    }
    if (!sn_ir_known(b, divisor, &known) || !sn_type_is_float(known.type)) {
        return 0;
    }
    int exponent = 0;
    double value = sn_scalar_to_f64(known);
    bool has_exact_inverse = fabs(frexp(value, &exponent)) == 0.5 && abs(exponent) < 100;
    if (!has_exact_inverse) {
        return 0;
    }
    return sn_ir_binary(b, SN_OP_MUL, x, sn_ir_float(b, known.type, 1 / value));
}

/* NEG, BIT_NOT or BITCAST, applied to its own result. */
static SnRef fold_inverse(const SnBuilder *b, SnInstr instr) {
    SnRef original = sn_ir_instr(b, instr.args[0]).args[0];
    bool undoes = is_result_of(b, instr.args[0], (SnOp)instr.code);
    return undoes && sn_ir_type(b, original) == instr.type ? original : 0;
}

/* The value that `ref` is a double of, if a double holds every value of its type. Or 0. */
static SnRef widened_from(const SnBuilder *b, SnRef ref) {
    SnRef source = sn_ir_instr(b, ref).args[0];
    bool converts = is_result_of(b, ref, SN_OP_CAST) || is_result_of(b, ref, SN_OP_CONVERT);
    bool is_exact = converts && sn_type_size(sn_ir_type(b, source)) < sizeof(double);
    return is_exact && sn_ir_type(b, ref) == SN_F64 ? source : 0;
}

static SnRef fold_narrowing(SnBuilder *b, SnInstr instr) {
    SnRef source = instr.type == SN_F32 ? widened_from(b, instr.args[0]) : 0;
    return source ? sn_ir_convert(b, SN_OP_CONVERT, source, SN_F32) : 0;
}

static SnRef fold_hypot_comparison(SnBuilder *b, SnOp op, SnRef x, SnRef y) {
    static const SnOp mirrored[SN_OP_COUNT] = {
        [SN_OP_LT] = SN_OP_GT, [SN_OP_LE] = SN_OP_GE, [SN_OP_GT] = SN_OP_LT, [SN_OP_GE] = SN_OP_LE};
    bool is_left = is_result_of(b, x, SN_OP_HYPOT);
    if (is_left == is_result_of(b, y, SN_OP_HYPOT) || sn_ir_type(b, x) != sn_ir_type(b, y)) {
        return 0;
    }
    SnInstr size = sn_ir_instr(b, is_left ? x : y);
    return sn_math_compare_hypot(b, is_left ? op : mirrored[op], size.args[0], size.args[1],
                                 is_left ? y : x);
}

static SnRef fold_operation(SnBuilder *b, SnInstr instr) {
    SnOp op = (SnOp)instr.code;
    SnRef x = instr.args[0];
    SnRef y = instr.args[1];
    SnRef folded = fold_constants(b, instr);
    if (folded) {
        return folded;
    }
    switch (op) {
    case SN_OP_SELECT:
        if (is_integer(b, x, 0)) {
            return instr.args[2];
        }
        return is_integer(b, x, 1) || y == instr.args[2] ? y : 0;
    case SN_OP_SUB:
    case SN_OP_SHIFT_LEFT:
    case SN_OP_SHIFT_RIGHT:
        return is_integer(b, y, 0) ? x : 0;
    case SN_OP_DIV:
        return fold_division(b, x, y);
    case SN_OP_NEG:
    case SN_OP_BIT_NOT:
    case SN_OP_BITCAST:
        return fold_inverse(b, instr);
    case SN_OP_CAST:
    case SN_OP_CONVERT:
        return fold_narrowing(b, instr);
    case SN_OP_LT:
    case SN_OP_LE:
    case SN_OP_GT:
    case SN_OP_GE:
        return fold_hypot_comparison(b, op, x, y);
    case SN_OP_BIT_AND:
    case SN_OP_BIT_OR:
        if (x == y) {
            return x;
        }
        break;
    default:
        break;
    }
    folded = y ? fold_identity(b, op, x, y) : 0;
    return folded || !y ? folded : fold_identity(b, op, y, x);
}

static SnRef fold_within(SnBuilder *b, SnInstr instr) {
    SnScalar index;
    SnScalar extent;
    if (!sn_ir_known(b, instr.args[0], &index) || !sn_ir_known(b, instr.args[1], &extent)) {
        return 0;
    }
    return sn_ir_bits(b, SN_BOOL, as_signed(index) >= 0 && as_signed(index) < as_signed(extent));
}

static SnRef fold_load(SnBuilder *b, SnInstr instr) {
    if (is_integer(b, instr.args[1], 0)) {
        return sn_ir_bits(b, (SnType)instr.type, 0);
    }
    if (is_integer(b, instr.args[1], 1)) {
        instr.args[1] = 0;
        return sn_ir_add(b, instr);
    }
    return 0;
}

SnRef sn_ir_fold(SnBuilder *b, SnInstr instr) {
    switch (instr.kind) {
    case SN_IR_APPLY:
        return fold_operation(b, instr);
    case SN_IR_WITHIN:
        return fold_within(b, instr);
    case SN_IR_LOAD:
        return fold_load(b, instr);
    default:
        return 0;
    }
}
