/* `x(m) = f(y(m), z(m))` without the size of the selections, which would end a kernel.
 *
 * A temporary of such a statement may hold a whole array and its mask in place of the selection.
 * Element-wise work on it is done on the whole array, and anything else first makes the selection.
 */
#include "vm/frame.h"

#include "tensor/masks.h"

enum {
    WHOLE,
    MASK,
    ITEM_COUNT
};

enum {
    MOST_OPERANDS = 2
};

static const SnObjectClass masked_class = {.name = "selection", .kind = SN_VALUE_OBJECT};

static SnValue *items_of(SnValue value) {
    SnObject *masked = sn_object_of(value, &masked_class);
    return masked ? masked->box.items : NULL;
}

static SnStatus store_masked(SnFrame *frame, SnValue whole, SnValue mask) {
    SnValue masked;
    SN_TRY(sn_object_new(frame->cx, &masked_class, sizeof(SnObject), ITEM_COUNT, &masked));
    masked.as.box->items[WHOLE] = sn_value_retain(whole);
    masked.as.box->items[MASK] = sn_value_retain(mask);
    return sn_frame_store(frame, frame->at->a, masked);
}

static SnStatus make_selection(SnFrame *frame, int32_t index) {
    const SnValue *items = items_of(frame->registers[index]);
    SnValue selection;
    if (!items) {
        return SN_OK;
    }
    SN_TRY(sn_value_index(frame->cx, items[WHOLE], &items[MASK], 1, &selection));
    return sn_frame_store(frame, index, selection);
}

/* The lone subscript of frame->at, if that is a mask for which work is recorded. */
static const SnValue *find_mask(const SnFrame *frame) {
    const SnChain *chain = frame->at->chain;
    const SnValue *mask =
        chain->operand_count == 1 ? sn_frame_value(frame, chain->operands->index) : NULL;
    bool suits = mask && mask->kind == SN_VALUE_ARRAY && sn_is_lazy_mask(frame->cx, mask->as.array);
    return suits ? mask : NULL;
}

/* The array that frame->at subscripts, in a variable or its fields, if it has the mask's shape. */
static const SnValue *find_whole(const SnFrame *frame, int32_t variable, SnValue mask) {
    const SnChain *chain = frame->at->chain;
    SnValue *value = sn_frame_value(frame, variable);
    for (int32_t i = 0; value && i + 1 < chain->step_count; i++) {
        bool is_record = value->kind == SN_VALUE_STRUCT && sn_value_count(*value) == 1;
        int64_t field = is_record ? sn_struct_find(*value, chain->steps[i].field) : -1;
        value = field < 0 ? NULL : &sn_container_items(*value)[field];
    }
    bool fits = value && value->kind == SN_VALUE_ARRAY &&
                sn_shape_equal(sn_value_shape(*value), sn_value_shape(mask));
    return fits ? value : NULL;
}

/* Element-wise work. */

typedef struct Work {
    int32_t registers[MOST_OPERANDS];
    int count;
} Work;

static Work work_of(const SnInstruction *at) {
    if (at->chain) {
        return (Work){{at->c, at->d}, at->chain->operand_count};
    }
    bool is_unary = at->opcode == SN_OPCODE_UNARY || at->opcode == SN_OPCODE_NEGATE ||
                    at->opcode == SN_OPCODE_NOT;
    return (Work){{at->b, at->c}, is_unary ? 1 : 2};
}

/* The mask of the operands, if each is a selection by that mask or a number. */
static const SnValue *common_mask(const SnFrame *frame, Work work) {
    const SnValue *mask = NULL;
    for (int i = 0; i < work.count; i++) {
        SnValue operand = *sn_frame_value(frame, work.registers[i]);
        const SnValue *items = items_of(operand);
        mask = items && !mask ? &items[MASK] : mask;
        if (items ? !sn_masks_are_alike(mask->as.array, items[MASK].as.array)
                  : !sn_value_is_array(operand) || sn_value_count(operand) != 1) {
            return NULL;
        }
    }
    return mask;
}

