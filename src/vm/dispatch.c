/* The interpreter's loop. Each opcode has its own copy of the code that tries its quick path and
 * jumps to the next, so that the processor predicts those jumps separately. */
#include "vm/quick_steps.h"

QUICK bool quick_arithmetic(SnOpcode opcode, SnValue *registers, const SnInstruction *at) {
    SnValue *result = &registers[at->a];
    double x = 0;
    double y = 0;
    if (!get_number(&registers[at->b], &x) || !get_number(&registers[at->c], &y)) {
        return false;
    }
    switch (opcode) {
#define X(name, symbol, ...) \
    case SN_OPCODE_##name:   \
        return set_logical(result, x symbol y);
        SN_COMPARISONS(X, )
#undef X
    case SN_OPCODE_ADD:
        return set_double(result, x + y);
    case SN_OPCODE_SUBTRACT:
        return set_double(result, x - y);
    case SN_OPCODE_MULTIPLY:
        return set_double(result, x * y);
    default:
        return set_double(result, x / y);
    }
}

QUICK bool quick_logic(SnOpcode opcode, SnValue *registers, const SnInstruction *at) {
    bool x = false;
    bool y = false;
    if (!get_truth(&registers[at->b], &x)) {
        return false;
    }
    if (opcode == SN_OPCODE_NOT) {
        return set_logical(&registers[at->a], !x);
    }
    return get_truth(&registers[at->c], &y) &&
           set_logical(&registers[at->a], opcode == SN_OPCODE_AND ? x && y : x || y);
}

QUICK bool quick_drop(SnFrame *frame, const SnInstruction *at) {
    for (int32_t i = 0; i < at->chain->operand_count; i++) {
        sn_frame_drop(frame, at->chain->operands[i].index);
    }
    return true;
}

QUICK bool is_shared(const SnValue *variable) {
    return sn_object_of(*variable, &sn_shared_class) != NULL;
}

/* For instructions that never jump. */
QUICK bool quick_step(SnOpcode opcode, SnFrame *frame, SnValue *registers,
                      const SnInstruction *at) {
    switch (opcode) {
#define X(name, ...) case SN_OPCODE_##name:
        SN_COMPARISONS(X, )
#undef X
    case SN_OPCODE_ADD:
    case SN_OPCODE_SUBTRACT:
    case SN_OPCODE_MULTIPLY:
    case SN_OPCODE_DIVIDE:
        return quick_arithmetic(opcode, registers, at);
    case SN_OPCODE_AND:
    case SN_OPCODE_OR:
    case SN_OPCODE_NOT:
        return quick_logic(opcode, registers, at);
    case SN_OPCODE_POWER:
        return apply_binary(&frame->vm->power, &registers[at->b], &registers[at->c],
                            &registers[at->a]);
    case SN_OPCODE_NEGATE:
        return is_double(&registers[at->b]) &&
               set_double(&registers[at->a], -registers[at->b].as.f64);
    case SN_OPCODE_MOVE:
        return copy_scalar(&registers[at->a], &registers[at->b]);
    case SN_OPCODE_LOGICAL:
        return set_logical(&registers[at->a], at->d);
    case SN_OPCODE_INDEX_1:
    case SN_OPCODE_INDEX_2:
        return quick_index(frame, registers, at, opcode == SN_OPCODE_INDEX_1 ? 1 : 2) ||
               (is_shared(&registers[at->b]) && sn_quick_read(frame, at));
    case SN_OPCODE_STORE_1:
    case SN_OPCODE_STORE_2:
        return quick_store(frame, registers, at, opcode == SN_OPCODE_STORE_1 ? 1 : 2) ||
               (opcode == SN_OPCODE_STORE_1 && quick_append(frame, at)) ||
               (is_shared(&registers[at->a]) && sn_quick_write(frame, at));
    case SN_OPCODE_LAST:
        return quick_last(registers, at);
    case SN_OPCODE_INDEX:
        return sn_quick_read(frame, at);
    case SN_OPCODE_WRITE:
        return sn_quick_write(frame, at);
    case SN_OPCODE_CALL_0:
        return copy_scalar(&registers[at->a], &callee(frame, registers, at)->constant);
    case SN_OPCODE_CALL_1:
        return apply_unary(&callee(frame, registers, at)->math, &registers[at->c],
                           &registers[at->a]);
    case SN_OPCODE_CALL_2:
        return apply_binary(&callee(frame, registers, at)->math, &registers[at->c],
                            &registers[at->d], &registers[at->a]);
    case SN_OPCODE_DROP:
        return quick_drop(frame, at);
    case SN_OPCODE_FOR_RANGE:
        return quick_for_range(registers, at);
    default:
        return false;
    }
}

