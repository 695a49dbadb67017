/* Reading and writing the properties of one object. */
#include "value/operators.h"
#include "vm/classes/instance.h"
#include "vm/validation.h"

/* The values that go to the end of a path. With none, elements are deleted. */
typedef struct Change {
    SnPath rest; /* after the property */
    const SnValue *values;
    int64_t count;
} Change;

static SnContext *context_of(const SnFeature *feature) {
    return feature->owner->vm->runtime.cx;
}

/* A get or set method reaches its own property directly. */
static bool intervenes(const SnFeature *property, const SnRoutine *accessor) {
    return accessor && property->owner->vm->frame->routine != accessor;
}

static bool watches_setting(const SnFeature *property) {
    return intervenes(property, property->setter) ||
           sn_feature_has(property, SN_ATTRIBUTES_OF_SETTING);
}

static bool allows(const SnFeature *property, SnAccessRule rule) {
    return sn_feature_allows(property, rule, sn_vm_context(property->owner->vm));
}

static const SnMember *find_member(const SnClass *class, const char *name) {
    return sn_member_for(sn_class_member(class, name), sn_vm_context(class->vm));
}

const SnMember *sn_instance_member(SnValue object, const char *name) {
    return find_member(sn_class_of(object), name);
}

int32_t sn_old_style_parent_slot(const SnClass *class) {
    const SnClass *context = class->node ? NULL : sn_vm_context(class->vm);
    for (size_t i = 0; context && i < class->parents.count; i++) {
        if (sn_class_derives(class->parents.items[i], context)) {
            return class->slot_count - (int32_t)(class->parents.count - i);
        }
    }
    return -1;
}

void sn_step_learn(SnStep *step, const SnClass *class, bool writes) {
    bool is_diverted = sn_class_overloads(class, writes ? class->subsasgn : class->subsref) ||
                       sn_old_style_parent_slot(class) >= 0;
    const SnMember *member = is_diverted ? NULL : find_member(class, step->field);
    step->last_class = class;
    step->last_member = member;
    step->last_slot = -1;
    const SnFeature *property = member ? member->feature : NULL;
    if (property && !intervenes(property, property->getter) &&
        allows(property, property->attributes.read) &&
        (!writes || (allows(property, property->attributes.write) && !watches_setting(property) &&
                     (!property->validator || property->takes_numbers)))) {
        step->last_slot = member->slot;
    }
}

static SnStatus check_valid(SnValue object) {
    return sn_class_of_one(object)
               ? SN_OK
               : sn_fail(sn_class_of(object)->vm->runtime.cx, "MATLAB:class:InvalidHandle",
                         "Invalid or deleted object.");
}

static SnStatus check_reading(const SnFeature *property, const SnClass *context) {
    return sn_feature_allows(property, property->attributes.read, context)
               ? SN_OK
               : sn_fail(context_of(property), "MATLAB:class:GetProhibited",
                         "No public property '%s' for class '%s'.", property->name,
                         property->owner->name);
}

static SnStatus fail_unstored(const SnFeature *property, const char *method) {
    return sn_fail(context_of(property), "MATLAB:class:noAccessMethod",
                   "In class '%s', no %s method is defined for dependent property '%s'.",
                   property->owner->name, method, property->name);
}

static SnStatus call_accessor(SnRoutine *accessor, const SnValue *args, int nargin,
                              SnValue *result) {
    SnFunction function = {accessor->name, SN_CALLEE_LOCAL, .routine = accessor};
    return sn_function_apply(accessor->unit->class->vm, &function, args, nargin, result,
                             accessor->node->first->count > 0);
}

SnStatus sn_instance_get_unchecked(SnValue object, const SnMember *member, SnValue *result) {
    SnFeature *property = member->feature;
    if (property->kind == SN_FEATURE_ENUMERATOR ||
        sn_feature_has(property, SN_ATTRIBUTE_CONSTANT)) {
        SN_TRY(sn_feature_evaluate(property));
        *result = sn_value_retain(property->value);
        return SN_OK;
    }
    SN_TRY(check_valid(object));
    if (intervenes(property, property->getter)) {
        return call_accessor(property->getter, &object, 1, result);
    }
    if (member->slot < 0) {
        return fail_unstored(property, "get");
    }
    *result = sn_value_retain(object.as.box->items[member->slot]);
    return SN_OK;
}

