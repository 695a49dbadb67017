/* The steps that assign to part of a variable, and those that show or declare one. */
#include "vm/classes/instance.h"
#include "vm/environment.h"
#include "vm/frame.h"
#include "vm/walk.h"

static SnValue *target_of(const SnFrame *frame) {
    return sn_frame_value(frame, frame->at->a);
}

/* An array inside a cell or struct is owed as the value, and one that was changed as the target. */
static SnStatus owe_assignment(SnFrame *frame, SnPath path, SnValue value) {
    if (!frame->vm->runtime.timing) {
        return SN_OK;
    }
    if (path.steps[path.depth - 1].kind != SN_ACCESS_PARENTHESES) {
        return sn_vm_owe(frame->vm, value);
    }
    path.depth--;
    SnValue changed = sn_peek_path(*target_of(frame), path);
    return sn_vm_owe(frame->vm, changed.kind == SN_VALUE_OBJECT ? value : changed);
}

/* An object that goes into a numeric array is converted by its method of that class's name. */
static SnStatus convert_for_array(SnFrame *frame, SnPath path, SnValue *value) {
    bool is_part = path.steps[--path.depth].kind == SN_ACCESS_PARENTHESES;
    SnValue array = is_part ? sn_peek_path(*target_of(frame), path) : SN_NO_VALUE;
    if (!sn_value_is_array(array) || sn_value_is_blank(array)) {
        return SN_OK;
    }
    SnValue *converted = sn_value_slots(frame->cx, 1);
    SN_TRY(sn_status_of(frame->cx, converted));
    SN_TRY(sn_vm_call_library(frame->vm, sn_value_class_name(array), value, 1, converted));
    *value = *converted;
    return SN_OK;
}

SnStatus sn_frame_write(SnFrame *frame, SnOperands *operands) {
    SnPath path = sn_operands_path(operands);
    SnValue value;
    SN_TRY(sn_frame_operand(frame, frame->at->b, &value));
    SN_TRY(sn_class_of(value) ? convert_for_array(frame, path, &value) : SN_OK);
    sn_value_retain(value);
    const SnClass *class = sn_class_of(frame->registers[frame->at->a]);
    bool hands_over = class && !class->is_handle && frame->at->flags & SN_MAY_LOSE_TARGET &&
                      sn_class_overloads(class, class->subsasgn);
    SnStatus status = hands_over ? sn_objects_hand_to_subsasgn(target_of(frame), path, value)
                                 : sn_value_assign(frame->cx, target_of(frame), path, value);
    if (status == SN_OK) {
        status = owe_assignment(frame, path, value);
    }
    sn_value_release(frame->cx, value);
    return status;
}

SnStatus sn_step_write(SnFrame *frame) {
    return sn_frame_with_operands(frame, sn_frame_write);
}

static SnStatus delete_part(SnFrame *frame, SnOperands *operands) {
    if (target_of(frame)->kind == SN_VALUE_NONE) {
        return sn_fail(frame->cx, "MATLAB:UndefinedFunction",
                       "Cannot delete from '%s', which is not a variable.",
                       frame->routine->code->names[frame->at->a]);
    }
    SnPath path = sn_operands_path(operands);
    SN_TRY(frame->at->d == SN_NODE_CHARS
               ? sn_value_assign_empty_text(frame->cx, target_of(frame), path)
               : sn_value_delete(frame->cx, target_of(frame), path));
    return owe_assignment(frame, path, SN_NO_VALUE);
}

SnStatus sn_step_delete(SnFrame *frame) {
    return sn_frame_with_operands(frame, delete_part);
}

static SnStatus count_targets(SnFrame *frame, SnOperands *operands) {
    int64_t count = 0;
    SN_TRY(sn_vm_count_targets(frame->vm, *sn_frame_value(frame, frame->at->b),
                               sn_operands_path(operands), &count));
    frame->registers[frame->at->a].as.f64 += (double)count;
    return SN_OK;
}

SnStatus sn_step_count_targets(SnFrame *frame) {
    return sn_frame_with_operands(frame, count_targets);
}

