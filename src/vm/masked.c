/* `x(m) = f(y(m), z(m))` without the size of the selections, which would end a kernel.
 *
 * A temporary of such a statement may hold a whole array and its mask in place of the selection.
 * Element-wise work on it is done on the whole array, and anything else first makes the selection.
 */
#include "vm/masked_part.h"

#include "tensor/masked_work.h"

enum {
    WHOLE,
    MASK,
    ITEM_COUNT
};

enum {
    MOST_OPERANDS = 2
};

typedef struct Masked {
    SnObject object;
    int dim; /* as in SnMaskedPart */
} Masked;

static const SnObjectClass masked_class = {.name = "selection", .kind = SN_VALUE_OBJECT};

static bool find_part(SnValue value, SnMaskedPart *part) {
    const Masked *masked = (Masked *)sn_object_of(value, &masked_class);
    if (masked) {
        const SnValue *items = masked->object.box.items;
        *part = (SnMaskedPart){items[WHOLE].as.array, items[MASK].as.array, masked->dim};
    }
    return masked != NULL;
}

static SnValue borrowed(SnArray *array) {
    return (SnValue){.kind = SN_VALUE_ARRAY, .as.array = array};
}

static SnStatus store_part(SnFrame *frame, SnMaskedPart part) {
    SnValue masked;
    SN_TRY(sn_object_new(frame->cx, &masked_class, sizeof(Masked), ITEM_COUNT, &masked));
    masked.as.box->items[WHOLE] = sn_value_retain(borrowed(part.whole));
    masked.as.box->items[MASK] = sn_value_retain(borrowed(part.mask));
    ((Masked *)masked.as.object)->dim = part.dim;
    SN_TRY(sn_frame_store(frame, frame->at->a, masked));
    return frame->at->chain ? sn_step_drop(frame) : SN_OK;
}

static SnStatus make_selection(SnFrame *frame, int32_t index) {
    SnMaskedPart part;
    if (!find_part(frame->registers[index], &part)) {
        return SN_OK;
    }
    SnValue subscripts[SN_MAX_RANK];
    int count = part.dim == SN_EVERY_DIM ? 1 : sn_array_shape(part.whole)->rank;
    for (int dim = 0; dim < count; dim++) {
        subscripts[dim] = count == 1 || dim == part.dim ? borrowed(part.mask) : SN_COLON;
    }
    SnValue selection;
    SN_TRY(sn_value_index(frame->cx, borrowed(part.whole), subscripts, count, &selection));
    return sn_frame_store(frame, index, selection);
}

/* Element-wise work. */

typedef struct Work {
    int32_t registers[MOST_OPERANDS];
    int count;
    SnValue operands[MOST_OPERANDS]; /* with the whole array for a selection */
    SnMaskedPart first;              /* of the selections among them */
} Work;

static Work work_of(const SnInstruction *at) {
    if (at->chain) {
        int count = at->chain->operand_count;
        return (Work){{at->c, at->d}, .count = count <= MOST_OPERANDS ? count : 0};
    }
    bool is_unary = at->opcode == SN_OPCODE_UNARY || at->opcode == SN_OPCODE_NEGATE ||
                    at->opcode == SN_OPCODE_NOT;
    return (Work){{at->b, at->c}, .count = is_unary ? 1 : 2};
}

/* False unless each operand is a selection by one mask, or expands to any such selection. */
static bool gather_wholes(const SnFrame *frame, Work *work) {
    for (int i = 0; i < work->count && !work->first.whole; i++) {
        find_part(frame->registers[work->registers[i]], &work->first);
    }
    bool suits = work->first.whole != NULL;
    for (int i = 0; suits && i < work->count; i++) {
        SnMaskedPart part;
        SnValue operand = *sn_frame_value(frame, work->registers[i]);
        bool is_selection = find_part(operand, &part);
        work->operands[i] = is_selection ? borrowed(part.whole) : operand;
        suits = is_selection ? sn_parts_go_together(work->first, part)
                             : sn_expands_to_part(operand, work->first);
    }
    return suits;
}

