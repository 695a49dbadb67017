/* The methods that a class may define for indexing, `end` and `switch`. */
#include "value/indexing/selection.h"
#include "value/operators.h"
#include "vm/classes/instance.h"

enum {
    STEP_TYPE,
    STEP_SUBSCRIPTS,
    STEP_FIELD_COUNT,
};

static SnStatus describe_step(SnContext *cx, const SnAccess *step, SnValue *fields) {
    static const char *const types[] = {
        [SN_ACCESS_PARENTHESES] = "()", [SN_ACCESS_BRACES] = "{}", [SN_ACCESS_FIELD] = "."};
    SN_TRY(sn_value_from_text(cx, types[step->kind], &fields[STEP_TYPE]));
    if (step->kind == SN_ACCESS_FIELD && step->field[0] == '\0' && step->count == 1) {
        fields[STEP_SUBSCRIPTS] = sn_value_retain(step->subscripts[0]);
        return SN_OK;
    }
    if (step->kind == SN_ACCESS_FIELD) {
        return sn_value_from_text(cx, step->field, &fields[STEP_SUBSCRIPTS]);
    }
    SnShape row = sn_shape_matrix(1, step->count);
    SN_TRY(sn_container_from(cx, SN_VALUE_CELL, &row, step->subscripts, &fields[STEP_SUBSCRIPTS]));
    sn_spell_colons(sn_container_items(fields[STEP_SUBSCRIPTS]), step->count);
    return SN_OK;
}

/* Slots for the object, the path as `substruct` makes it, and `extra` more arguments. */
static SnValue *indexing_arguments(SnValue objects, SnPath path, int64_t extra) {
    static const char *const names[STEP_FIELD_COUNT] = {"type", "subs"};
    static const SnValue none[STEP_FIELD_COUNT] = {0};
    SnVm *vm = sn_class_of(objects)->vm;
    SnContext *cx = vm->runtime.cx;
    SnShape row = sn_shape_matrix(1, path.depth);
    SnValue *args = sn_value_slots(cx, (size_t)extra + 2);
    if (!args ||
        (vm->step_model.kind == SN_VALUE_NONE &&
         sn_struct_from(cx, names, none, STEP_FIELD_COUNT, &vm->step_model) != SN_OK) ||
        sn_container_like(cx, vm->step_model, &row, &args[1]) != SN_OK) {
        return NULL;
    }
    args[0] = sn_value_retain(objects);
    SnValue *fields = sn_container_items(args[1]);
    for (int i = 0; i < path.depth; i++, fields += STEP_FIELD_COUNT) {
        if (describe_step(cx, &path.steps[i], fields) != SN_OK) {
            return NULL;
        }
    }
    return args;
}

SnStatus sn_objects_subsref(SnValue objects, SnPath path, SnValue *results, int count) {
    const SnClass *class = sn_class_of(objects);
    SnValue *args = indexing_arguments(objects, path, 0);
    return args ? sn_method_apply(class->subsref, args, 2, results, count) : SN_ERROR_MEMORY;
}

SnStatus sn_object_measure(SnValue object, SnShape *shape) {
    const SnClass *class = sn_class_of(object);
    SnContext *cx = class->vm->runtime.cx;
    SnValue *size = sn_value_slots(cx, 1);
    SN_TRY(sn_status_of(cx, size));
    SN_TRY(sn_method_apply(sn_class_method(class, "size"), &object, 1, size, 1));
    int64_t rank = sn_value_has_class(*size, SN_F64) ? sn_value_count(*size) : 0;
    if (rank < 2 || rank > SN_MAX_RANK) {
        return SN_OK;
    }
    int64_t extents[SN_MAX_RANK];
    for (int64_t dim = 0; dim < rank; dim++) {
        SnScalar extent;
        SN_TRY(sn_value_element(cx, *size, dim, &extent));
        if (!(extent.as.f64 >= 0 && extent.as.f64 <= 0x1p53)) {
            return SN_OK;
        }
        extents[dim] = (int64_t)extent.as.f64;
    }
    return sn_shape_make(cx, extents, (int)rank, shape);
}

static SnStatus read_count(SnContext *cx, SnValue answer, int64_t *count) {
    SnValue number;
    SN_TRY(sn_value_cast(cx, answer, SN_F64, &number));
    SnScalar element = {0};
    SnStatus status =
        sn_value_count(number) == 1 ? sn_value_element(cx, number, 0, &element) : SN_OK;
    sn_value_release(cx, number);
    SN_TRY(status);
    if (!(element.as.f64 >= 0 && element.as.f64 <= INT32_MAX)) {
        return sn_fail(cx, "MATLAB:numArgumentsFromSubscript:badCount",
                       "The number of values of an indexing must be a count.");
    }
    *count = (int64_t)element.as.f64;
    return SN_OK;
}

/* `numel(objects, subscripts...)`, by the class's own method if that takes subscripts. */
static SnStatus count_subscripted(SnValue objects, const SnAccess *step, int64_t *count) {
    const SnClass *class = sn_class_of(objects);
    SnContext *cx = class->vm->runtime.cx;
    const SnMember *method = sn_class_method(class, "numel");
    const SnRoutine *routine = method ? sn_method_routine(method->feature) : NULL;
    SN_TRY(method ? sn_status_of(cx, routine) : SN_OK);
    if (routine && sn_node_child(routine->node, SN_FUNCTION_INPUTS)->count > 1) {
        SnValue *args = sn_value_slots(cx, (size_t)step->count + 2);
        SN_TRY(sn_status_of(cx, args));
        args[1] = sn_value_retain(objects);
        sn_values_copy(args + 2, step->subscripts, step->count);
        SN_TRY(sn_method_apply(method, args + 1, step->count + 1, args, 1));
        return read_count(cx, *args, count);
    }
    double product = sn_subscripted_count(objects, step->subscripts, step->count);
    return read_count(cx, sn_value_double(product), count);
}