SnStatus sn_instance_get(SnValue object, const SnMember *property, SnValue *result) {
    SN_TRY(check_reading(property->feature, sn_vm_context(property->feature->owner->vm)));
    return sn_instance_get_unchecked(object, property, result);
}

SnStatus sn_property_get_constant(SnFeature *property, const SnClass *context, SnValue *result) {
    SN_TRY(check_reading(property, context));
    return sn_instance_get_unchecked(SN_NO_VALUE, &(SnMember){.feature = property}, result);
}

SnStatus sn_property_validate(const SnFeature *property, SnValue *value) {
    if (!property->validator || (property->takes_numbers && sn_value_is_double(*value))) {
        return SN_OK;
    }
    SnValue valid;
    SN_TRY(call_accessor(property->validator, value, 1, &valid));
    sn_value_store(context_of(property), value, valid);
    return SN_OK;
}

static SnStatus own(SnValue *object) {
    const SnClass *class = sn_class_of(*object);
    if (!class->is_handle && object->as.box->refs > 1) {
        SnValue copy;
        SN_TRY(sn_instance_copy(*object, &copy));
        sn_value_store(class->vm->runtime.cx, object, copy);
    }
    return SN_OK;
}

static SnStatus apply(SnContext *cx, SnValue *target, Change change) {
    return change.count > 0
               ? sn_value_assign_list(cx, target, change.rest, change.values, change.count)
               : sn_value_delete(cx, target, change.rest);
}

static SnStatus apply_in_place(SnValue *object, int32_t slot, Change change) {
    SnContext *cx = sn_class_of(*object)->vm->runtime.cx;
    SN_TRY(own(object));
    SnValue pinned = sn_value_retain(*object); /* code further on may clear the variable */
    SnStatus status = apply(cx, &pinned.as.box->items[slot], change);
    sn_value_release(cx, pinned);
    return status;
}

static SnStatus call_setter(SnValue *object, const SnFeature *property, SnValue value) {
    SnContext *cx = context_of(property);
    const SnClass *class = sn_class_of(*object);
    SnValue changed;
    SN_TRY(call_accessor(property->setter, (SnValue[]){*object, value}, 2, &changed));
    if (!class->is_handle && sn_class_of_one(changed) == class) {
        sn_value_store(cx, object, changed);
        return SN_OK;
    }
    sn_value_release(cx, changed);
    return class->is_handle ? SN_OK
                            : sn_fail(cx, "MATLAB:class:SetMethodMustReturnObject",
                                      "The set method for '%s' must return the object of value "
                                      "class '%s'.",
                                      property->name, class->name);
}

static SnStatus store_valid(SnValue *object, const SnMember *member, const SnValue *value) {
    const SnFeature *property = member->feature;
    SN_TRY(check_valid(*object));
    if (intervenes(property, property->setter)) {
        return call_setter(object, property, *value);
    }
    if (member->slot < 0) {
        return fail_unstored(property, "set");
    }
    SN_TRY(own(object));
    sn_value_store(context_of(property), &object->as.box->items[member->slot],
                   sn_value_retain(*value));
    return SN_OK;
}

SnStatus sn_instance_announce(SnValue object, const char *property, const char *event) {
    SnVm *vm = sn_class_of(object)->vm;
    SnContext *cx = vm->runtime.cx;
    if (!sn_class_of(object)->is_handle ||
        sn_handle_listeners(object.as.object)->kind == SN_VALUE_NONE) {
        return SN_OK;
    }
    SnValue *args = sn_value_slots(cx, 4);
    SN_TRY(args ? sn_value_from_text(cx, property, &args[1]) : SN_ERROR_MEMORY);
    SN_TRY(sn_value_from_text(cx, event, &args[2]));
    args[0] = sn_value_retain(object);
    const SnFunction *announce = sn_vm_find_own(vm, "sinter_subscription.announce");
    return announce ? sn_function_apply(vm, announce, args, 3, &args[3], 0)
                    : sn_status_of(cx, announce);
}

static SnStatus store_observed(SnValue *object, const SnMember *member, const SnValue *value) {
    const SnFeature *property = member->feature;
    bool is_same = false;
    if (sn_feature_has(property, SN_ATTRIBUTE_ABORT_SET)) {
        SnValue *current = sn_value_slots(context_of(property), 1);
        SN_TRY(current ? sn_instance_get_unchecked(*object, member, current) : SN_ERROR_MEMORY);
        SN_TRY(sn_value_equal(context_of(property), *current, *value, false, &is_same));
    }
    if (is_same) {
        return SN_OK;
    }
    SN_TRY(sn_instance_announce(*object, property->name, "PreSet"));
    SN_TRY(store_valid(object, member, value));
    return sn_instance_announce(*object, property->name, "PostSet");
}