/* The next `count` results in register b, or NULL. */
static const SnValue *take_results(SnFrame *frame, int64_t count) {
    SnCommaList *list = (SnCommaList *)frame->registers[frame->at->b].as.object;
    if (count > list->object.box.count - list->assigned) {
        sn_fail(frame->cx, "MATLAB:needMoreRhsOutputs",
                "One target of this assignment changed the size of another.");
        return NULL;
    }
    list->assigned += count;
    return list->object.box.items + list->assigned - count;
}

SnStatus sn_step_next_result(SnFrame *frame) {
    const SnValue *result = take_results(frame, 1);
    return result ? sn_frame_store(frame, frame->at->a, sn_value_retain(*result)) : SN_ERROR;
}

/* `[varargout{1:nargout}] = f()` passes on what `f` gives even when nargout is 0. */
static SnStatus write_optional_result(SnFrame *frame, SnPath path) {
    const SnCommaList *list = (SnCommaList *)frame->registers[frame->at->b].as.object;
    SnValue result = list->object.box.items[0];
    bool is_left_over = list->assigned == 0 && frame->at->dies & SN_B_DIES;
    if (!is_left_over || result.kind == SN_VALUE_NONE || path.depth > 1 ||
        path.steps->kind != SN_ACCESS_BRACES || sn_value_count(*target_of(frame)) > 0) {
        return SN_OK;
    }
    SnValue first = sn_value_double(1);
    SnAccess step = {SN_ACCESS_BRACES, 1, .subscripts = &first};
    return sn_value_assign(frame->cx, target_of(frame), (SnPath){&step, 1}, result);
}

static SnStatus write_results(SnFrame *frame, SnOperands *operands) {
    SnPath path = sn_operands_path(operands);
    int64_t count = 0;
    SN_TRY(sn_vm_count_targets(frame->vm, *target_of(frame), path, &count));
    if (count == 0) {
        return write_optional_result(frame, path);
    }
    const SnValue *results = take_results(frame, count);
    if (!results) {
        return SN_ERROR;
    }
    for (int64_t i = 0; i < count; i++) {
        SN_TRY(sn_vm_owe(frame->vm, results[i]));
    }
    return sn_value_assign_list(frame->cx, target_of(frame), path, results, count);
}

SnStatus sn_step_write_results(SnFrame *frame) {
    return sn_frame_with_operands(frame, write_results);
}

static SnStatus display(SnFrame *frame, int32_t variable) {
    SnValue value = *sn_frame_value(frame, variable);
    const char *name = frame->routine->code->names[variable];
    const SnMember *method =
        sn_class_of(value) ? sn_class_method(sn_class_of(value), "display") : NULL;
    if (method) {
        SnValue *unused = sn_value_slots(frame->cx, 1);
        return unused ? sn_method_apply(method, &value, 1, unused, 0) : SN_ERROR_MEMORY;
    }
    return value.kind == SN_VALUE_NONE ? SN_OK
                                       : sn_runtime_display(&frame->vm->runtime, name, value);
}

SnStatus sn_step_display(SnFrame *frame) {
    return display(frame, frame->at->b);
}

static SnStatus answer(SnFrame *frame, SnValue value) {
    SN_TRY(sn_frame_store(frame, frame->at->a, sn_value_retain(value)));
    return frame->at->d ? display(frame, frame->at->a) : SN_OK;
}

SnStatus sn_step_answer(SnFrame *frame) {
    SnValue value = frame->registers[frame->at->b];
    if (sn_object_of(value, &sn_comma_list_class)) {
        for (int64_t i = 0; i < value.as.box->count; i++) {
            SN_TRY(answer(frame, value.as.box->items[i]));
        }
        return SN_OK;
    }
    if (value.kind == SN_VALUE_NONE && !sn_frame_is_name(frame, frame->at->b)) {
        return SN_OK;
    }
    SN_TRY(sn_frame_operand(frame, frame->at->b, &value));
    return answer(frame, value);
}

SnStatus sn_step_declare(SnFrame *frame) {
    SnRoutine *routine = frame->routine;
    SnMap *shared = frame->at->d == SN_TOKEN_GLOBAL ? &frame->vm->globals : &routine->persistents;
    SN_TRY(sn_shared_link(frame->cx, shared, routine->code->names[frame->at->a],
                          &frame->registers[frame->at->a]));
    sn_environment_relink(frame, frame->at->a);
    return SN_OK;
}
