/* The steps that compute one value: operators, ranges, brackets and handles. */
#include "value/container.h"
#include "vm/classes/instance.h"
#include "vm/frame.h"
#include "vm/handle.h"

SnStatus sn_step_move(SnFrame *frame) {
    SnValue value;
    SN_TRY(sn_frame_operand(frame, frame->at->b, &value));
    return sn_frame_store(frame, frame->at->a, sn_value_retain(value));
}

SnStatus sn_step_logical(SnFrame *frame) {
    return sn_frame_store(frame, frame->at->a, sn_value_logical(frame->at->d));
}

static const SnOp element_wise[SN_TOKEN_COUNT] = {
#define X(name, ...) [SN_TOKEN_##name] = SN_OP_##name,
    SN_COMPARISONS(X, ) X(AND, ) X(OR, ) X(PLUS, ) X(MINUS, ) X(TIMES, ) X(RDIVIDE, ) X(POWER, )
#undef X
};

SnOp sn_element_wise_operation(SnTokenKind token, bool is_left_scalar, bool is_right_scalar) {
    switch (token) {
    case SN_TOKEN_MTIMES:
        return is_left_scalar || is_right_scalar ? SN_OP_TIMES : SN_OP_NONE;
    case SN_TOKEN_MRDIVIDE:
        return is_right_scalar ? SN_OP_RDIVIDE : SN_OP_NONE;
    case SN_TOKEN_MPOWER:
        return is_left_scalar && is_right_scalar ? SN_OP_POWER : SN_OP_NONE;
    default:
        return element_wise[token];
    }
}

static SnStatus call_operator(const SnFrame *frame, const SnValue *operands, SnValue *result) {
    return sn_vm_call_library(frame->vm, sn_binary_functions[frame->at->d], operands, 2, result);
}

static SnStatus divide_left(SnContext *cx, const SnValue *operands, SnValue *result) {
    return sn_value_apply(cx, SN_OP_RDIVIDE, (SnValue[]){operands[1], operands[0]}, result);
}

static SnStatus apply_binary(SnFrame *frame, SnValue *result) {
    SnContext *cx = frame->cx;
    SnValue operands[2];
    SN_TRY(sn_frame_operand(frame, frame->at->b, &operands[0]));
    SN_TRY(sn_frame_operand(frame, frame->at->c, &operands[1]));
    if (sn_class_of(operands[0]) || sn_class_of(operands[1])) {
        return call_operator(frame, operands, result);
    }
    switch (frame->at->d) {
    case SN_TOKEN_MTIMES:
        return sn_value_multiply(cx, operands[0], operands[1], result);
    case SN_TOKEN_LDIVIDE:
        return divide_left(cx, operands, result);
    case SN_TOKEN_MLDIVIDE:
        return sn_value_count(operands[0]) == 1 ? divide_left(cx, operands, result)
                                                : call_operator(frame, operands, result);
    case SN_TOKEN_MRDIVIDE:
        return sn_value_count(operands[1]) == 1
                   ? sn_value_apply(cx, SN_OP_RDIVIDE, operands, result)
                   : call_operator(frame, operands, result);
    case SN_TOKEN_MPOWER:
        return sn_value_count(operands[0]) == 1 && sn_value_count(operands[1]) == 1
                   ? sn_value_apply(cx, SN_OP_POWER, operands, result)
                   : call_operator(frame, operands, result);
    default:
        return sn_value_apply(cx, element_wise[frame->at->d], operands, result);
    }
}

SnStatus sn_step_binary(SnFrame *frame) {
    if (frame->at->opcode == SN_OPCODE_POWER && frame->vm->power.op == SN_OP_NONE) {
        frame->vm->power = sn_quick_math(frame->cx, SN_OP_POWER);
    }
    SnValue result = SN_NO_VALUE;
    SN_TRY(sn_tiny_arithmetic(frame, &result));
    if (result.kind == SN_VALUE_NONE) {
        SN_TRY(apply_binary(frame, &result));
    }
    return sn_frame_store(frame, frame->at->a, result);
}

