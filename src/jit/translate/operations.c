/* Operators and element-wise functions, through the same definitions that array kernels use. */
#include "jit/translate/translator.h"

/* Operands that do not go together are left to the VM, which knows how to complain. */
static bool find_signature(SnOp op, const SnNumbers *operands, SnType target,
                           SnSignature *signature) {
    SnType types[SN_MAX_ARITY] = {0};
    for (int i = 0; i < sn_ops[op].arity; i++) {
        types[i] = operands[i].kind.type;
    }
    return sn_op_accepts(op, types, target, signature);
}

/* Whether a complex operand without an imaginary part gives what a real one would. */
static bool ignores_complexity(SnOp op, const SnNumbers *operands) {
    switch (op) {
    case SN_OP_PLUS:
    case SN_OP_MINUS:
    case SN_OP_TIMES:
    case SN_OP_UMINUS:
    case SN_OP_CONJ:
    case SN_OP_ABS:
    case SN_OP_REAL:
    case SN_OP_IMAG:
    case SN_OP_RDIVIDE:
        return true;
    case SN_OP_POWER:
        return operands[1].kind.is_whole && operands[1].kind.low == 2 && operands[1].kind.high == 2;
    default:
        return sn_ops[op].rule == SN_RULE_EQUALITY;
    }
}

/* The VM would have narrowed a complex number that has lost its imaginary part. */
static SnNumber element_for(SnTranslator *t, SnOp op, const SnNumbers *operands, int operand,
                            int64_t offset) {
    SnNumber element = sn_jit_element(t, &operands[operand], offset);
    if (!element.im) {
        return element;
    }
    SnRef stays_complex = operands[operand].parts[SN_PART_STAYS_COMPLEX];
    if (!ignores_complexity(op, operands)) {
        sn_jit_require(t, either(t->b, is_not(t->b, element.im, 0), stays_complex));
    } else if (op == SN_OP_IMAG || op == SN_OP_RDIVIDE) {
        element.im = choose(t->b, stays_complex, element.im, plus(t->b, element.im, 0));
    }
    return element;
}

/* With implicit expansion. */
static bool find_shape(const SnNumbers *operands, int count, SnKind *shape) {
    *shape = sn_kind_scalar(SN_F64);
    for (int i = 0; i < count; i++) {
        SnKind kind = operands[i].kind;
        if (sn_kind_count(kind) == 0 ||
            (kind.rows != shape->rows && kind.rows != 1 && shape->rows != 1) ||
            (kind.columns != shape->columns && kind.columns != 1 && shape->columns != 1)) {
            return false;
        }
        *shape = sn_kind_matrix(SN_F64, SN_MAX(kind.rows, shape->rows),
                                SN_MAX(kind.columns, shape->columns));
    }
    return sn_kind_count(*shape) <= SN_JIT_SMALL_ARRAY;
}

static int64_t expanded_offset(SnKind operand, SnKind shape, int64_t offset) {
    return offset % shape.rows % operand.rows +
           offset / shape.rows % operand.columns * operand.rows;
}

static bool is_affordable(SnTranslator *t, SnOp op, const SnNumbers *operands, SnKind shape) {
    SnScalar exponent;
    bool is_short_power = op == SN_OP_POWER && sn_ir_known(t->b, operands[1].parts[0], &exponent);
    return is_short_power || sn_kind_count(shape) * sn_ops[op].cost <= SN_JIT_SMALL_COST;
}

static bool apply_signature(SnTranslator *t, SnOp op, const SnSignature *signature,
                            const SnNumbers *operands, SnNumbers *result) {
    SnKind shape;
    if (!find_shape(operands, sn_ops[op].arity, &shape) || !is_affordable(t, op, operands, shape)) {
        return false;
    }
    SnNumbers value = {.kind = sn_kind_matrix(signature->result, shape.rows, shape.columns)};
    for (int i = 0; i < sn_ops[op].arity; i++) {
        bool is_complex =
            sn_type_is_complex(operands[i].kind.type) || sn_type_is_complex(signature->result);
        if (is_complex && !sn_kind_is_scalar(shape)) {
            return false;
        }
    }
    for (int64_t offset = 0; offset < sn_kind_count(shape); offset++) {
        SnNumber elements[SN_MAX_ARITY] = {0};
        for (int i = 0; i < sn_ops[op].arity; i++) {
            elements[i] =
                element_for(t, op, operands, i, expanded_offset(operands[i].kind, shape, offset));
        }
        SnRef guard = 0;
        sn_jit_set_element(t, &value, offset,
                           sn_number_apply(t->b, op, signature, elements, &guard));
        if (guard) {
            sn_jit_require(t, invert(t->b, guard));
        }
    }
    *result = value;
    return true;
}

static bool rounds(SnOp op) {
    return op == SN_OP_FLOOR || op == SN_OP_CEIL || op == SN_OP_FIX || op == SN_OP_ROUND;
}

