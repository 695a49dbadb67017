/* Running a frame: registers, operands, and the general step of each instruction. */
#ifndef SN_VM_FRAME_H
#define SN_VM_FRAME_H

#include "value/container.h"
#include "value/index.h"
#include "value/operators.h"
#include "vm/workspace.h"

#include <string.h>

/* dispatch.c: runs the frame's code from the start until it returns or fails. */
SnStatus sn_frame_run(SnFrame *frame);

/* Runs one instruction by its quick path and sets `next`, or else does nothing. */
bool sn_frame_try_quickly(SnFrame *frame, const SnInstruction *at);

/* Runs the instruction at `next` as sn_frame_run would, with all of its loop if that is hot. */
SnStatus sn_frame_advance(SnFrame *frame);
SnStatus sn_frame_accelerate(SnFrame *frame, const SnInstruction *back_edge);

/* How many more times a back edge is taken before the accelerator hears of it. */
static inline int32_t *sn_patience_of(const SnInstruction *back_edge) {
    return (int32_t *)&back_edge->d;
}

enum {
    SN_HOT_INSTRUCTION = UINT8_MAX
};

/* How often an instruction has taken the general path since the accelerator last declined it. */
static inline uint8_t *sn_heat_of(const SnInstruction *at) {
    return (uint8_t *)&at->heat;
}

static inline uint8_t *sn_flags_of(const SnInstruction *at) {
    return (uint8_t *)&at->flags;
}

/* Each carries out frame->at, whatever its operands, and changes frame->next to jump. */
#define X(name, step, ...) SnStatus sn_step_##step(SnFrame *frame);
SN_OPCODES(X) /* NOLINT(readability-redundant-declaration): opcodes share steps */
#undef X

typedef SnStatus SnStepFunction(SnFrame *frame);

/* masked.c: in place of the step of an instruction that has SN_UNDER_MASK. */
SnStatus sn_step_under_mask(SnFrame *frame, SnStepFunction *plainly);

/* step.c: runs one instruction in a scope of its own. On an error that the frame catches, `next`
 * is the handler and the result is SN_OK. */
SnStatus sn_frame_step(SnFrame *frame, const SnInstruction *instruction);

static inline bool sn_frame_is_observed(const SnFrame *frame) {
    return sn_is_heard(frame->cx, SN_EVENT_LINE | SN_EVENT_CALL);
}

/* observed.c: runs the frame from `next` on while it is observed, and tells of its lines and its
 * end. */
SnStatus sn_frame_run_observed(SnFrame *frame, bool is_hot);

/* Tells them if going from `last` to `next` starts a line. */
void sn_frame_tell_move(const SnFrame *frame, const SnInstruction *last);
SnStatus sn_frame_step_observed(SnFrame *frame, const SnInstruction *at);

/* sn_frame_step for the accelerator, under which listeners would not hear of the line. */
static inline SnStatus sn_frame_step_aside(SnFrame *frame, const SnInstruction *at) {
    return sn_is_heard(frame->cx, SN_EVENT_LINE) ? sn_frame_step_observed(frame, at)
                                                 : sn_frame_step(frame, at);
}

static inline void sn_frame_jump(SnFrame *frame) {
    frame->next = frame->at + frame->at->jump;
}

static inline const SnPlace *sn_frame_place(const SnFrame *frame) {
    const SnBytecode *code = frame->routine->code;
    return &code->places[frame->at - code->instructions];
}

/* Whether it runs code from one of the user's files, as those in a call stack do. */
static inline bool sn_frame_is_in_file(const SnFrame *frame) {
    return frame->routine && frame->routine->unit->file && !frame->routine->unit->is_typed;
}

/* The text of constant b of frame->at. */
static inline const char *sn_frame_text(const SnFrame *frame) {
    return frame->routine->code->constants[-1 - frame->at->b]->text;
}

/* What a binary operator amounts to on such operands, or SN_OP_NONE. */
SnOp sn_element_wise_operation(SnTokenKind token, bool is_left_scalar, bool is_right_scalar);

/* The range whose operands frame->at has. */
SnStatus sn_frame_range(SnFrame *frame, SnRange *range);

/* The range in the SN_LOOP_VALUES of a loop that cannot just add its step, or NULL. */
const SnRange *sn_loop_range(SnValue values);

/* The count is an unboxed scalar, so that the register needs no releasing. */
static inline SnValue sn_loop_trips_left(int64_t count) {
    return (SnValue){.kind = SN_VALUE_SCALAR, .type = SN_I64, .as.bits = (uint64_t)count};
}

/* registers.c */

static inline bool sn_frame_is_name(const SnFrame *frame, int32_t index) {
    return index < frame->routine->code->name_count;
}

/* Where a register's value is, which for a global or persistent variable is elsewhere. */
static inline SnValue *sn_frame_value(const SnFrame *frame, int32_t index) {
    return sn_variable_value(&frame->registers[index]);
}