static SnStatus apply_unary(SnContext *cx, SnTokenKind token, SnValue operand, SnValue *result) {
    switch (token) {
    case SN_TOKEN_PLUS:
        return sn_value_unary_plus(cx, operand, result);
    case SN_TOKEN_MINUS:
        return sn_value_apply(cx, SN_OP_UMINUS, &operand, result);
    case SN_TOKEN_NOT:
        return sn_value_apply(cx, SN_OP_NOT, &operand, result);
    default:
        return sn_value_transpose(cx, operand, token == SN_TOKEN_CTRANSPOSE, result);
    }
}

SnStatus sn_step_unary(SnFrame *frame) {
    SnValue operand;
    SnValue result;
    SN_TRY(sn_frame_operand(frame, frame->at->b, &operand));
    SN_TRY(
        sn_class_of(operand)
            ? sn_vm_call_library(frame->vm, sn_unary_functions[frame->at->d], &operand, 1, &result)
            : apply_unary(frame->cx, (SnTokenKind)frame->at->d, operand, &result));
    return sn_frame_store(frame, frame->at->a, result);
}

static void branch(SnFrame *frame, bool truth) {
    if (truth == ((frame->at->flags & SN_JUMPS_IF_TRUE) != 0)) {
        sn_frame_jump(frame);
    }
}

static SnStatus branch_on(SnFrame *frame, SnValue condition) {
    if (sn_class_of(condition)) {
        SnValue *truth = sn_value_slots(frame->cx, 1);
        SN_TRY(truth ? sn_vm_call_library(frame->vm, "logical", &condition, 1, truth)
                     : SN_ERROR_MEMORY);
        condition = *truth;
    }
    uint8_t flags = frame->at->flags;
    if (flags & SN_JUMPS_IF_SCALAR && sn_value_count(condition) != 1) {
        return SN_OK;
    }
    bool truth = false;
    SN_TRY(flags & SN_NEEDS_SCALAR ? sn_value_scalar_truth(frame->cx, condition, &truth)
                                   : sn_value_truth(frame->cx, condition, &truth));
    branch(frame, truth);
    return SN_OK;
}

SnStatus sn_step_branch(SnFrame *frame) {
    SnValue condition;
    SN_TRY(sn_frame_operand(frame, frame->at->b, &condition));
    return branch_on(frame, condition);
}

/* The operands go first, so that computing the condition does not store them. */
SnStatus sn_step_branch_on_comparison(SnFrame *frame) {
    SnValue condition;
    SN_TRY(apply_binary(frame, &condition));
    sn_frame_drop_operands(frame);
    SnStatus status = branch_on(frame, condition);
    sn_value_release(frame->cx, condition);
    return status;
}

SnStatus sn_step_branch_on_case(SnFrame *frame) {
    SnValue subject;
    SnValue label;
    bool matches = false;
    SN_TRY(sn_frame_operand(frame, frame->at->b, &subject));
    SN_TRY(sn_frame_operand(frame, frame->at->c, &label));
    bool has_objects = frame->vm->classes &&
                       (sn_class_of(subject) || sn_class_of(label) ||
                        (label.kind == SN_VALUE_CELL &&
                         sn_dominant_class(sn_container_items(label), (int)sn_value_count(label))));
    SN_TRY(has_objects ? sn_objects_match_case(frame->vm, subject, label, &matches)
                       : sn_value_matches_case(frame->cx, subject, label, &matches));
    branch(frame, matches);
    return SN_OK;
}

SnStatus sn_frame_range(SnFrame *frame, SnRange *range) {
    const SnChain *chain = frame->at->chain;
    SnValue first;
    SnValue step = sn_value_double(1);
    SnValue limit;
    SN_TRY(sn_frame_operand(frame, chain->operands[0].index, &first));
    if (chain->operand_count == 3) {
        SN_TRY(sn_frame_operand(frame, chain->operands[1].index, &step));
    }
    SN_TRY(sn_frame_operand(frame, chain->operands[chain->operand_count - 1].index, &limit));
    SN_TRY(sn_range_make(frame->cx, first, step, limit, range));
    return sn_step_drop(frame);
}