/* `*value` stays the caller's. */
static SnStatus store(SnValue *object, const SnMember *member, SnValue *value) {
    const SnFeature *property = member->feature;
    SN_TRY(sn_property_validate(property, value));
    bool is_observed = sn_feature_has(property, SN_ATTRIBUTES_OF_SETTING) &&
                       property->owner->vm->frame->routine != property->setter;
    return is_observed ? store_observed(object, member, value) : store_valid(object, member, value);
}

static SnStatus check_writing(const SnClass *class, const SnFeature *property) {
    bool is_fixed = sn_feature_has(property, SN_ATTRIBUTE_CONSTANT) ||
                    (class->is_enumeration && !class->is_handle &&
                     !(class->vm->frame->routine && class->vm->frame->routine->is_constructor));
    return !is_fixed && allows(property, property->attributes.write)
               ? SN_OK
               : sn_fail(context_of(property), "MATLAB:class:SetProhibited",
                         "Unable to set the '%s' property of class '%s' because it is read-only.",
                         property->name, class->name);
}

/* To change what a handle refers to is not to change the property that holds it. */
static bool changes_referent(SnValue current, SnPath rest) {
    const SnClass *class = sn_class_of(current);
    if (!class) {
        return current.kind == SN_VALUE_OBJECT &&
               strcmp(sn_value_class_name(current), "containers.Map") == 0;
    }
    return class->is_handle && (rest.depth > 1 || rest.steps->kind == SN_ACCESS_FIELD);
}

static bool is_open_to_change(SnValue object, const SnMember *member, SnPath rest) {
    const SnFeature *property = member->feature;
    return member->slot >= 0 && !intervenes(property, property->getter) &&
           !watches_setting(property) &&
           (!property->validator ||
            sn_declaration_survives(property->declaration, object.as.box->items[member->slot],
                                    rest));
}

static SnStatus change_part(SnValue *object, const SnMember *member, Change change,
                            SnValue *current) {
    SnContext *cx = context_of(member->feature);
    SN_TRY(sn_instance_get(*object, member, current));
    if (changes_referent(*current, change.rest)) {
        return apply(cx, current, change);
    }
    SN_TRY(check_valid(*object));
    SN_TRY(check_writing(sn_class_of(*object), member->feature));
    if (is_open_to_change(*object, member, change.rest)) {
        sn_value_store(cx, current, SN_NO_VALUE);
        return apply_in_place(object, member->slot, change);
    }
    SN_TRY(apply(cx, current, change));
    return store(object, member, current);
}

static SnStatus set(SnValue *object, SnPath path, Change change, SnValue *spare) {
    const SnClass *class = sn_class_of(*object);
    SN_TRY(check_valid(*object));
    int32_t parent_slot = sn_old_style_parent_slot(class);
    if (parent_slot >= 0) {
        return apply_in_place(object, parent_slot, (Change){path, change.values, change.count});
    }
    const SnMember *member = find_member(class, path.steps->field);
    if (!sn_member_is(member, SN_FEATURE_PROPERTY)) {
        return sn_fail(class->vm->runtime.cx, "MATLAB:noPublicFieldForClass",
                       "Unrecognized property '%s' for class '%s'.", path.steps->field,
                       class->name);
    }
    if (change.rest.depth > 0) {
        return change_part(object, member, change, spare);
    }
    SN_TRY(check_writing(class, member->feature));
    *spare = sn_value_retain(change.values[0]);
    return store(object, member, spare);
}

/* Code that runs on the way may replace a handle in the place that `object` points to. */
SnStatus sn_instance_set(SnValue *object, SnPath path, const SnValue *values, int64_t count) {
    const SnClass *class = sn_class_of(*object);
    SnContext *cx = class->vm->runtime.cx;
    Change change = {{path.steps + 1, path.depth - 1}, values, count};
    SnValue handle = class->is_handle ? sn_value_retain(*object) : SN_NO_VALUE;
    SnValue spare = SN_NO_VALUE;
    SnStatus status = set(class->is_handle ? &handle : object, path, change, &spare);
    sn_value_release(cx, spare);
    sn_value_release(cx, handle);
    return status;
}