static SnStatus find_operation(SnFrame *frame, Work work, SnOp *op) {
    const SnInstruction *at = frame->at;
    *op = SN_OP_NONE;
    if (at->chain && sn_frame_value(frame, at->b)->kind == SN_VALUE_NONE) {
        const SnFunction *function = sn_frame_function(frame, at->b);
        SN_TRY(sn_status_of(frame->cx, function));
        *op = sn_ops[function->math.op].arity == work.count ? function->math.op : SN_OP_NONE;
    } else if (!at->chain && work.count == 2) {
        *op = sn_element_wise_operation((SnTokenKind)at->d, !items_of(frame->registers[at->b]),
                                        !items_of(frame->registers[at->c]));
    } else if (at->opcode == SN_OPCODE_NEGATE || at->opcode == SN_OPCODE_NOT) {
        *op = at->opcode == SN_OPCODE_NOT ? SN_OP_NOT : SN_OP_UMINUS;
    }
    return SN_OK;
}

/* Leaves `result` NULL if the work needs the selections. */
static SnStatus work_on_wholes(SnFrame *frame, Work work, SnArray *mask, SnArray **result) {
    SnContext *cx = frame->cx;
    SnMaskedWork masked = {.mask = mask, .target = SN_F64};
    SN_TRY(find_operation(frame, work, &masked.op));
    for (int i = 0; i < work.count; i++) {
        SnValue operand = *sn_frame_value(frame, work.registers[i]);
        masked.operands[i] =
            sn_value_array(cx, items_of(operand) ? items_of(operand)[WHOLE] : operand);
        SN_TRY(sn_status_of(cx, masked.operands[i]));
    }
    if (masked.op == SN_OP_NONE || !sn_masked_work_is_possible(&masked)) {
        return SN_OK;
    }
    *result = sn_masked_work_do(cx, &masked);
    return sn_status_of(cx, *result);
}

static SnStatus compute(SnFrame *frame, SnStepFunction *plainly) {
    Work work = work_of(frame->at);
    const SnValue *mask = common_mask(frame, work);
    SnArray *whole = NULL;
    SN_TRY(mask ? work_on_wholes(frame, work, mask->as.array, &whole) : SN_OK);
    if (!whole) {
        for (int i = 0; i < work.count; i++) {
            SN_TRY(make_selection(frame, work.registers[i]));
        }
        return plainly(frame);
    }
    SN_TRY(store_masked(frame, (SnValue){.kind = SN_VALUE_ARRAY, .as.array = whole}, *mask));
    return frame->at->chain ? sn_step_drop(frame) : SN_OK;
}

static SnStatus read_or_call(SnFrame *frame) {
    const SnValue *mask = find_mask(frame);
    const SnValue *whole = mask ? find_whole(frame, frame->at->b, *mask) : NULL;
    if (!whole) {
        return compute(frame, sn_step_read);
    }
    SN_TRY(store_masked(frame, *whole, *mask));
    return sn_step_drop(frame);
}

/* Assignment. */

static SnStatus write_everywhere(SnFrame *frame, SnOperands *operands) {
    sn_value_store(frame->cx, &operands->values[0], SN_COLON);
    return sn_frame_write(frame, operands);
}

/* The array that frame->at assigns to, if that is under the same mask. */
static const SnValue *find_target(const SnFrame *frame, SnValue mask) {
    const SnValue *subscript = find_mask(frame);
    bool is_same = subscript && sn_masks_are_alike(subscript->as.array, mask.as.array);
    return is_same ? find_whole(frame, frame->at->a, mask) : NULL;
}

static SnStatus assign_selection(SnFrame *frame) {
    SN_TRY(make_selection(frame, frame->at->b));
    return sn_step_write(frame);
}

static SnStatus assign(SnFrame *frame) {
    SnContext *cx = frame->cx;
    const SnValue *items = items_of(frame->registers[frame->at->b]);
    const SnValue *target = items ? find_target(frame, items[MASK]) : NULL;
    if (!target) {
        return assign_selection(frame);
    }
    SnArray *mask = items[MASK].as.array;
    SnMaskedWork cast = {SN_OP_CAST, {items[WHOLE].as.array}, mask, sn_value_class(*target)};
    if (!sn_masked_work_is_possible(&cast)) {
        return assign_selection(frame);
    }
    SnValue merged;
    SnArray *array = sn_array_where(cx, mask, sn_masked_work_do(cx, &cast), target->as.array);
    SN_TRY(sn_value_from_array(cx, array, &merged));
    SN_TRY(sn_frame_store(frame, frame->at->b, merged));
    return sn_frame_with_operands(frame, write_everywhere);
}

SnStatus sn_step_under_mask(SnFrame *frame, SnStepFunction *plainly) {
    if (plainly == sn_step_write) {
        return assign(frame);
    }
    return plainly == sn_step_read ? read_or_call(frame) : compute(frame, plainly);
}
