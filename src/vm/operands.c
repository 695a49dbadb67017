/* Gathers the operands of a chain into the arguments of a call or the subscripts of a path. */
#include "vm/classes/instance.h"
#include "vm/frame.h"

#include <string.h>

static SnStatus make_room(SnContext *cx, SnOperands *operands, int64_t extra) {
    int64_t capacity = operands->capacity + SN_MAX(operands->capacity, extra);
    if (capacity > INT32_MAX) {
        return sn_fail_memory(cx);
    }
    SnValue *values = sn_scratch(cx, (size_t)capacity, sizeof *values);
    if (!values) {
        return SN_ERROR_MEMORY;
    }
    operands->values = memcpy(values, operands->values, (size_t)operands->count * sizeof *values);
    operands->capacity = (int)capacity;
    return SN_OK;
}

static SnStatus reserve(SnContext *cx, SnOperands *operands, int64_t extra) {
    return extra > operands->capacity - operands->count ? make_room(cx, operands, extra) : SN_OK;
}

static SnStatus gather_other(SnFrame *frame, SnOperand operand, SnOperands *operands) {
    const SnObject *list = sn_object_of(frame->registers[operand.index], &sn_comma_list_class);
    SnValue value;
    SN_TRY(list ? SN_OK : sn_frame_other_operand(frame, operand.index, &value));
    const SnValue *values = list ? list->box.items : &value;
    int64_t count = list ? list->box.count : 1;
    SN_TRY(reserve(frame->cx, operands, count));
    for (int64_t i = 0; i < count; i++) {
        operands->values[operands->count++] = sn_value_retain(values[i]);
    }
    if (operand.dies) {
        sn_frame_drop(frame, operand.index);
    }
    return SN_OK;
}

static SnStatus gather_run(SnFrame *frame, const SnOperand *run, int32_t count,
                           SnOperands *operands) {
    for (int32_t i = 0; i < count; i++) {
        if (sn_is_plain(&frame->registers[run[i].index])) {
            SN_TRY(reserve(frame->cx, operands, 1));
            operands->values[operands->count++] = sn_frame_take(frame, run[i]);
        } else {
            SN_TRY(gather_other(frame, run[i], operands));
        }
    }
    return SN_OK;
}

/* As a table does, in `T.(2)`. */
static bool takes_numbered_field(const SnFrame *frame) {
    const SnInstruction *at = frame->at;
    bool changes = at->opcode == SN_OPCODE_WRITE || at->opcode == SN_OPCODE_DELETE;
    const SnClass *class = sn_class_of(*sn_frame_value(frame, changes ? at->a : at->b));
    return class && (changes ? class->subsasgn : class->subsref);
}

static SnStatus name_dynamic_field(const SnFrame *frame, SnAccess *access) {
    SnContext *cx = frame->cx;
    if (access->count == 1 && sn_value_is_double(access->subscripts[0]) &&
        takes_numbered_field(frame)) {
        access->field = "";
        return SN_OK;
    }
    if (access->count != 1 || !sn_value_is_text(access->subscripts[0])) {
        return sn_fail(cx, "MATLAB:mustBeFieldName",
                       "Argument to dynamic structure reference must evaluate to a valid field "
                       "name.");
    }
    access->field = sn_value_text(cx, access->subscripts[0]);
    access->count = 0;
    return sn_status_of(cx, access->field);
}

static SnAccessKind access_kind(SnNodeKind kind) {
    if (kind == SN_NODE_PARENS) {
        return SN_ACCESS_PARENTHESES;
    }
    return kind == SN_NODE_BRACES ? SN_ACCESS_BRACES : SN_ACCESS_FIELD;
}

static SnStatus gather_steps(SnFrame *frame, const SnChain *chain, SnOperands *operands) {
    if (operands->depth > SN_FEW_STEPS) {
        operands->steps = sn_scratch(frame->cx, (size_t)operands->depth, sizeof(SnAccess));
    }
    if (!operands->steps) {
        return SN_ERROR_MEMORY;
    }
    const SnOperand *run = chain->operands;
    for (int i = 0; i < operands->depth; i++) {
        const SnStep *step = &chain->steps[i];
        int before = operands->count;
        SN_TRY(gather_run(frame, run, step->count, operands));
        run += step->count;
        operands->steps[i] =
            (SnAccess){access_kind(step->kind), operands->count - before, .field = step->field};
    }
    /* Only now have the values stopped moving. */
    const SnValue *subscripts = operands->values;
    for (int i = 0; i < operands->depth; i++) {
        operands->steps[i].subscripts = subscripts;
        subscripts += operands->steps[i].count;
        if (chain->steps[i].kind == SN_NODE_DYNAMIC_FIELD) {
            SN_TRY(name_dynamic_field(frame, &operands->steps[i]));
        }
    }
    return SN_OK;
}

SnStatus sn_frame_with_operands(SnFrame *frame, SnOperandUser *user) {
    const SnChain *chain = frame->at->chain;
    SnOperands operands;
    operands.values = operands.few_values;
    operands.count = 0;
    operands.capacity = SN_FEW_OPERANDS;
    operands.steps = operands.few_steps;
    operands.depth = chain->step_count;
    SnStatus status = chain->step_count > 0
                          ? gather_steps(frame, chain, &operands)
                          : gather_run(frame, chain->operands, chain->operand_count, &operands);
    if (status == SN_OK) {
        status = user(frame, &operands);
    }
    for (int i = 0; i < operands.count; i++) {
        sn_value_release(frame->cx, operands.values[i]);
    }
    return status;
}
