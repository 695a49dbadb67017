#include "vm/handle.h"

#include "vm/classes/class.h"
#include "vm/environment.h"
#include "vm/session.h"

#include <string.h>

static void destroy(SnContext *cx, SnObject *object) {
    const SnRoutine *routine = ((SnHandle *)object)->function.routine;
    sn_unit_release(cx, routine ? routine->unit : NULL);
}

static void describe(const SnObject *object, SnText *text) {
    const SnFunction *function = &((const SnHandle *)object)->function;
    if (function->name) {
        sn_text_printf(text, "@%s", function->name);
    } else {
        sn_unparse(function->routine->node, text);
    }
}

/* As in MATLAB, an anonymous function equals only its own copies. */
static bool equal(const SnObject *a, const SnObject *b) {
    const SnFunction *first = &((const SnHandle *)a)->function;
    const SnFunction *second = &((const SnHandle *)b)->function;
    if (!first->name || !second->name) {
        return a == b;
    }
    return strcmp(first->name, second->name) == 0 && first->routine == second->routine &&
           (a->box.count == 0 || a->box.items->as.box == b->box.items->as.box);
}

const SnObjectClass sn_handle_class = {
    .name = "function_handle",
    .kind = SN_VALUE_FUNCTION,
    .destroy = destroy,
    .describe = describe,
    .equal = equal,
};

SnStatus sn_handle_new(SnContext *cx, const SnFunction *function, int64_t capture_count,
                       SnValue *result) {
    SN_TRY(sn_object_new(cx, &sn_handle_class, sizeof(SnHandle), capture_count, result));
    ((SnHandle *)result->as.object)->function = *function;
    sn_unit_retain(function->routine ? function->routine->unit : NULL);
    return SN_OK;
}

SnStatus sn_handle_to_function(SnVm *vm, const SnFunction *function, SnValue *result) {
    SnContext *cx = vm->runtime.cx;
    if (!function) {
        return sn_status_of(cx, function);
    }
    SnValue environment = SN_NO_VALUE;
    bool is_nested = function->routine && sn_routine_is_nested(function->routine);
    SN_TRY(is_nested ? sn_environment_for(vm, function->routine, &environment) : SN_OK);
    SN_TRY(sn_handle_new(cx, function, is_nested, result));
    ((SnHandle *)result->as.object)->function.context = sn_vm_context(vm);
    if (is_nested) {
        *result->as.box->items = sn_value_retain(environment);
    }
    return SN_OK;
}

SnStatus sn_handle_to_lambda(SnContext *cx, SnRoutine *lambda, SnValue *result) {
    return sn_handle_new(cx, &(SnFunction){.routine = lambda}, lambda->code->capture_count, result);
}

SnStatus sn_handle_call(SnVm *vm, SnValue handle, const SnInvocation *invocation) {
    SnContext *cx = vm->runtime.cx;
    SnFunction *function = &((SnHandle *)handle.as.object)->function;
    if (function->routine && function->routine->unit->is_stale) {
        memset(invocation->results, 0, (size_t)SN_MAX(invocation->nargout, 1) * sizeof(SnValue));
        SN_TRY(sn_function_renew(vm, function));
    }
    sn_value_retain(handle); /* the call may clear the variable that holds it */
    SnStatus status =
        function->name && handle.as.box->count == 0
            ? sn_function_call(vm, function, invocation)
            : sn_routine_call(vm, function->routine, handle.as.box->items, invocation);
    sn_value_release(cx, handle);
    return status;
}