/* Reads a value in the two halves that wrote it. One wide read would wait for them to retire. */
static inline SnValue sn_fetch(const SnValue *source) {
    SnValue value = {.as.bits = *(const volatile uint64_t *)&source->as.bits};
    memcpy(&value, source, offsetof(SnValue, as));
    return value;
}

extern const SnObjectClass sn_comma_list_class;

/* Not undefined, shared, a comma list, or a 1x1 array that might be unboxed. */
static inline bool sn_is_plain(const SnValue *value) {
    if (value->kind == SN_VALUE_OBJECT) {
        const SnObjectClass *class = value->as.object->class;
        return class != &sn_shared_class && class != &sn_comma_list_class;
    }
    return value->kind == SN_VALUE_ARRAY ? sn_array_count(value->as.array) != 1
                                         : value->kind != SN_VALUE_NONE;
}

/* A reduction leaves a pending 1x1 array. Once it is computed, quick paths should take it. */
SnStatus sn_variable_unbox(SnContext *cx, SnValue *variable);

SnStatus sn_frame_other_operand(SnFrame *frame, int32_t index, SnValue *value);

/* One borrowed value. A name that is no variable is called. */
static inline SnStatus sn_frame_operand(SnFrame *frame, int32_t index, SnValue *value) {
    *value = sn_fetch(&frame->registers[index]);
    return sn_is_plain(value) ? SN_OK : sn_frame_other_operand(frame, index, value);
}

/* Takes `owned`, even on failure. */
static inline SnStatus sn_frame_store(SnFrame *frame, int32_t index, SnValue owned) {
    sn_value_store(frame->cx, sn_frame_value(frame, index), owned);
    return frame->vm->runtime.timing && sn_frame_is_name(frame, index) ? sn_vm_owe(frame->vm, owned)
                                                                       : SN_OK;
}

/* Of a variable only an array is dropped, as anything else might hold an object. */
static inline bool sn_frame_may_drop(const SnFrame *frame, int32_t index) {
    SnValueKind kind = frame->registers[index].kind;
    return kind == SN_VALUE_ARRAY || (kind > SN_VALUE_ARRAY && !sn_frame_is_name(frame, index));
}

/* Lets go of a register that nothing will read. */
static inline void sn_frame_drop(SnFrame *frame, int32_t index) {
    if (sn_frame_may_drop(frame, index)) {
        sn_value_store(frame->cx, &frame->registers[index], SN_DROPPED);
    }
}

/* An owned copy of a plain operand, or the value itself at its last use. */
static inline SnValue sn_frame_take(SnFrame *frame, SnOperand operand) {
    SnValue value = sn_fetch(&frame->registers[operand.index]);
    if (operand.dies && (sn_frame_may_drop(frame, operand.index) ||
                         (operand.is_replaced && value.kind > SN_VALUE_ARRAY))) {
        frame->registers[operand.index] = SN_DROPPED;
        return value;
    }
    return sn_value_retain(value);
}

/* Drops b and c of frame->at, if they die there. */
static inline void sn_frame_drop_operands(SnFrame *frame) {
    if (frame->at->dies & SN_B_DIES) {
        sn_frame_drop(frame, frame->at->b);
    }
    if (frame->at->dies & SN_C_DIES) {
        sn_frame_drop(frame, frame->at->c);
    }
}

/* What the name in a register calls. Fails if there is no such function. */
const SnFunction *sn_frame_function(SnFrame *frame, int32_t index);

/* A comma list in a temporary: any number of values but one, or the results of a counted call. */
typedef struct SnCommaList {
    SnObject object;
    int64_t assigned; /* how many of the results have gone to their targets */
} SnCommaList;

static inline SnStatus sn_comma_list_new(SnContext *cx, int64_t count, SnValue *result) {
    return sn_object_new(cx, &sn_comma_list_class, sizeof(SnCommaList), count, result);
}

/* tiny_arrays.c: shortcuts for `b op c` and for `[x, y, z]`. Where one does not apply it leaves
 * `result` alone. */
SnStatus sn_tiny_arithmetic(SnFrame *frame, SnValue *result);
SnStatus sn_tiny_vector(SnFrame *frame, SnValue *result);

/* operands.c */

enum {
    SN_FEW_OPERANDS = 8,
    SN_FEW_STEPS = 4,
};

/* The operands of an instruction's chain, owned, with comma lists spread out. */
typedef struct SnOperands {
    SnValue *values;
    int count;
    int capacity;
    SnAccess *steps;
    int depth;
    SnValue few_values[SN_FEW_OPERANDS];
    SnAccess few_steps[SN_FEW_STEPS];
} SnOperands;

/* It may take a value, leaving none in its place. */
typedef SnStatus SnOperandUser(SnFrame *frame, SnOperands *operands);

/* Gathers the operands of frame->at, moving those that die, and calls `user`. */
SnStatus sn_frame_with_operands(SnFrame *frame, SnOperandUser *user);

/* step_write.c: the assignment of frame->at, along the path of `operands`. */
SnStatus sn_frame_write(SnFrame *frame, SnOperands *operands);

static inline SnPath sn_operands_path(const SnOperands *operands) {
    return (SnPath){operands->steps, operands->depth};
}

#endif
