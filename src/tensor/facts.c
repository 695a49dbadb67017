#include "tensor/facts.h"

#include <math.h>
#include <string.h>

enum {
    COMPARED_DEPTH = 6,
    LARGEST_BAKED_EXPONENT = 16
};

SnStatus sn_formula_signature(SnContext *cx, SnFormula formula, const SnType *operands, SnType type,
                              SnSignature *signature) {
    SnType types[SN_MAX_ARITY] = {0};
    for (int i = 0; i < formula.operand_count; i++) {
        bool widens = formula.complex_operands >> i & 1 && sn_type_is_float(operands[i]);
        types[i] = widens ? sn_type_complex(operands[i]) : operands[i];
    }
    bool stays_complex = formula.code == SN_OP_CAST && sn_type_is_complex(types[0]) &&
                         sn_type_is_float(sn_type_real(type));
    return sn_op_signature(cx, (SnOp)formula.code, types,
                           stays_complex ? sn_type_complex(type) : type, signature);
}

bool sn_formula_accepts(SnContext *cx, SnFormula formula, const SnType *operands, SnType type,
                        SnSignature *signature) {
    SnError standing = sn_error_take(cx);
    SnStatus status = sn_formula_signature(cx, formula, operands, type, signature);
    sn_error_restore(cx, standing);
    return status == SN_OK;
}

SnStatus sn_formula_turn(SnContext *cx, SnFormula *formula, const SnType *operands, SnType type,
                         SnSignature *signature) {
    SN_TRY(sn_formula_signature(cx, *formula, operands, type, signature));
    if (signature->complaint) {
        return sn_fail(cx, signature->complaint_identifier, "%s", signature->complaint);
    }
    formula->complex_operands = (uint8_t)((1 << formula->operand_count) - 1);
    formula->guarded = false;
    return sn_formula_signature(cx, *formula, operands, type, signature);
}

bool sn_node_known_number(const SnArray *array, double *number) {
    if (!sn_node_is_scalar(array) || sn_type_is_complex(array->head.type)) {
        return false;
    }
    *number = sn_scalar_to_f64(sn_scalar_load(array->head.type, array->head.buffer->host, 0));
    return true;
}

static bool is_nonnegative(const SnArray *array) {
    SnType type = array->head.type;
    double number = 0;
    if (sn_node_known_number(array, &number)) {
        return !signbit(number);
    }
    bool is_unsigned = !sn_type_is_signed(type) && !sn_type_is_float(sn_type_real(type));
    return is_unsigned || array->nonnegative;
}

/* It speaks of real values only: if a guard holds, all that follows is inferred again. */
static bool gives_nonnegative(SnOp op, SnArray *const *operands) {
    switch (op) {
    case SN_OP_ABS:
    case SN_OP_EXP:
    case SN_OP_COSH:
    case SN_OP_HYPOT:
    case SN_OP_SQRT:
        return true;
    case SN_OP_TIMES:
        return operands[0] == operands[1] ||
               (is_nonnegative(operands[0]) && is_nonnegative(operands[1]));
    case SN_OP_PLUS:
    case SN_OP_MIN:
        return is_nonnegative(operands[0]) && is_nonnegative(operands[1]);
    case SN_OP_MAX: {
        double bound = 0;
        return (sn_node_known_number(operands[0], &bound) ||
                sn_node_known_number(operands[1], &bound)) &&
               bound >= 0;
    }
    case SN_OP_RDIVIDE: {
        double divisor = 0;
        return is_nonnegative(operands[0]) && sn_node_known_number(operands[1], &divisor) &&
               divisor > 0;
    }
    case SN_OP_CAST:
        return is_nonnegative(operands[0]);
    default:
        return false;
    }
}

bool sn_op_stays_real(SnOp op, SnArray *const *operands) {
    double exponent = 0;
    if (op == SN_OP_POWER && sn_node_known_number(operands[1], &exponent) &&
        exponent == floor(exponent)) {
        return true;
    }
    bool turns_below_zero = op == SN_OP_SQRT || op == SN_OP_POWER || op == SN_OP_LOG ||
                            op == SN_OP_LOG2 || op == SN_OP_LOG10 || op == SN_OP_LOG1P;
    return turns_below_zero && is_nonnegative(operands[0]);
}

int8_t sn_twice_exponent(double exponent) {
    /* As a single too, in case that is what the base makes of it. */
    float rounded = (float)exponent;
    if (2 * rounded != floorf(2 * rounded) && !isnan(exponent)) {
        return SN_FRACTIONAL_EXPONENT;
    }
    bool is_small_integer = exponent == floor(exponent) && fabs(exponent) <= LARGEST_BAKED_EXPONENT;
    return (int8_t)(is_small_integer || fabs(exponent) == 0.5 || fabs(exponent) == 1.5
                        ? 2 * exponent
                        : 0);
}