QUICK const SnInstruction *branch(const SnInstruction *at, bool truth) {
    return truth == (at->flags & SN_JUMPS_IF_TRUE) ? at + at->jump : at + 1;
}

/* The next instruction, or NULL if this one needs its general step. */
QUICK const SnInstruction *quick(SnOpcode opcode, SnFrame *frame, SnValue *registers,
                                 const SnInstruction *at) {
    double x = 0;
    double y = 0;
    bool truth = false;
    switch (opcode) {
#define X(name, symbol, ...)                                                          \
    case SN_OPCODE_IF_##name:                                                         \
        return get_number(&registers[at->b], &x) && get_number(&registers[at->c], &y) \
                   ? branch(at, x symbol y)                                           \
                   : NULL;
        SN_COMPARISONS(X, )
#undef X
    case SN_OPCODE_IF:
        return get_truth(&registers[at->b], &truth) ? branch(at, truth) : NULL;
    case SN_OPCODE_IF_CASE:
        return is_double(&registers[at->b]) && is_double(&registers[at->c])
                   ? branch(at, registers[at->b].as.f64 == registers[at->c].as.f64)
                   : NULL;
    case SN_OPCODE_JUMP:
        return at + at->jump;
    case SN_OPCODE_REPEAT:
        return is_interrupted(frame) ? NULL : at + at->jump;
    case SN_OPCODE_FOR_NEXT:
        return quick_for_next(frame, registers, at);
    default:
        return quick_step(opcode, frame, registers, at) ? at + 1 : NULL;
    }
}

QUICK bool quick_return(SnFrame *frame, const SnInstruction *at) {
    if (at->opcode != SN_OPCODE_RETURN || frame->nargout > 1 ||
        frame->routine->code->output_count == 0) {
        return false;
    }
    const SnValue *output = &frame->registers[at->chain->operands->index];
    if (!sn_is_plain(output)) {
        return false;
    }
    *frame->results = sn_value_retain(sn_fetch(output));
    return true;
}

/* The second chance, for integers and singles. */
static const SnInstruction *quick_for_any_class(SnFrame *frame, const SnInstruction *at) {
    SnValue *registers = frame->registers;
    SnValue *result = &registers[at->a];
    SnValue truth = SN_NO_VALUE;
    SnOp op = SN_OP_NONE;
    int32_t left = at->b;
    int32_t right = at->c;
    switch (at->opcode) {
#define X(name, ...) case SN_OPCODE_IF_##name:
        SN_COMPARISONS(X, )
#undef X
        op = sn_element_wise_operation((SnTokenKind)at->d, true, true);
        result = &truth;
        break;
#define X(name, ...) case SN_OPCODE_##name:
        SN_COMPARISONS(X, )
#undef X
    case SN_OPCODE_ADD:
    case SN_OPCODE_SUBTRACT:
    case SN_OPCODE_MULTIPLY:
    case SN_OPCODE_DIVIDE:
        op = sn_element_wise_operation((SnTokenKind)at->d, true, true);
        break;
    case SN_OPCODE_CALL_1:
    case SN_OPCODE_CALL_2:
        op = callee(frame, registers, at)->math.op;
        op = sn_ops[op].arity == at->chain->operand_count ? op : SN_OP_NONE;
        left = at->c;
        right = at->opcode == SN_OPCODE_CALL_2 ? at->d : at->c;
        break;
    default:
        return NULL;
    }
    if (!sn_quick_apply(frame->vm->recipes, op, &registers[left], &registers[right], result)) {
        return NULL;
    }
    return result == &truth ? branch(at, truth.as.bits) : at + 1;
}

