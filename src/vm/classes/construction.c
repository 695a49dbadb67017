/* New objects: default values, constructors and enumerators. */
#include "value/operators.h"
#include "vm/classes/instance.h"
#include "vm/validation.h"
#include "vm/workspace.h"

SnStatus sn_instance_new(SnClass *class, SnValue *result) {
    SnVm *vm = class->vm;
    size_t size = class->is_handle ? sizeof(SnHandleObject) : sizeof(SnObject);
    SN_TRY(sn_object_new(vm->runtime.cx, &class->scalar, size, class->slot_count + class->is_handle,
                         result));
    if (class->is_handle) {
        SnHandleObject *handle = (SnHandleObject *)result->as.object;
        handle->identity = ++vm->lifetimes.handles_made;
        sn_lifetimes_track(&vm->lifetimes, &handle->tracked);
    }
    return SN_OK;
}

SnStatus sn_instance_copy(SnValue object, SnValue *result) {
    SnClass *class = sn_class_of(object);
    SN_TRY(sn_instance_new(class, result));
    sn_values_copy(result->as.box->items, object.as.box->items, class->slot_count);
    return SN_OK;
}

static SnStatus fail_abstract(const SnClass *class, const char *member) {
    return sn_fail(class->vm->runtime.cx, "MATLAB:class:abstract",
                   "Abstract classes cannot be instantiated. Class '%s' %s%s.", class->name,
                   *member ? "has no definition of " : "is declared as Abstract", member);
}

static SnStatus evaluate_defaults(const SnClass *class, SnValue *defaults) {
    for (size_t i = 0; i < class->members.count; i++) {
        const SnMember *member = class->members.items[i];
        if (sn_feature_has(member->feature, SN_ATTRIBUTE_ABSTRACT)) {
            return fail_abstract(class, member->feature->name);
        }
        if (member->slot >= 0) {
            SN_TRY(sn_feature_evaluate(member->feature));
            defaults[member->slot] = sn_value_retain(member->feature->value);
        }
    }
    return SN_OK;
}

static SnStatus gather_defaults(SnClass *class) {
    SnContext *cx = class->vm->runtime.cx;
    if (class->attributes.flags & SN_ATTRIBUTE_ABSTRACT) {
        return fail_abstract(class, "");
    }
    SnValue *defaults = sn_value_slots(cx, (size_t) class->slot_count);
    SN_TRY(defaults ? evaluate_defaults(class, defaults) : SN_ERROR_MEMORY);
    SnValue row;
    SN_TRY(sn_cell_row(cx, defaults, class->slot_count, &row));
    sn_value_store(cx, &class->defaults, row);
    return SN_OK;
}

static SnStatus new_with_defaults(SnClass *class, SnValue *result) {
    if (class->defaults.kind == SN_VALUE_NONE) {
        SN_TRY(gather_defaults(class));
    }
    SN_TRY(sn_instance_new(class, result));
    sn_values_copy(result->as.box->items, sn_container_items(class->defaults), class->slot_count);
    return SN_OK;
}

/* Whether code has a call `object@parent`. */
static bool calls_constructor(const SnNode *node, const char *object, const char *parent) {
    size_t length = strlen(object);
    if (node->kind == SN_NODE_NAME) {
        return strncmp(node->text, object, length) == 0 && node->text[length] == '@' &&
               strcmp(node->text + length + 1, parent) == 0;
    }
    SN_EACH_CHILD(child, node) {
        if (calls_constructor(child, object, parent)) {
            return true;
        }
    }
    return false;
}

static bool has_constructors(const SnClass *class) {
    for (size_t i = 0; i < class->ancestors.count && !class->constructor; i++) {
        if (class->ancestors.items[i]->constructor) {
            return true;
        }
    }
    return class->constructor;
}

static SnStatus initialise(const SnClass *class, SnValue *object, const SnInvocation *invocation);

/* Without a constructor of its own, a class passes the arguments on to its parents. */
static SnStatus initialise_parents(const SnClass *class, SnValue *object,
                                   const SnInvocation *invocation) {
    const SnNode *code = class->constructor ? class->constructor->declaration : NULL;
    SnValue result;
    SnInvocation passed = {invocation->args, code ? 0 : invocation->nargin, 1, &result};
    for (size_t i = 0; i < class->parents.count; i++) {
        const SnClass *parent = class->parents.items[i];
        if (has_constructors(parent) &&
            !(code && calls_constructor(code, code->first->first->text, parent->name))) {
            SN_TRY(initialise(parent, object, &passed));
            passed.nargin = 0;
        }
    }
    return code || passed.nargin == 0 ? SN_OK
                                      : sn_fail(class->vm->runtime.cx, "MATLAB:TooManyInputs",
                                                "Too many input arguments for %s.", class->name);
}

/* Runs the constructors of `class` on `*object`, and leaves the first result empty. */
static SnStatus initialise(const SnClass *class, SnValue *object, const SnInvocation *invocation) {
    SnContext *cx = class->vm->runtime.cx;
    SN_TRY(initialise_parents(class, object, invocation));
    if (!class->constructor) {
        return SN_OK;
    }
    SN_TRY(sn_routine_call(class->vm, class->constructor->routine, object, invocation));
    SnValue made = invocation->results[0];
    invocation->results[0] = SN_NO_VALUE;
    bool keeps_class = sn_class_of(made) == sn_class_of(*object);
    sn_value_store(cx, object, made);
    if (keeps_class && class->unit->is_library && sn_class_of(made)->scalar.is_shaped) {
        SN_TRY(sn_numbers_wrap(made, *made.as.box->items, &made));
        sn_value_store(cx, object, made);
    }
    return keeps_class ? SN_OK
                       : sn_fail(cx, "MATLAB:class:mustReturnObject",
                                 "The constructor of '%s' must preserve the class of its object.",
                                 class->name);
}

