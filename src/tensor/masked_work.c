#include "tensor/masked_work.h"

#include "tensor/facts.h"

#include <math.h>

bool sn_is_lazy_mask(const SnContext *cx, const SnArray *array) {
    return array->head.type == SN_BOOL && !cx->settings.eager &&
           !sn_runs_at_once(cx, sn_array_count(array));
}

static bool may_be_complex(const SnArray *array) {
    return sn_type_is_complex(array->head.type) || array->head.unsettled;
}

/* With every operand real, or else with all complex that may be. */
static bool find_signature(const SnMaskedWork *work, bool as_complex, SnSignature *signature) {
    SnType types[SN_MAX_ARITY] = {0};
    for (int i = 0; i < sn_ops[work->op].arity; i++) {
        SnType class = sn_array_class(work->operands[i]);
        types[i] = as_complex && may_be_complex(work->operands[i]) ? sn_type_complex(class) : class;
    }
    return sn_op_accepts(work->op, types, work->target, signature);
}

bool sn_masked_work_is_possible(const SnMaskedWork *work) {
    SnSignature signature;
    /* What `complex` gives would narrow when it is selected. */
    return work->op != SN_OP_COMPLEX && find_signature(work, false, &signature) &&
           !(signature.guard && signature.complaint);
}

/* NaN is real, and no guard that turns a value complex holds for it. */
static SnArray *muted(SnContext *cx, SnArray *mask, SnArray *array) {
    SnArray *not_a_number = sn_array_cast(cx, sn_array_number(cx, NAN), sn_array_class(array));
    return sn_array_where(cx, mask, array, not_a_number);
}

SnArray *sn_masked_work_do(SnContext *cx, const SnMaskedWork *work) {
    SnSignature signature;
    bool may_turn = find_signature(work, false, &signature) && signature.guard &&
                    !sn_op_stays_real(work->op, work->operands);
    bool minds_complex = !find_signature(work, true, &signature) || signature.minds_complex;
    SnArray *operands[SN_MAX_ARITY] = {0};
    for (int i = 0; i < sn_ops[work->op].arity; i++) {
        SnArray *operand = work->operands[i];
        bool matters = may_be_complex(operand) ? may_turn || minds_complex
                                               : may_turn && sn_type_is_float(operand->head.type);
        operands[i] =
            matters && sn_array_count(operand) > 1 ? muted(cx, work->mask, operand) : operand;
    }
    return work->op == SN_OP_CAST ? sn_array_cast(cx, operands[0], work->target)
                                  : sn_array_apply(cx, work->op, operands);
}