static int8_t baked_exponent(SnOp op, SnArray *const *operands) {
    double exponent = 0;
    bool is_known = op == SN_OP_POWER && sn_node_known_number(operands[1], &exponent);
    return (int8_t)(is_known ? sn_twice_exponent(exponent) : 0);
}

/* What the operation does if operands that are real now turn out complex. */
static void foresee_turning(SnContext *cx, SnArray *node, SnFormula formula, const SnType *types) {
    SnSignature turned;
    if (!sn_formula_accepts(cx, formula, types, node->head.type, &turned)) {
        node->fallible = true;
    } else {
        node->may_turn = node->may_turn || sn_type_is_complex(turned.result);
    }
}

/* Sets the node's formula and type. `*signature` is that for the operands as they are now. */
static SnStatus infer_type(SnContext *cx, SnArray *node, SnArray *const *operands,
                           SnSignature *signature) {
    SnOp op = (SnOp)node->formula.code;
    SnFormula formula = {
        .kind = SN_NODE_APPLY, .code = (uint8_t)op, .operand_count = (uint8_t)sn_ops[op].arity};
    SnType types[SN_MAX_ARITY] = {0};
    for (int i = 0; i < formula.operand_count; i++) {
        types[i] = operands[i]->head.type;
        formula.complex_operands |= (uint8_t)(sn_type_is_complex(types[i]) << i);
    }
    SN_TRY(sn_formula_signature(cx, formula, types, sn_type_real(node->head.type), signature));
    formula.guarded = signature->guard && (signature->complaint || !sn_op_stays_real(op, operands));
    formula.twice_exponent = baked_exponent(op, operands);
    formula.operand_count = node->formula.operand_count;
    node->formula = formula;
    node->head.type = signature->result;
    node->head.unsettled = sn_type_is_complex(signature->result) && op != SN_OP_COMPLEX;
    return SN_OK;
}

SnStatus sn_node_retype(SnContext *cx, SnArray *node) {
    SnSignature signature;
    return infer_type(cx, node, node->operands, &signature);
}

SnStatus sn_node_infer(SnContext *cx, SnArray *node, SnArray *const *operands) {
    SnSignature signature;
    SN_TRY(infer_type(cx, node, operands, &signature));
    SnFormula turned = node->formula;
    turned.operand_count = (uint8_t)sn_ops[turned.code].arity;
    SnType types[SN_MAX_ARITY] = {0};
    for (int i = 0; i < turned.operand_count; i++) {
        types[i] = operands[i]->head.type;
        turned.complex_operands |= (uint8_t)(operands[i]->may_turn << i);
    }
    node->fallible = turned.guarded && signature.complaint;
    node->may_turn = turned.guarded && !signature.complaint;
    if (turned.complex_operands != node->formula.complex_operands) {
        foresee_turning(cx, node, turned, types);
    }
    bool is_real = !sn_type_is_complex(node->head.type);
    node->may_turn = node->may_turn && is_real;
    node->head.unsettled = node->head.unsettled || node->may_turn;
    node->nonnegative = is_real && gives_nonnegative((SnOp)turned.code, operands);
    return SN_OK;
}

static bool are_alike(const SnArray *a, const SnArray *b, int depth) {
    if (a == b) {
        return true;
    }
    if (a->head.type != b->head.type || !sn_shape_equal(&a->head.shape, &b->head.shape)) {
        return false;
    }
    if (sn_node_is_scalar(a) && sn_node_is_scalar(b)) {
        return memcmp(a->head.buffer->host, b->head.buffer->host, sn_type_size(a->head.type)) == 0;
    }
    bool is_pure = a->formula.kind == SN_NODE_APPLY || a->formula.kind == SN_NODE_VIEW;
    if (depth == 0 || !is_pure || memcmp(&a->formula, &b->formula, sizeof a->formula) != 0 ||
        a->map_count != b->map_count ||
        memcmp(a->maps, b->maps, (size_t)a->map_count * sizeof *a->maps) != 0) {
        return false;
    }
    for (int i = 0; i < a->formula.operand_count; i++) {
        if (!are_alike(a->operands[i], b->operands[i], depth - 1)) {
            return false;
        }
    }
    return true;
}

bool sn_arrays_are_alike(const SnArray *a, const SnArray *b) {
    return are_alike(a, b, COMPARED_DEPTH);
}