static SnStatus construct(SnClass *class, SnInvocation invocation) {
    SnContext *cx = class->vm->runtime.cx;
    if (invocation.nargout > 1 && !class->constructor) {
        return sn_fail(cx, "MATLAB:TooManyOutputs", "Too many output arguments for %s.",
                       class->name);
    }
    SnValue object;
    SN_TRY(new_with_defaults(class, &object));
    invocation.nargout = SN_MAX(invocation.nargout, 1);
    SnStatus status = initialise(class, &object, &invocation);
    if (status == SN_OK) {
        invocation.results[0] = object;
    } else {
        sn_value_release(cx, object);
    }
    return status;
}

SnStatus sn_class_construct(SnClass *class, const SnClass *context,
                            const SnInvocation *invocation) {
    SnContext *cx = class->vm->runtime.cx;
    SN_TRY(sn_class_resolve(class));
    if (class->is_enumeration) {
        SnValue *args = sn_value_slots(cx, 2);
        SN_TRY(args ? sn_value_from_text(cx, class->name, args) : SN_ERROR_MEMORY);
        args[1] = invocation->nargin == 1 ? sn_value_retain(invocation->args[0]) : SN_NO_VALUE;
        return sn_vm_call_library(class->vm, "sinter_to_enumeration", args,
                                  1 + (invocation->nargin == 1), invocation->results);
    }
    const SnFeature *constructor = class->constructor;
    if (constructor && !sn_feature_allows(constructor, constructor->attributes.read, context)) {
        return sn_fail(cx, "MATLAB:class:MethodRestricted",
                       "Cannot access the constructor of class '%s'.", class->name);
    }
    return construct(class, *invocation);
}

SnStatus sn_class_convert(SnClass *class, SnValue value, SnValue *result) {
    SnFunction constructor = {class->name, SN_CALLEE_CLASS, .class = class, .context = class};
    if (!class->node) {
        constructor = (SnFunction){class->name, .routine = class->unit->main};
    }
    return sn_function_apply(class->vm, &constructor, &value, value.kind != SN_VALUE_NONE, result,
                             1);
}

SnStatus sn_class_construct_part(SnClass *class, const SnInvocation *invocation) {
    SnFrame *frame = class->vm->frame;
    SnValue *object = NULL;
    SN_TRY(sn_workspace_find(frame, frame->routine->node->first->first->text, &object));
    object = object ? sn_variable_value(object) : NULL;
    if (!object || !sn_class_of(*object) || invocation->nargout > 1) {
        return sn_fail(frame->cx, "MATLAB:class:InvalidSuperclassCall",
                       "The constructor of '%s' must be called on the new object, for one result.",
                       class->name);
    }
    SnValue result;
    SN_TRY(initialise(class, object,
                      &(SnInvocation){invocation->args, invocation->nargin, 1, &result}));
    invocation->results[0] = invocation->nargout > 0 ? sn_value_retain(*object) : SN_NO_VALUE;
    return SN_OK;
}

/* `*value` starts as the cell array of the arguments. */
static SnStatus make_enumerator(const SnFeature *enumerator, SnValue *value) {
    SnClass *class = enumerator->owner;
    SnContext *cx = class->vm->runtime.cx;
    int count = (int)sn_value_count(*value);
    SnValue *args = sn_value_slots(cx, (size_t)count + 1);
    if (!args) {
        return SN_ERROR_MEMORY;
    }
    sn_values_copy(args, sn_container_items(*value), count);
    SnValue *number = &args[count];
    SnType type;
    if (class->number_class && count > 0 && sn_type_from_class_name(class->number_class, &type)) {
        SN_TRY(sn_value_cast(cx, args[0], type, number));
        count = class->constructor ? count : count - 1;
    }
    SnValue object;
    SN_TRY(construct(class, (SnInvocation){args, count, 1, &object}));
    sn_value_store(cx, value, object);
    SnValue *items = object.as.box->items;
    if (number->kind != SN_VALUE_NONE) {
        sn_value_store(cx, &items[SN_ENUMERATOR_NUMBER], sn_value_retain(*number));
    }
    sn_value_store(cx, &items[SN_ENUMERATOR_NAME], SN_NO_VALUE);
    return sn_value_from_text(cx, enumerator->name, &items[SN_ENUMERATOR_NAME]);
}

SnStatus sn_feature_evaluate(SnFeature *feature) {
    SnVm *vm = feature->owner->vm;
    if (feature->value.kind != SN_VALUE_NONE) {
        return SN_OK;
    }
    SnValue *value = sn_value_slots(vm->runtime.cx, 1);
    SN_TRY(sn_status_of(vm->runtime.cx, value));
    if (!feature->routine) {
        SN_TRY(sn_declaration_default(vm, feature->declaration, value));
    } else {
        SN_TRY(sn_routine_call(vm, feature->routine, NULL, &(SnInvocation){NULL, 0, 1, value}));
        SN_TRY(feature->kind == SN_FEATURE_ENUMERATOR ? make_enumerator(feature, value)
                                                      : sn_property_validate(feature, value));
    }
    sn_value_store(vm->runtime.cx, &feature->value, sn_value_retain(*value));
    return SN_OK;
}
