/* The steps that follow a chain from a name: indexing, calls and `end`. */
#include "vm/classes/instance.h"
#include "vm/frame.h"
#include "vm/handle.h"
#include "vm/walk.h"

/* In `x = x.method()` the variable lets go of its object, so that the method need not copy it. */
static SnValue take_base(SnFrame *frame) {
    const SnInstruction *at = frame->at;
    SnValue base = frame->registers[at->b];
    if (at->dies & SN_B_IS_REPLACED && sn_class_of(base)) {
        frame->registers[at->b] = SN_DROPPED;
        return base;
    }
    return sn_value_retain(*sn_frame_value(frame, at->b));
}

static SnWalk start_walk(SnFrame *frame, const SnOperands *operands) {
    return (SnWalk){frame->vm, take_base(frame), .steps = operands->steps,
                    .depth = operands->depth};
}

/* A name without a value is a function. */
static SnStatus link_walk(SnFrame *frame, SnWalk *walk) {
    if (walk->value.kind != SN_VALUE_NONE) {
        return SN_OK;
    }
    walk->function = sn_frame_function(frame, frame->at->b);
    return sn_status_of(frame->cx, walk->function);
}

static SnStatus follow(SnFrame *frame, const SnOperands *operands, SnResults results) {
    SnWalk walk = start_walk(frame, operands);
    SN_TRY(link_walk(frame, &walk));
    SnStatus status = sn_walk_finish(&walk, results);
    sn_value_release(frame->cx, walk.value);
    return status;
}

static SnStatus read_counted(SnFrame *frame, const SnOperands *operands) {
    SnValue *list = &frame->registers[frame->at->a];
    if (list->as.f64 > INT32_MAX) {
        return sn_fail_memory(frame->cx);
    }
    int count = (int)list->as.f64;
    SN_TRY(sn_comma_list_new(frame->cx, SN_MAX(count, 1), list));
    return follow(frame, operands, (SnResults){.values = list->as.box->items, .count = count});
}

static SnStatus read_chain(SnFrame *frame, SnOperands *operands) {
    int32_t wanted = frame->at->chain->results;
    if (wanted == SN_RESULTS_FORWARDED) {
        return follow(frame, operands, (SnResults){frame->results, frame->nargout, false});
    }
    if (wanted == SN_RESULTS_COUNTED) {
        return read_counted(frame, operands);
    }
    if (wanted > 1) {
        /* These temporaries are free, so they hold nothing to release. */
        return follow(frame, operands, (SnResults){&frame->registers[frame->at->a], wanted, false});
    }
    SnValue result = SN_NO_VALUE;
    SN_TRY(follow(frame, operands, (SnResults){&result, wanted != SN_RESULTS_ANY, wanted != 1}));
    return sn_frame_store(frame, frame->at->a, result);
}

static bool ends_at(const SnChain *chain, int32_t step) {
    return chain->step_count == step ||
           (chain->step_count == step + 1 && chain->steps[step].kind == SN_NODE_PARENS);
}

/* The method in `object.name` or `object.name(...)`, or NULL. */
static SnFeature *find_plain_method(SnValue object, const SnChain *chain) {
    const SnClass *class = sn_class_of_one(object);
    SnStep *step = chain->steps;
    if (!class || chain->step_count == 0 || step->kind != SN_NODE_FIELD || !ends_at(chain, 1)) {
        return NULL;
    }
    if (step->last_class != class) {
        sn_step_learn(step, class, false);
    }
    bool is_plain = sn_member_is(step->last_member, SN_FEATURE_METHOD) &&
                    !sn_feature_has(step->last_member->feature, SN_ATTRIBUTE_STATIC);
    return is_plain ? step->last_member->feature : NULL;
}

static bool calls_name_or_handle(const SnFrame *frame) {
    const SnChain *chain = frame->at->chain;
    const SnValue *callee = &frame->registers[frame->at->b];
    return ends_at(chain, 0) && (callee->kind == SN_VALUE_NONE
                                     ? sn_function_is_known(frame->routine->links[frame->at->b])
                                     : callee->kind == SN_VALUE_FUNCTION && chain->step_count == 1);
}

