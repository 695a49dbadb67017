/* Questions about classes and objects, and what the library's base classes are built on. */
#include "builtins/arguments.h"
#include "value/operators.h"
#include "vm/classes/instance.h"

#include <math.h>

/* The class of argument 1, or the one that it names. It is NULL for any other value. */
static SnStatus find_class(SnCall *call, SnClass **class) {
    *class = sn_class_of(call->args[0]);
    if (!sn_value_is_text(call->args[0])) {
        return SN_OK;
    }
    const char *name = sn_arg_text(call, 0);
    const SnFunction *function = name ? sn_vm_find_for_caller(call->runtime->vm, name) : NULL;
    if (!function || function->kind != SN_CALLEE_CLASS) {
        return sn_status_of(call->cx, function);
    }
    *class = function->class;
    return sn_class_resolve(*class);
}

static SnStatus list_members(SnCall *call) {
    SnFeatureKind kind = (SnFeatureKind)call->builtin->variant;
    SnClass *class = NULL;
    SN_TRY(find_class(call, &class));
    if (class) {
        return sn_class_list_members(class, kind, call->results);
    }
    if (call->args[0].kind == SN_VALUE_OBJECT && kind == SN_FEATURE_PROPERTY) {
        return sn_vm_call_library(call->runtime->vm, "fieldnames", call->args, 1, call->results);
    }
    if (call->args[0].kind == SN_VALUE_OBJECT) {
        return sn_fail(call->cx, "Sinter:unsupported", "The methods of %s cannot be listed.",
                       sn_value_class_name(call->args[0]));
    }
    SnShape none = sn_shape_matrix(0, 1);
    return sn_container_new(call->cx, SN_VALUE_CELL, &none, call->results);
}

static SnStatus list_superclasses(SnCall *call) {
    SnClass *class = NULL;
    SN_TRY(find_class(call, &class));
    size_t most = class ? class->ancestors.count : 0;
    SnValue *names = sn_value_slots(call->cx, most);
    SN_TRY(sn_status_of(call->cx, names));
    int64_t count = 0;
    for (size_t i = 0; i < most; i++) {
        const SnClass *ancestor = class->ancestors.items[i];
        if (!(ancestor->attributes.flags & SN_ATTRIBUTE_HIDDEN)) {
            SN_TRY(sn_value_from_text(call->cx, ancestor->name, &names[count++]));
        }
    }
    SnShape column = sn_shape_matrix(count, 1);
    return sn_container_from(call->cx, SN_VALUE_CELL, &column, names, call->results);
}

static SnStatus is_property(SnCall *call) {
    SnValue value = call->args[0];
    const char *name = sn_value_is_text(call->args[1]) ? sn_arg_text(call, 1) : "";
    SN_TRY(sn_status_of(call->cx, name));
    bool found = sn_class_of(value) &&
                 sn_member_is(sn_class_member(sn_class_of(value), name), SN_FEATURE_PROPERTY);
    for (int64_t i = 0; value.kind == SN_VALUE_OBJECT && i < sn_member_count(value); i++) {
        found |= strcmp(sn_member_name(value, i), name) == 0;
    }
    SnShape shape = sn_class_of(value) && sn_objects_are_array(value) ? *sn_value_shape(value)
                                                                      : sn_shape_matrix(1, 1);
    bool *answers = sn_scratch(call->cx, (size_t)shape.count, sizeof *answers);
    SN_TRY(sn_status_of(call->cx, answers));
    memset(answers, found, (size_t)shape.count);
    return sn_value_new(call->cx, SN_BOOL, &shape, answers, call->results);
}

static SnStatus identify(SnCall *call) {
    const SnClass *class = sn_class_of(call->args[0]);
    const SnShape *shape = sn_value_shape(call->args[0]);
    bool wants_validity = call->builtin->variant;
    double *numbers = sn_scratch(call->cx, (size_t)shape->count, sizeof *numbers);
    SN_TRY(sn_status_of(call->cx, numbers));
    for (int64_t i = 0; i < shape->count; i++) {
        const SnHandleObject *handle =
            class && class->is_handle
                ? (SnHandleObject *)sn_objects_elements(call->args)[i].as.object
                : NULL;
        numbers[i] = NAN;
        if (handle) {
            numbers[i] = wants_validity ? !handle->is_destroyed : handle->identity;
        }
    }
    return sn_value_new(call->cx, SN_F64, shape, numbers, call->results);
}

static SnStatus copy_object(SnCall *call) {
    return sn_class_of_one(call->args[0]) ? sn_instance_copy(call->args[0], call->results)
                                          : sn_fail_argument(call, 0, "one valid object");
}

static SnStatus reach_listeners(SnCall *call) {
    const SnClass *class = sn_class_of_one(call->args[0]);
    if (!class || !class->is_handle) {
        return sn_fail(call->cx, "MATLAB:class:InvalidHandle", "Invalid or deleted object.");
    }
    SnValue *listeners = sn_handle_listeners(call->args[0].as.object);
    if (call->nargin > 1) {
        sn_value_store(call->cx, listeners, sn_value_retain(call->args[1]));
        return SN_OK;
    }
    return listeners->kind == SN_VALUE_NONE ? sn_cell_row(call->cx, NULL, 0, call->results)
                                            : sn_return_value(call, 0, *listeners);
}

