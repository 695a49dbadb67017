/* Records element-wise operations, or runs them at once. */
#include "tensor/direct.h"

#include "tensor/facts.h"
#include "tensor/stacks.h"

/* Complex operands that may narrow are settled if that is cheap, or if it makes a difference. */
static SnStatus settle_operands(SnContext *cx, SnOp op, SnArray *const *operands, SnType target) {
    SnType types[SN_MAX_ARITY] = {0};
    bool may_narrow = false;
    for (int i = 0; i < SN_MAX_ARITY && operands[i]; i++) {
        if (operands[i]->head.unsettled && sn_node_at_hand(operands[i])) {
            SN_TRY(sn_array_settle(cx, operands[i]));
        }
        types[i] = operands[i]->head.type;
        may_narrow = may_narrow || (operands[i]->head.unsettled && sn_type_is_complex(types[i]));
    }
    if (!may_narrow) {
        return SN_OK;
    }
    SnSignature signature;
    SnFormula formula = {.code = (uint8_t)op, .operand_count = (uint8_t)sn_ops[op].arity};
    if (sn_formula_accepts(cx, formula, types, target, &signature) && !signature.minds_complex) {
        return SN_OK;
    }
    for (int i = 0; i < SN_MAX_ARITY && operands[i]; i++) {
        SN_TRY(sn_array_settle(cx, operands[i]));
    }
    return SN_OK;
}

static bool runs_directly(const SnContext *cx, SnArray *const *operands, int arity,
                          const SnShape *shape) {
    bool direct = sn_runs_at_once(cx, shape->count) ||
                  (cx->settings.eager && !sn_settings_name_gpu(&cx->settings));
    for (int i = 0; direct && i < arity; i++) {
        int64_t count = sn_array_count(operands[i]);
        direct = sn_node_at_hand(operands[i]) &&
                 (count == shape->count || count == 1 ||
                  (shape->count > 0 && sn_runs_at_once(cx, shape->count) &&
                   !sn_type_is_complex(operands[i]->head.type)));
    }
    return direct;
}

static SnArray *apply_directly(SnContext *cx, const SnOperation *operation, SnType target,
                               const SnShape *shape) {
    SnArray *operands[SN_MAX_ARITY] = {0};
    for (int i = 0; i < SN_MAX_ARITY && operation->operands[i]; i++) {
        SnArray *operand = operation->operands[i];
        bool expands = sn_array_count(operand) != shape->count && sn_array_count(operand) != 1;
        operands[i] = expands ? sn_array_tile(cx, operand, shape) : operand;
        if (!operands[i]) {
            return NULL;
        }
    }
    return sn_direct_apply(cx, operation->op, operands, target, shape);
}

/* It points to an operand's shape where it can, as shapes are large. */
static const SnShape *result_shape(SnContext *cx, SnArray *const *operands, int arity,
                                   SnShape *room) {
    const SnShape *shape = &operands[0]->head.shape;
    for (int i = 1; i < arity && shape; i++) {
        const SnShape *other = &operands[i]->head.shape;
        if (shape->count == 1) {
            shape = other;
        } else if (other->count != 1 && !sn_shape_equal(shape, other)) {
            shape = sn_shape_broadcast(cx, shape, other, room) == SN_OK ? room : NULL;
        }
    }
    return shape;
}

static SnArray *record(SnContext *cx, const SnOperation *operation, SnType target) {
    SnOp op = operation->op;
    SnArray *const *operands = operation->operands;
    int arity = operands[2] ? 3 : 1 + (operands[1] != NULL);
    SnShape expanded;
    const SnShape *shape = result_shape(cx, operands, arity, &expanded);
    if (!shape || settle_operands(cx, op, operands, target) != SN_OK) {
        return NULL;
    }
    /* No kernel will find that an operand has turned complex, which may be an error even so. */
    for (int i = 0; shape->count == 0 && i < arity; i++) {
        if (sn_array_settle(cx, operands[i]) != SN_OK) {
            return NULL;
        }
    }
    if (runs_directly(cx, operands, arity, shape)) {
        return apply_directly(cx, operation, target, shape);
    }
    SnArray *node = sn_node_new(cx, (SnFormula){.code = (uint8_t)op}, target, shape, 0);
    if (!node || sn_node_infer(cx, node, operands) != SN_OK) {
        return NULL;
    }
    return shape->count == 0 ? sn_array_zeros(cx, sn_array_class(node), shape)
                             : sn_node_submit(cx, node, operands);
}

SnArray *sn_array_apply(SnContext *cx, SnOp op, SnArray *const *operands) {
    int arity = sn_ops[op].arity;
    SnOperation operation = {
        op, {operands[0], arity > 1 ? operands[1] : NULL, arity > 2 ? operands[2] : NULL}};
    if (!operands[0] || (arity > 1 && !operands[1]) || (arity > 2 && !operands[2])) {
        return NULL;
    }
    SnArray *result = NULL;
    if (sn_operation_simplify(cx, &operation, &result) != SN_OK || result) {
        return result;
    }
    if (sn_stack_apply(cx, &operation, &result) != SN_OK || result) {
        return result;
    }
    return record(cx, &operation, SN_F64);
}

SnArray *sn_array_unary(SnContext *cx, SnOp op, SnArray *x) {
    return sn_array_apply(cx, op, (SnArray *[SN_MAX_ARITY]){x});
}

SnArray *sn_array_binary(SnContext *cx, SnOp op, SnArray *x, SnArray *y) {
    return sn_array_apply(cx, op, (SnArray *[SN_MAX_ARITY]){x, y});
}

SnArray *sn_array_where(SnContext *cx, SnArray *mask, SnArray *yes, SnArray *no) {
    return sn_array_apply(cx, SN_OP_WHERE, (SnArray *[SN_MAX_ARITY]){mask, yes, no});
}

SnArray *sn_array_cast(SnContext *cx, SnArray *array, SnType type) {
    type = sn_type_real(type);
    if (!array || sn_array_class(array) == type) {
        return sn_node_lend(cx, array);
    }
    bool is_lasting_complex = sn_type_is_complex(array->head.type) && !array->head.unsettled;
    if (is_lasting_complex && sn_type_is_float(type)) {
        SnArray *re = sn_array_cast(cx, sn_array_unary(cx, SN_OP_REAL, array), type);
        return sn_array_binary(cx, SN_OP_COMPLEX, re,
                               sn_array_cast(cx, sn_array_unary(cx, SN_OP_IMAG, array), type));
    }
    SnOperation cast = {SN_OP_CAST, {array, NULL, NULL}};
    return record(cx, &cast, type);
}

SnArray *sn_array_convert(SnContext *cx, SnArray *array, SnType type) {
    return !array || array->head.type == type
               ? sn_node_lend(cx, array)
               : record(cx, &(SnOperation){SN_OP_CONVERT, {array, NULL, NULL}}, type);
}