/* Most calls have a few plain arguments and a known number of results, and need no walk. */
static bool has_plain_operands(const SnFrame *frame) {
    const SnChain *chain = frame->at->chain;
    bool is_plain = chain->operand_count < SN_FEW_OPERANDS && chain->results != SN_RESULTS_COUNTED;
    for (int32_t i = 0; is_plain && i < chain->operand_count; i++) {
        is_plain = sn_is_plain(&frame->registers[chain->operands[i].index]);
    }
    return is_plain;
}

static SnStatus invoke(SnFrame *frame, SnFeature *method, const SnInvocation *invocation) {
    int32_t callee = frame->at->b;
    if (method) {
        return sn_method_call(method, frame->routine->unit->class, invocation);
    }
    return frame->registers[callee].kind == SN_VALUE_NONE
               ? sn_function_call(frame->vm, frame->routine->links[callee], invocation)
               : sn_handle_call(frame->vm, frame->registers[callee], invocation);
}

static SnStatus call_plainly(SnFrame *frame, SnFeature *method) {
    const SnInstruction *at = frame->at;
    const SnChain *chain = at->chain;
    SnValue args[SN_FEW_OPERANDS];
    SnValue result = SN_NO_VALUE;
    SnInvocation invocation = {args, 0, chain->results != SN_RESULTS_ANY, &result};
    if (chain->results == SN_RESULTS_FORWARDED) {
        invocation = (SnInvocation){args, 0, frame->nargout, frame->results};
    } else if (chain->results > 1) {
        invocation = (SnInvocation){args, 0, chain->results, &frame->registers[at->a]};
    }
    invocation.nargin = method != NULL;
    for (int32_t i = 0; i < chain->operand_count; i++) {
        args[invocation.nargin++] = sn_frame_take(frame, chain->operands[i]);
    }
    if (method) {
        args[0] = take_base(frame);
    }
    SnStatus status = invoke(frame, method, &invocation);
    for (int i = 0; i < invocation.nargin; i++) {
        sn_value_release(frame->cx, args[i]);
    }
    return status == SN_OK && invocation.results == &result
               ? sn_frame_store(frame, at->a, sn_fetch(&result))
               : status;
}

static bool is_underway(const SnValue *value) {
    return value->kind == SN_VALUE_ARRAY && sn_array_is_underway(value->as.array);
}

/* Reading an element computes its array, which would keep `d(1) = u(2) - u(1)` or `[u(2:end);
 * u(1)]` from fusing with the loop around it. */
static bool feeds_pending_array(const SnFrame *frame) {
    const SnInstruction *at = frame->at;
    if (!(at->flags & SN_MAY_FEED_ARRAY) || !is_underway(&frame->registers[at->b]) ||
        !has_plain_operands(frame)) {
        return false;
    }
    while (at->opcode != SN_OPCODE_CONCATENATE && at->opcode != SN_OPCODE_WRITE &&
           at->opcode != SN_OPCODE_STORE_1 && at->opcode != SN_OPCODE_STORE_2) {
        at++;
    }
    if (at->opcode == SN_OPCODE_CONCATENATE) {
        return true;
    }
    /* An element of any other array, such as `pulse(step)`, is better a number in each trip. */
    const SnValue *target = &frame->registers[at->a];
    return is_underway(target) &&
           sn_array_follows_from(target->as.array, frame->registers[frame->at->b].as.array);
}

static SnStatus read_lazily(SnFrame *frame, SnOperands *operands) {
    SnValue result = SN_NO_VALUE;
    SN_TRY(sn_value_index_lazily(frame->cx, frame->registers[frame->at->b],
                                 operands->steps->subscripts, operands->steps->count, &result));
    return sn_frame_store(frame, frame->at->a, result);
}