bool sn_frame_try_quickly(SnFrame *frame, const SnInstruction *at) {
    frame->next = quick(at->opcode, frame, frame->registers, at);
    frame->next = frame->next ? frame->next : quick_for_any_class(frame, at);
    return frame->next != NULL;
}

SnStatus sn_frame_accelerate(SnFrame *frame, const SnInstruction *back_edge) {
    const SnAccelerator *accelerator = frame->vm->accelerator;
    if (accelerator) {
        return accelerator->enter(frame, back_edge);
    }
    *(back_edge ? sn_patience_of(back_edge) : &frame->routine->patience) = INT32_MAX;
    return SN_OK;
}

QUICK bool is_hot_loop(SnOpcode opcode, const SnInstruction *at, const SnInstruction *next) {
    return (opcode == SN_OPCODE_REPEAT || opcode == SN_OPCODE_FOR_NEXT) && next == at + at->jump &&
           !LIKELY(--*sn_patience_of(at) >= 0);
}

QUICK bool is_hot_call(const SnFrame *frame) {
    const SnAccelerator *accelerator = frame->vm->accelerator;
    return --frame->routine->patience < 0 || (accelerator && accelerator->watches_calls);
}

QUICK bool runs_fused(SnFrame *frame, const SnInstruction *at) {
    if (at->heat < SN_HOT_INSTRUCTION) {
        ++*sn_heat_of(at);
        return false;
    }
    const SnAccelerator *accelerator = frame->vm->accelerator;
    bool has_run = accelerator && accelerator->fuse(frame, at);
    *sn_heat_of(at) = has_run ? SN_HOT_INSTRUCTION : 0;
    return has_run;
}

SnStatus sn_frame_advance(SnFrame *frame) {
    const SnInstruction *at = frame->next;
    if (!sn_frame_try_quickly(frame, at)) {
        SN_TRY(sn_frame_step(frame, at));
    }
    return is_hot_loop(at->opcode, at, frame->next) ? sn_frame_accelerate(frame, at) : SN_OK;
}

QUICK bool is_observed(const SnFrame *frame) {
    return !LIKELY(!sn_frame_is_observed(frame));
}

/* NOLINTNEXTLINE(readability-function-size): the list of opcodes writes most of it */
SnStatus sn_frame_run(SnFrame *frame) {
    static const void *const labels[SN_OPCODE_COUNT] = {
#define X(name, ...) &&run_##name,
        SN_OPCODES(X)
#undef X
    };
    SnValue *registers = frame->registers;
    const SnInstruction *at = frame->routine->code->instructions;
    const SnInstruction *next = at;
    if (is_observed(frame)) {
        frame->next = at;
        SN_TRY(sn_frame_run_observed(frame, is_hot_call(frame)));
        goto resume;
    }
    if (is_hot_call(frame)) {
        at = NULL;
        goto hot;
    }
    goto *labels[at->opcode];

#define X(name, ...)                                                   \
    run_##name : next = quick(SN_OPCODE_##name, frame, registers, at); \
    if (!LIKELY(next)) {                                               \
        goto general;                                                  \
    }                                                                  \
    if (is_hot_loop(SN_OPCODE_##name, at, next)) {                     \
        goto hot;                                                      \
    }                                                                  \
    at = next;                                                         \
    goto *labels[at->opcode];
    SN_OPCODES(X)
#undef X

general:
    if (quick_return(frame, at)) {
        return SN_OK;
    }
    next = quick_for_any_class(frame, at);
    if (next) {
        at = next;
        goto *labels[at->opcode];
    }
    if (runs_fused(frame, at)) {
        goto resume;
    }
    SN_TRY(sn_frame_step(frame, at));
    next = frame->next;
    if (!is_hot_loop(at->opcode, at, next)) {
        goto resume;
    }
hot:
    frame->next = next;
    SN_TRY(sn_frame_accelerate(frame, at));
resume:
    at = frame->next;
    if (!at) {
        return SN_OK;
    }
    if (is_observed(frame)) {
        SN_TRY(sn_frame_run_observed(frame, false));
        goto resume;
    }
    goto *labels[at->opcode];
}
