/* The destructors of handle objects. */
#include "vm/classes/instance.h"
#include "vm/exception.h"

bool sn_handle_object_rescue(SnObject *object) {
    SnHandleObject *handle = (SnHandleObject *)object;
    bool is_missed = object->class->definition->has_destructor ||
                     sn_handle_listeners(object)->kind != SN_VALUE_NONE;
    bool is_due = is_missed && !handle->is_destroyed;
    if (is_due) {
        sn_tracked_doom(&handle->tracked);
    }
    return is_due;
}

static SnStatus warn_of_error(const SnClass *class) {
    SnVm *vm = class->vm;
    SnContext *cx = vm->runtime.cx;
    SnValue exception;
    SN_TRY(sn_vm_catch(vm, &exception));
    const char *cause = sn_value_text(cx, exception.as.box->items[SN_EXCEPTION_MESSAGE]);
    sn_value_release(cx, exception);
    SN_TRY(sn_status_of(cx, cause));
    sn_fail(cx, "MATLAB:class:DestructorError",
            "The following error was caught while executing '%s' class destructor:\n%s",
            class->name, cause);
    return sn_vm_warn_of_error(vm);
}

/* As in MATLAB, an error in a destructor is only a warning. */
static SnStatus run_destructor(const SnClass *class, SnValue object) {
    SnVm *vm = class->vm;
    const SnMember *member = sn_class_method(class, "delete");
    SnFeature *method = member && member->feature->owner == class ? member->feature : NULL;
    if (!method || !class->has_destructor || !sn_method_is_destructor(method)) {
        return SN_OK;
    }
    SN_TRY(sn_vm_enter_try(vm));
    SnValue none;
    SnFunction destructor = {method->name, SN_CALLEE_LOCAL, .routine = method->routine};
    SnStatus status = sn_function_apply(vm, &destructor, &object, 1, &none, 0);
    sn_vm_leave_try(vm);
    return status == SN_OK ? SN_OK : warn_of_error(class);
}

static SnStatus delete_one(SnValue object) {
    SnHandleObject *handle = (SnHandleObject *)object.as.object;
    SnClass *class = sn_class_of(object);
    if (handle->is_destroyed) {
        return SN_OK;
    }
    handle->is_destroyed = true;
    SnStatus status = sn_instance_announce(object, "", "ObjectBeingDestroyed");
    status = status == SN_OK ? run_destructor(class, object) : status;
    for (size_t i = 0; i < class->ancestors.count && status == SN_OK; i++) {
        status = run_destructor(class->ancestors.items[i], object);
    }
    object.as.object->class = &class->deleted;
    for (int64_t i = 0; i < object.as.box->count; i++) {
        sn_value_store(class->vm->runtime.cx, &object.as.box->items[i], SN_NO_VALUE);
    }
    return status;
}

SnStatus sn_objects_delete(SnValue objects) {
    SnContext *cx = sn_class_of(objects)->vm->runtime.cx;
    for (int64_t i = 0; i < sn_objects_count(objects); i++) {
        SnScope scope = sn_scope_open(cx);
        SN_TRY(sn_scope_leave(cx, scope, delete_one(sn_objects_elements(&objects)[i])));
    }
    return SN_OK;
}