SnStatus sn_step_read(SnFrame *frame) {
    if (feeds_pending_array(frame)) {
        return sn_frame_with_operands(frame, read_lazily);
    }
    SnFeature *method = find_plain_method(frame->registers[frame->at->b], frame->at->chain);
    return (method || calls_name_or_handle(frame)) && has_plain_operands(frame)
               ? call_plainly(frame, method)
               : sn_frame_with_operands(frame, read_chain);
}

/* The place of operand c among the subscripts of the last step, once comma lists are spread. */
static int spread_position(const SnFrame *frame) {
    const SnChain *chain = frame->at->chain;
    const SnOperand *operands =
        chain->operands + chain->operand_count - chain->steps[chain->step_count - 1].count;
    int position = 0;
    for (int32_t i = 0; i < frame->at->c; i++) {
        const SnObject *list =
            sn_object_of(frame->registers[operands[i].index], &sn_comma_list_class);
        position += list ? (int)list->box.count : 1;
    }
    return position;
}

static SnStatus fail_end_in_call(const SnWalk *walk) {
    SnContext *cx = walk->vm->runtime.cx;
    return sn_function_is_found(walk->function)
               ? sn_fail(
                     cx, "MATLAB:endInCall",
                     "'end' must be inside the subscripts of a variable, but '%s' is a function.",
                     walk->function->name)
               : sn_fail_undefined(cx, walk->function->name);
}

/* In `s.list(end + 1) = x`, what the assignment is about to create counts as []. */
static SnStatus walk_to_end(SnFrame *frame, SnWalk *walk, SnValue *end) {
    bool of_target = frame->at->flags & SN_OF_TARGET;
    int count = walk->steps[--walk->depth].count;
    SN_TRY(of_target ? SN_OK : link_walk(frame, walk));
    if (walk->function && (walk->depth == 0 || !sn_function_is_found(walk->function))) {
        return fail_end_in_call(walk);
    }
    *end = sn_value_double(0);
    while (walk->depth > 0) {
        if (of_target && sn_walk_is_at_gap(walk)) {
            return SN_OK;
        }
        SN_TRY(sn_walk_advance(walk));
    }
    if (sn_class_of(walk->value)) {
        return sn_objects_end(walk->value, spread_position(frame), count, end);
    }
    end->as.f64 = (double)sn_value_end(walk->value, spread_position(frame), count);
    return SN_OK;
}

static SnStatus measure_end(SnFrame *frame, SnOperands *operands) {
    SnWalk walk = start_walk(frame, operands);
    SnValue end = SN_NO_VALUE;
    SnStatus status = walk_to_end(frame, &walk, &end);
    sn_value_release(frame->cx, walk.value);
    return status == SN_OK ? sn_frame_store(frame, frame->at->a, end) : status;
}

SnStatus sn_step_end(SnFrame *frame) {
    return sn_frame_with_operands(frame, measure_end);
}

/* Jumps if the last step of the chain holds the arguments of a call, and not subscripts. */
SnStatus sn_step_branch_on_call(SnFrame *frame) {
    const SnStep *step = frame->at->chain->steps;
    const SnStep *last = step + frame->at->chain->step_count - 1;
    if (sn_frame_value(frame, frame->at->b)->kind != SN_VALUE_NONE ||
        last->kind != SN_NODE_PARENS) {
        return SN_OK;
    }
    const SnFunction *function = sn_frame_function(frame, frame->at->b);
    for (; function && function->kind >= SN_CALLEE_CLASS && step->field; step++) {
        function = sn_vm_find_in_package(frame->vm, function, step->field);
    }
    if (!function) {
        return sn_status_of(frame->cx, function);
    }
    const SnMember *member = function->kind == SN_CALLEE_STATIC
                                 ? sn_class_member(function->class, step[-1].field)
                                 : NULL;
    if (step == last && (!member || member->feature->kind == SN_FEATURE_METHOD)) {
        sn_frame_jump(frame);
    }
    return SN_OK;
}