static SnStatus call_with_operands(SnFrame *frame, const char *name, const SnOperands *operands) {
    SnValue result;
    SN_TRY(sn_vm_call_library(frame->vm, name, operands->values, operands->count, &result));
    return sn_frame_store(frame, frame->at->a, result);
}

static SnStatus call_colon(SnFrame *frame, SnOperands *operands) {
    return call_with_operands(frame, "colon", operands);
}

SnStatus sn_step_range(SnFrame *frame) {
    const SnChain *chain = frame->at->chain;
    for (int32_t i = 0; i < chain->operand_count; i++) {
        if (sn_class_of(frame->registers[chain->operands[i].index])) {
            return sn_frame_with_operands(frame, call_colon);
        }
    }
    SnRange range;
    SnValue result;
    SN_TRY(sn_frame_range(frame, &range));
    SN_TRY(sn_range_value(frame->cx, &range, &result));
    return sn_frame_store(frame, frame->at->a, result);
}

/* In `x = [x, y]` the variable lets go of its value meanwhile, so that it can grow in place. */
static SnStatus extend_variable(SnFrame *frame, SnOperands *parts) {
    sn_value_store(frame->cx, sn_frame_value(frame, frame->at->a), SN_NO_VALUE);
    SnStatus status = sn_value_extend(frame->cx, parts->values, (size_t)parts->count, frame->at->d);
    SnValue result = parts->values[0];
    parts->values[0] = SN_NO_VALUE;
    SN_TRY(sn_frame_store(frame, frame->at->a, result));
    return status;
}

static SnStatus concatenate(SnFrame *frame, SnOperands *parts) {
    if (frame->vm->classes && sn_dominant_class(parts->values, parts->count)) {
        return call_with_operands(frame, frame->at->d == 0 ? "vertcat" : "horzcat", parts);
    }
    if (parts->count > 1 && frame->at->chain->operands[0].index == frame->at->a &&
        sn_frame_is_name(frame, frame->at->a)) {
        return extend_variable(frame, parts);
    }
    SnValue result;
    SN_TRY(sn_value_concatenate(frame->cx, parts->values, (size_t)parts->count, frame->at->d,
                                &result));
    return sn_frame_store(frame, frame->at->a, result);
}

SnStatus sn_step_concatenate(SnFrame *frame) {
    SnValue result = SN_NO_VALUE;
    SN_TRY(sn_tiny_vector(frame, &result));
    return result.kind == SN_VALUE_NONE ? sn_frame_with_operands(frame, concatenate)
                                        : sn_frame_store(frame, frame->at->a, result);
}

static SnStatus brace_row(SnFrame *frame, SnOperands *parts) {
    for (int i = 0; i < parts->count; i++) {
        SN_TRY(sn_vm_owe(frame->vm, parts->values[i]));
    }
    SnValue result;
    SN_TRY(sn_cell_row(frame->cx, parts->values, parts->count, &result));
    return sn_frame_store(frame, frame->at->a, result);
}

SnStatus sn_step_brace_row(SnFrame *frame) {
    return sn_frame_with_operands(frame, brace_row);
}

SnStatus sn_step_lambda(SnFrame *frame) {
    const SnChain *captures = frame->at->chain;
    SnValue handle;
    SN_TRY(sn_handle_to_lambda(frame->cx, &frame->routine->lambdas[frame->at->d], &handle));
    for (int32_t i = 0; i < captures->operand_count; i++) {
        handle.as.box->items[i] =
            sn_value_retain(*sn_frame_value(frame, captures->operands[i].index));
    }
    sn_step_drop(frame);
    return sn_frame_store(frame, frame->at->a, handle);
}

SnStatus sn_step_handle(SnFrame *frame) {
    SnValue handle;
    const SnFunction *function = sn_routine_find(frame->vm, frame->routine, sn_frame_text(frame));
    SN_TRY(sn_handle_to_function(frame->vm, function, &handle));
    return sn_frame_store(frame, frame->at->a, handle);
}

SnStatus sn_step_metaclass(SnFrame *frame) {
    SnValue description;
    SN_TRY(sn_vm_call_library(frame->vm, "meta.class.fromName", &frame->registers[frame->at->b], 1,
                              &description));
    return sn_frame_store(frame, frame->at->a, description);
}
