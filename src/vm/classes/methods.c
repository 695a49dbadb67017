/* Choosing and calling methods. */
#include "vm/classes/instance.h"

static bool names(const SnMap *set, const SnClass *class) {
    return sn_map_get(set, class->name, strlen(class->name)) != NULL;
}

static bool is_named(const SnClass *class, const char *name) {
    return strcmp(class->name, name) == 0;
}

static bool outranks(const SnClass *class, const SnClass *other) {
    const SnNode *inferiors = class->attributes.inferiors;
    return names(&class->inferiors, other) || names(&other->superiors, class) ||
           (inferiors && sn_class_is_listed(other, inferiors, is_named));
}

SnClass *sn_dominant_class(const SnValue *values, int count) {
    SnClass *dominant = NULL;
    for (int i = 0; i < count; i++) {
        SnClass *class = sn_class_of(values[i]);
        if (class && class != dominant && (!dominant || outranks(class, dominant))) {
            dominant = class;
        }
    }
    return dominant;
}

static SnStatus run_method(SnFeature *method, const SnInvocation *invocation) {
    SnVm *vm = method->owner->vm;
    SnRoutine *routine = method->routine ? method->routine : sn_method_routine(method);
    return routine ? sn_routine_call(vm, routine, NULL, invocation)
                   : sn_status_of(vm->runtime.cx, routine);
}

SnStatus sn_method_call(SnFeature *method, const SnClass *context, const SnInvocation *invocation) {
    if (method->attributes.read.visibility != SN_VISIBLE_TO_ALL &&
        !sn_feature_allows(method, method->attributes.read, context)) {
        return sn_fail(method->owner->vm->runtime.cx, "MATLAB:class:MethodRestricted",
                       "Cannot access method '%s' in class '%s'.", method->name,
                       method->owner->name);
    }
    if (invocation->nargin == 1 && invocation->nargout == 0 && *method->name == 'd' &&
        sn_method_is_destructor(method) && sn_value_is_a(invocation->args[0], "handle")) {
        return sn_objects_delete(invocation->args[0]);
    }
    return run_method(method, invocation);
}

SnStatus sn_method_apply(const SnMember *method, const SnValue *args, int nargin, SnValue *results,
                         int nargout) {
    SnVm *vm = method->feature->owner->vm;
    SnFunction function = {method->feature->name, SN_CALLEE_LOCAL,
                           .routine = sn_method_routine(method->feature)};
    return function.routine ? sn_function_apply(vm, &function, args, nargin, results, nargout)
                            : sn_status_of(vm->runtime.cx, NULL);
}

/* A constructor overrides the converter of its name that its class inherits. */
static const SnMember *method_for(const SnClass *class, const SnFunction *function) {
    const SnMember *method = sn_class_method(class, function->name);
    bool is_overridden = method && function->kind == SN_CALLEE_CLASS &&
                         sn_class_derives(class, function->class) &&
                         sn_class_derives(function->class, method->feature->owner);
    return is_overridden ? NULL : method;
}

SnStatus sn_class_dispatch(SnClass *class, const SnFunction *function,
                           const SnInvocation *invocation) {
    SnDispatch *last = (SnDispatch *)&function->last_dispatch;
    if (last->class != class) {
        *last = (SnDispatch){class, method_for(class, function)};
    }
    if (!last->method) {
        return sn_objects_call_default(class, function, invocation);
    }
    const SnClass *context = function->context ? function->context : sn_vm_context(class->vm);
    return sn_method_call(sn_member_for(last->method, context)->feature, context, invocation);
}

static SnStatus make_empty(SnClass *class, const SnInvocation *invocation) {
    SnContext *cx = class->vm->runtime.cx;
    SnValue *cells = sn_value_slots(cx, 1);
    SN_TRY(sn_status_of(cx, cells));
    SN_TRY(
        sn_vm_call_library(class->vm, "cell.empty", invocation->args, invocation->nargin, cells));
    if (class->scalar.is_shaped) {
        SnValue *numbers = sn_value_slots(cx, 1);
        SN_TRY(numbers ? sn_value_new(cx, SN_F64, sn_value_shape(*cells), "", numbers)
                       : SN_ERROR_MEMORY);
        return sn_class_convert(class, *numbers, invocation->results);
    }
    return sn_objects_from_cells(class, *cells, invocation->results);
}

SnStatus sn_class_call_static(SnClass *class, const char *name, const SnClass *context,
                              const SnInvocation *invocation) {
    SnContext *cx = class->vm->runtime.cx;
    SN_TRY(sn_class_resolve(class));
    const SnMember *member = sn_member_for(sn_class_member(class, name), context);
    SnFeature *feature = member ? member->feature : NULL;
    if (feature && sn_feature_has(feature, SN_ATTRIBUTE_STATIC)) {
        return sn_method_call(feature, context, invocation);
    }
    if (invocation->nargout > 1) {
        return sn_fail(cx, "MATLAB:TooManyOutputs", "Too many output arguments for %s.", name);
    }
    if (!feature && strcmp(name, "empty") == 0) {
        return make_empty(class, invocation);
    }
    if (!feature || invocation->nargin > 0 ||
        (feature->kind != SN_FEATURE_ENUMERATOR &&
         !sn_feature_has(feature, SN_ATTRIBUTE_CONSTANT))) {
        return sn_fail(cx, "MATLAB:subscripting:classHasNoPropertyOrMethod",
                       "The class %s has no Constant property or Static method named '%s'.",
                       class->name, name);
    }
    return sn_property_get_constant(feature, context, invocation->results);
}

SnStatus sn_class_bind_superclass_call(SnVm *vm, const SnUnit *unit, SnFunction *function) {
    SnContext *cx = vm->runtime.cx;
    const char *at = strchr(function->name, '@');
    const char *name = sn_scratch_printf(cx, "%.*s", (int)(at - function->name), function->name);
    SnType type;
    bool is_numeric = sn_type_from_class_name(at + 1, &type);
    SnClass *parent = name ? sn_class_find(vm, unit, is_numeric ? "sinter_numeric" : at + 1) : NULL;
    SN_TRY(sn_status_of(cx, parent));
    const SnMember *method = sn_class_member_of_kind(parent, name, SN_FEATURE_METHOD);
    if (!method) {
        function->kind = SN_CALLEE_SUPERCLASS;
        function->class = parent;
        return SN_OK;
    }
    function->kind = SN_CALLEE_LOCAL;
    function->routine = sn_method_routine(method->feature);
    return sn_status_of(cx, function->routine);
}

SnStatus sn_class_call_superclass(const SnFunction *function, const SnInvocation *invocation) {
    SnVm *vm = function->class->vm;
    SnContext *cx = vm->runtime.cx;
    const SnRoutine *caller = vm->frame->routine;
    const char *name =
        sn_scratch_printf(cx, "%.*s", (int)strcspn(function->name, "@"), function->name);
    SN_TRY(sn_status_of(cx, name));
    if (caller && caller->is_constructor && strcmp(caller->node->first->first->text, name) == 0) {
        return sn_class_construct_part(function->class, invocation);
    }
    SnClass *class = sn_dominant_class(invocation->args, invocation->nargin);
    if (!class) {
        return sn_fail(cx, "MATLAB:class:InvalidSuperclassCall",
                       "'%s' needs an object, or a constructor whose output is '%s'.",
                       function->name, name);
    }
    const SnFunction *plain = sn_vm_find_own(vm, name);
    return plain ? sn_objects_call_default(class, plain, invocation) : sn_status_of(cx, plain);
}