SnStatus sn_objects_count_values(SnValue objects, SnPath path, int64_t *count) {
    const SnClass *class = sn_class_of(objects);
    SnContext *cx = class->vm->runtime.cx;
    const SnMember *method = sn_class_method(class, "numArgumentsFromSubscript");
    if (!method && path.depth == 1 && path.steps->kind == SN_ACCESS_BRACES) {
        return count_subscripted(objects, path.steps, count);
    }
    if (!method) {
        bool is_property = path.depth == 1 && path.steps->kind == SN_ACCESS_FIELD;
        *count = is_property && !sn_class_method(class, "numel") ? sn_objects_count(objects) : 1;
        return SN_OK;
    }
    SnValue *args = indexing_arguments(objects, path, 2);
    SN_TRY(args ? sn_value_from_text(cx, "Expression", &args[2]) : SN_ERROR_MEMORY);
    SN_TRY(sn_method_apply(method, args, 3, &args[3], 1));
    return read_count(cx, args[3], count);
}

/* The first argument is the object, which the method may take. */
static SnStatus call_subsasgn(SnValue *target, SnValue *args, int64_t value_count) {
    const SnClass *class = sn_class_of(args[0]);
    SnContext *cx = class->vm->runtime.cx;
    SnRoutine *routine = sn_method_routine(class->subsasgn->feature);
    SN_TRY(sn_status_of(cx, routine));
    SnValue changed;
    SnInvocation invocation = {args, (int)value_count + 2,
                               routine->node->first->count > 0 || !class->is_handle, &changed};
    SN_TRY(sn_routine_call(class->vm, routine, NULL, &invocation));
    if (invocation.nargout > 0) {
        sn_value_store(cx, target, changed);
    }
    return SN_OK;
}

SnStatus sn_objects_hand_to_subsasgn(SnValue *target, SnPath path, SnValue value) {
    SnValue *args = indexing_arguments(*target, path, 1);
    if (!args) {
        return SN_ERROR_MEMORY;
    }
    args[2] = sn_value_retain(value);
    sn_value_store(sn_class_of(*target)->vm->runtime.cx, target, SN_NO_VALUE);
    return call_subsasgn(target, args, 1);
}

/* A deletion passes []. */
static SnStatus lend_to_subsasgn(SnContext *cx, SnValue *target, SnPath path, const SnValue *values,
                                 int64_t count) {
    SnValue *args = indexing_arguments(*target, path, SN_MAX(count, 1));
    if (!args) {
        return SN_ERROR_MEMORY;
    }
    sn_values_copy(args + 2, values, count);
    SN_TRY(count == 0 ? sn_value_empty(cx, &args[2]) : SN_OK);
    return call_subsasgn(target, args, SN_MAX(count, 1));
}

SnStatus sn_objects_subsasgn(SnContext *cx, SnValue *target, SnPath path, const SnValue *values,
                             int64_t count) {
    const SnClass *class = sn_class_of(*target);
    SnScope scope = sn_scope_open(cx);
    return sn_scope_leave(cx, scope,
                          class && sn_class_overloads(class, class->subsasgn)
                              ? lend_to_subsasgn(cx, target, path, values, count)
                              : sn_objects_update(cx, target, path, values, count));
}

SnStatus sn_objects_end(SnValue objects, int position, int count, SnValue *result) {
    const SnClass *class = sn_class_of(objects);
    SnValue args[] = {objects, sn_value_double(position + 1), sn_value_double(count)};
    const SnMember *method = sn_class_method(class, "end");
    if (method) {
        return sn_method_apply(method, args, SN_COUNT_OF(args), result, 1);
    }
    if (sn_class_method(class, "size") && sn_class_overloads(class, class->subsref)) {
        return sn_vm_call_library(class->vm, "sinter_end", args, SN_COUNT_OF(args), result);
    }
    *result = sn_value_double((double)sn_value_end(objects, position, count));
    return SN_OK;
}

static SnStatus match_label(SnVm *vm, SnValue subject, SnValue label, bool *matches) {
    const SnClass *class = sn_class_of_one(subject);
    if (class && class->is_enumeration && !class->number_class && sn_class_of_one(label) == class) {
        *matches = subject.as.object == label.as.object;
        return SN_OK;
    }
    SnValue *equal = sn_value_slots(vm->runtime.cx, 1);
    SN_TRY(sn_status_of(vm->runtime.cx, equal));
    SN_TRY(sn_vm_call_library(vm, "eq", (SnValue[]){subject, label}, 2, equal));
    return sn_value_truth(vm->runtime.cx, *equal, matches);
}

SnStatus sn_objects_match_case(SnVm *vm, SnValue subject, SnValue label, bool *matches) {
    if (label.kind != SN_VALUE_CELL) {
        return match_label(vm, subject, label, matches);
    }
    *matches = false;
    for (int64_t i = 0; !*matches && i < sn_value_count(label); i++) {
        SN_TRY(match_label(vm, subject, sn_container_items(label)[i], matches));
    }
    return SN_OK;
}