static SnStatus find_operation(SnFrame *frame, const Work *work, SnOp *op) {
    const SnInstruction *at = frame->at;
    if (at->chain && sn_frame_value(frame, at->b)->kind == SN_VALUE_NONE) {
        const SnFunction *function = sn_frame_function(frame, at->b);
        SN_TRY(sn_status_of(frame->cx, function));
        *op = sn_ops[function->math.op].arity == work->count ? function->math.op : SN_OP_NONE;
    } else if (!at->chain && work->count == 2) {
        *op = sn_element_wise_operation((SnTokenKind)at->d, sn_value_count(work->operands[0]) == 1,
                                        sn_value_count(work->operands[1]) == 1);
    } else if (at->opcode == SN_OPCODE_NEGATE || at->opcode == SN_OPCODE_NOT) {
        *op = at->opcode == SN_OPCODE_NOT ? SN_OP_NOT : SN_OP_UMINUS;
    }
    return SN_OK;
}

/* Leaves `result` NULL if the work needs the selections. */
static SnStatus work_on_wholes(SnFrame *frame, const Work *work, SnArray **result) {
    SnContext *cx = frame->cx;
    SnMaskedWork masked = {.op = SN_OP_NONE, .target = SN_F64};
    SN_TRY(find_operation(frame, work, &masked.op));
    for (int i = 0; i < work->count; i++) {
        masked.operands[i] = sn_value_array(cx, work->operands[i]);
        SN_TRY(sn_status_of(cx, masked.operands[i]));
    }
    if (masked.op == SN_OP_NONE || !sn_masked_work_is_possible(&masked)) {
        return SN_OK;
    }
    masked.mask = sn_part_mask(cx, work->first);
    *result = masked.mask ? sn_masked_work_do(cx, &masked) : NULL;
    return sn_status_of(cx, *result);
}

static SnStatus compute(SnFrame *frame, SnStepFunction *plainly) {
    Work work = work_of(frame->at);
    SnArray *whole = NULL;
    SN_TRY(gather_wholes(frame, &work) ? work_on_wholes(frame, &work, &whole) : SN_OK);
    if (whole) {
        return store_part(frame, (SnMaskedPart){whole, work.first.mask, work.first.dim});
    }
    for (int i = 0; i < work.count; i++) {
        SN_TRY(make_selection(frame, work.registers[i]));
    }
    return plainly(frame);
}

static SnStatus read_or_call(SnFrame *frame) {
    SnMaskedPart part = {0};
    SN_TRY(sn_frame_find_part(frame, frame->at->b, &part));
    return part.whole ? store_part(frame, part) : compute(frame, sn_step_read);
}

/* Assignment. */

static SnStatus write_without_mask(SnFrame *frame, SnOperands *operands) {
    for (int i = 0; i < operands->count; i++) {
        if (operands->values[i].kind == SN_VALUE_ARRAY) {
            sn_value_store(frame->cx, &operands->values[i], SN_COLON);
        }
    }
    return sn_frame_write(frame, operands);
}

/* Leaves `merged` alone if the assignment needs the selection. */
static SnStatus merge(SnFrame *frame, SnMaskedPart value, SnValue *merged) {
    SnContext *cx = frame->cx;
    SnMaskedPart target = {0};
    SN_TRY(sn_frame_find_part(frame, frame->at->a, &target));
    if (!target.whole || !sn_parts_go_together(target, value) ||
        !sn_shape_equal(sn_array_shape(target.whole), sn_array_shape(value.whole))) {
        return SN_OK;
    }
    SnMaskedWork cast = {
        SN_OP_CAST, {value.whole}, sn_part_mask(cx, value), sn_array_class(target.whole)};
    SN_TRY(sn_status_of(cx, cast.mask));
    if (!sn_masked_work_is_possible(&cast)) {
        return SN_OK;
    }
    SnArray *whole = sn_array_where(cx, cast.mask, sn_masked_work_do(cx, &cast), target.whole);
    return sn_value_from_array(cx, whole, merged);
}

static SnStatus assign(SnFrame *frame) {
    int32_t source = frame->at->b;
    SnMaskedPart value;
    SnValue merged = SN_NO_VALUE;
    if (find_part(frame->registers[source], &value)) {
        /* What the scope holds of the target would keep it from being written in place. */
        SnScope scope = sn_scope_open(frame->cx);
        SN_TRY(sn_scope_leave(frame->cx, scope, merge(frame, value, &merged)));
    }
    if (merged.kind == SN_VALUE_NONE) {
        SN_TRY(make_selection(frame, source));
        return sn_step_write(frame);
    }
    SN_TRY(sn_frame_store(frame, source, merged));
    return sn_frame_with_operands(frame, write_without_mask);
}

SnStatus sn_step_under_mask(SnFrame *frame, SnStepFunction *plainly) {
    if (plainly == sn_step_write) {
        return assign(frame);
    }
    return plainly == sn_step_read ? read_or_call(frame) : compute(frame, plainly);
}
