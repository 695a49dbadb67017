#include "tensor/simplify.h"

#include "tensor/facts.h"

#include <math.h>

/* A range moved by a whole number is a range, and so can still index as a slice. */
static bool shifts_range(SnOp op, const SnArray *range, const SnArray *by, SnArguments *shifted) {
    const double exact_limit = 0x1p52;
    double shift = 0;
    if ((op != SN_OP_PLUS && op != SN_OP_MINUS) || !sn_node_is_range(range) || range->prefers_gpu ||
        by->head.type != SN_F64 || !sn_node_known_number(by, &shift)) {
        return false;
    }
    *shifted = range->arguments;
    shifted->numbers[0] += op == SN_OP_PLUS ? shift : -shift;
    double reach = fabs(range->arguments.numbers[0]) +
                   fabs(shifted->numbers[1]) * (double)sn_array_count(range);
    return shift == floor(shift) && reach + fabs(shift) < exact_limit;
}

static bool squares(SnOp op, SnArray *const *operands) {
    double exponent = 0;
    return op == SN_OP_POWER && sn_type_is_float(operands[0]->head.type) &&
           operands[1]->head.type == SN_F64 && sn_node_known_number(operands[1], &exponent) &&
           exponent == 2;
}

/* An integer array with a whole double that its class can hold is plain integer work, which is much
 * cheaper than going through doubles or, for 64 bits, through wider numbers. */
static SnArray *as_class_of(SnContext *cx, SnOp op, SnArray *scalar, const SnArray *integers) {
    SnType type = integers->head.type;
    bool is_wide = sn_type_size(type) == sizeof(int64_t);
    bool multiplies =
        op == SN_OP_TIMES || op == SN_OP_RDIVIDE || sn_ops[op].rule == SN_RULE_MODULUS;
    bool suits = op == SN_OP_PLUS || op == SN_OP_MINUS || (multiplies && is_wide) ||
                 sn_ops[op].rule == SN_RULE_EQUALITY || sn_ops[op].rule == SN_RULE_ORDER;
    double number = 0;
    if (!sn_type_is_integer(type) || !suits || scalar->head.type != SN_F64 ||
        sn_runs_at_once(cx, sn_array_count(integers)) || !sn_node_known_number(scalar, &number)) {
        return scalar;
    }
    double limit = ldexp(1, 8 * sn_types[type].size - 1);
    bool fits = number == floor(number) && number < limit &&
                (!signbit(number) || (sn_type_is_signed(type) && number < 0 && number > -limit));
    return fits ? sn_array_cast(cx, scalar, type) : scalar;
}

SnStatus sn_operation_simplify(SnContext *cx, SnOperation *operation, SnArray **result) {
    SnOp op = operation->op;
    SnArray **operands = operation->operands;
    bool keeps_reals = op == SN_OP_CONJ || op == SN_OP_REAL;
    if (keeps_reals && sn_type_is_float(operands[0]->head.type) && !operands[0]->head.unsettled) {
        *result = sn_node_lend(cx, operands[0]);
        return sn_status_of(cx, *result);
    }
    /* Only a floating type can turn complex. */
    bool is_text_or_truth = operands[0]->head.type == SN_CHAR || operands[0]->head.type == SN_BOOL;
    if (sn_ops[op].rule == SN_RULE_ANALYTIC && sn_ops[op].guard && is_text_or_truth) {
        operands[0] = sn_array_cast(cx, operands[0], SN_F64);
        return sn_status_of(cx, operands[0]);
    }
    if (sn_ops[op].arity != 2) {
        return SN_OK;
    }
    if (squares(op, operands)) {
        *operation = (SnOperation){SN_OP_TIMES, {operands[0], operands[0]}};
        return SN_OK;
    }
    for (int i = 0; i < 2; i++) {
        SnArguments range;
        if ((i == 0 || op == SN_OP_PLUS) &&
            shifts_range(op, operands[i], operands[1 - i], &range)) {
            sn_array_mark_consumed(cx, operands[i]);
            *result = sn_node_range(cx, range, &operands[i]->head.shape);
            return sn_status_of(cx, *result);
        }
        operands[i] = as_class_of(cx, op, operands[i], operands[1 - i]);
        SN_TRY(sn_status_of(cx, operands[i]));
    }
    return SN_OK;
}