/* The access is that of the nearest code that the user wrote. */
static SnStatus check_event(SnCall *call) {
    const SnClass *class = sn_class_of(call->args[0]);
    const char *name = sn_arg_text(call, 1);
    bool notifies = false;
    SN_TRY(name ? sn_value_scalar_truth(call->cx, call->args[2], &notifies)
                : sn_status_of(call->cx, name));
    const SnMember *event = class ? sn_class_member_of_kind(class, name, SN_FEATURE_EVENT) : NULL;
    if (!event) {
        return sn_fail(call->cx, "MATLAB:class:invalidEvent",
                       "Event '%s' is not defined for class '%s'.", name,
                       sn_value_class_name(call->args[0]));
    }
    const SnUnit *unit = sn_vm_calling_unit(call->runtime->vm);
    const SnAttributes *attributes = &event->feature->attributes;
    if (sn_feature_allows(event->feature, notifies ? attributes->write : attributes->read,
                          unit ? unit->class : NULL)) {
        return SN_OK;
    }
    return sn_fail(call->cx,
                   notifies ? "MATLAB:class:NotifyProhibited" : "MATLAB:class:ListenProhibited",
                   "Cannot %s event '%s' in class '%s'.",
                   notifies ? "notify listeners of" : "listen to", name, class->name);
}

static SnStatus check_observable(SnCall *call) {
    const SnClass *class = sn_class_of(call->args[0]);
    const char *name = sn_arg_text(call, 1);
    SN_TRY(sn_status_of(call->cx, name));
    const SnMember *property = class ? sn_class_member(class, name) : NULL;
    return property && sn_feature_has(property->feature, SN_ATTRIBUTE_OBSERVABLE)
               ? SN_OK
               : sn_fail(call->cx, "MATLAB:class:nonSetObservableProp",
                         "Class '%s' has no SetObservable property '%s'.",
                         sn_value_class_name(call->args[0]), name);
}

/* The class is the part of the builtin's name before the dot. */
static SnStatus make_empty(SnCall *call) {
    SnShape shape = sn_shape_matrix(0, 0);
    SN_TRY(call->nargin > 0 ? sn_arg_sizes(call, 0, call->nargin, &shape) : SN_OK);
    if (shape.count > 0) {
        return sn_fail(call->cx, "MATLAB:class:emptyMustBeZero",
                       "At least one dimension of an empty array must be zero.");
    }
    const char *full = call->builtin->name;
    const char *name = sn_scratch_printf(call->cx, "%.*s", (int)strcspn(full, "."), full);
    SN_TRY(sn_status_of(call->cx, name));
    SnType type;
    return sn_type_from_class_name(name, &type)
               ? sn_value_new(call->cx, type, &shape, "", call->results)
               : sn_container_new(call->cx, (SnValueKind)call->builtin->variant, &shape,
                                  call->results);
}

// clang-format off
#define EMPTY(name, kind) \
    {name ".empty", make_empty, {0, SN_MANY}, 1, .variant = SN_VALUE_##kind, \
     .help = "A = " name ".empty(m, n, ...)\nAn array of that size, of which some extent is 0." \
             "\nExample:\n  A = " name ".empty(0, 3)"}

static const SnBuiltin builtins[] = {
    {"sinter_properties", list_members, {1, 1}, 1, .variant = SN_FEATURE_PROPERTY,
     .help = "names = sinter_properties(class)\nFor `properties`."},
    {"sinter_methods", list_members, {1, 1}, 1, .variant = SN_FEATURE_METHOD,
     .help = "names = sinter_methods(class)\nFor `methods`."},
    {"sinter_enumerators", list_members, {1, 1}, 1, .variant = SN_FEATURE_ENUMERATOR,
     .help = "names = sinter_enumerators(class)\nFor `enumeration`."},
    {"sinter_events", list_members, {1, 1}, 1, .variant = SN_FEATURE_EVENT,
     .help = "names = sinter_events(class)\nFor `events`."},
    {"sinter_listeners", reach_listeners, {1, 2}, 1, SN_EFFECT_STATE,
     .help = "list = sinter_listeners(handle, list)\nGets or sets what listens to an object."},
    {"sinter_check_event", check_event, {3, 3}, 0, SN_EFFECT_STATE,
     .help = "sinter_check_event(object, name, notifies)\nFails unless the caller may use it."},
    {"sinter_check_observable", check_observable, {2, 2}, 0, SN_EFFECT_STATE,
     .help = "sinter_check_observable(object, name)\nFails unless it is SetObservable."},
    {"sinter_superclasses", list_superclasses, {1, 1}, 1,
     .help = "names = sinter_superclasses(class)\nFor `superclasses`."},
    {"isprop", is_property, {2, 2}, 1,
     .help = "tf = isprop(objects, name)\nWhether each object has the property.\n"
             "Example:\n  tf = isprop(inputParser, 'Results')"},
    {"sinter_identity", identify, {1, 1}, 1,
     .help = "n = sinter_identity(A)\nA number for each handle object, and NaN for anything else."},
    {"sinter_validity", identify, {1, 1}, 1, SN_EFFECT_STATE, .variant = true,
     .help = "n = sinter_validity(handles)\n0 for each that has been deleted, and otherwise 1."},
    {"sinter_copy", copy_object, {1, 1}, 1, SN_EFFECT_STATE,
     .help = "copy = sinter_copy(object)\nA new object with the same properties."},
    EMPTY("double", ARRAY), EMPTY("single", ARRAY), EMPTY("logical", ARRAY), EMPTY("char", ARRAY),
    EMPTY("int8", ARRAY), EMPTY("int16", ARRAY), EMPTY("int32", ARRAY), EMPTY("int64", ARRAY),
    EMPTY("uint8", ARRAY), EMPTY("uint16", ARRAY), EMPTY("uint32", ARRAY), EMPTY("uint64", ARRAY),
    EMPTY("cell", CELL), EMPTY("struct", STRUCT), EMPTY("string", STRING),
};
// clang-format on
SN_BUILTIN_TABLE(objects, builtins);