bool sn_jit_apply(SnTranslator *t, SnOp op, const SnNumbers *operands, SnKind expected,
                  SnNumbers *result) {
    SnSignature signature;
    if (!find_signature(op, operands, operands[0].kind.type, &signature) ||
        (sn_type_is_complex(expected.type) && signature.guard && !signature.complaint)) {
        return false;
    }
    bool is_plain = signature.result == SN_F64 || signature.result == SN_BOOL;
    if (is_plain && sn_jit_apply_to_wholes(t, op, operands, expected, result)) {
        return true;
    }
    if (!apply_signature(t, op, &signature, operands, result)) {
        return false;
    }
    if (op == SN_OP_COMPLEX) {
        result->parts[SN_PART_STAYS_COMPLEX] = truth(t->b, true);
    }
    if (rounds(op) && expected.is_whole && result->kind.type == SN_F64) {
        sn_jit_make_whole(t, result);
    }
    return true;
}

bool sn_jit_cast(SnTranslator *t, SnNumbers *value, SnType type) {
    SnSignature signature;
    if (sn_type_real(value->kind.type) == type || sn_type_is_complex(value->kind.type)) {
        return sn_type_real(value->kind.type) == type;
    }
    if (type == SN_F64 && sn_kind_is_scalar(value->kind) && !sn_type_is_float(value->kind.type) &&
        sn_type_size(value->kind.type) < sizeof(double)) {
        return sn_jit_make_whole(t, value);
    }
    return find_signature(SN_OP_CAST, value, type, &signature) &&
           apply_signature(t, SN_OP_CAST, &signature, value, value);
}

bool sn_jit_are_equal(SnTranslator *t, const SnNumbers *pair, SnNumbers *result) {
    if (pair[0].kind.type != pair[1].kind.type || sn_type_is_complex(pair[0].kind.type)) {
        return false;
    }
    bool has_same_shape = sn_kind_same_shape(pair[0].kind, pair[1].kind);
    SnRef are_equal = truth(t->b, has_same_shape);
    for (int i = 0; has_same_shape && i < sn_kind_count(pair[0].kind); i++) {
        are_equal =
            both(t->b, are_equal,
                 equal(t->b, sn_jit_element(t, &pair[0], i).re, sn_jit_element(t, &pair[1], i).re));
    }
    *result = (SnNumbers){sn_kind_scalar(SN_BOOL), {are_equal}};
    return true;
}

bool sn_jit_binary(SnTranslator *t, SnKind expected, SnNumbers *result) {
    const SnInstruction *at = t->body->at;
    SnNumbers operands[2];
    if (!sn_jit_arithmetic_operand(t, at->b, &operands[0]) ||
        !sn_jit_arithmetic_operand(t, at->c, &operands[1])) {
        return false;
    }
    SnOp op = sn_element_wise_operation((SnTokenKind)at->d, sn_kind_is_scalar(operands[0].kind),
                                        sn_kind_is_scalar(operands[1].kind));
    if (op == SN_OP_NONE && at->d == SN_TOKEN_MTIMES) {
        return sn_jit_multiply(t, &operands[0], &operands[1], result);
    }
    return op != SN_OP_NONE && sn_jit_apply(t, op, operands, expected, result);
}

static SnNumbers transposed(const SnNumbers *value) {
    SnKind kind = value->kind;
    if (sn_kind_is_scalar(kind)) {
        return *value;
    }
    SnNumbers result = {.kind = sn_kind_matrix(kind.type, kind.columns, kind.rows)};
    for (int i = 0; i < sn_kind_count(kind); i++) {
        result.parts[i / kind.rows + i % kind.rows * kind.columns] = value->parts[i];
    }
    return result;
}

static bool unary(SnTranslator *t, SnKind expected, SnNumbers *result) {
    const SnInstruction *at = t->body->at;
    SnNumbers operand;
    if (at->d == SN_TOKEN_MINUS || at->d == SN_TOKEN_NOT) {
        SnOp op = at->d == SN_TOKEN_NOT ? SN_OP_NOT : SN_OP_UMINUS;
        return sn_jit_arithmetic_operand(t, at->b, &operand) &&
               sn_jit_apply(t, op, &operand, expected, result);
    }
    if (at->d == SN_TOKEN_PLUS || !sn_jit_operand(t, at->b, &operand)) {
        return false;
    }
    *result = transposed(&operand);
    return !sn_type_is_complex(operand.kind.type);
}

bool sn_jit_operator(SnTranslator *t) {
    const SnInstruction *at = t->body->at;
    SnKind expected = sn_jit_seen(t)->result;
    SnNumbers result;
    bool is_done = sn_is_unary(at) ? unary(t, expected, &result)
                                   : sn_is_binary(at) && sn_jit_binary(t, expected, &result);
    return is_done && sn_jit_assign(t, at->a, &result);
}
