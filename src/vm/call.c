/* Calls of builtins, functions and scripts. */
#include "vm/classes/instance.h"
#include "vm/environment.h"
#include "vm/frame.h"
#include "vm/handle.h"
#include "vm/spelling.h"
#include "vm/validation.h"

#include <string.h>

SnStatus sn_fail_undefined(SnContext *cx, const char *name) {
    return sn_fail(cx, "MATLAB:UndefinedFunction", "Unrecognized function or variable '%s'.", name);
}

SnStatus sn_fail_no_member(SnContext *cx, SnValue object, const char *name) {
    return sn_fail(cx, "MATLAB:noSuchMethodOrField",
                   "Unrecognized method, property, or field '%s' for class '%s'.", name,
                   sn_value_class_name(object));
}

static void clear_results(const SnInvocation *invocation) {
    invocation->results[0] = SN_NO_VALUE;
    for (int i = 1; i < invocation->nargout; i++) {
        invocation->results[i] = SN_NO_VALUE;
    }
}

static SnStatus check_call(SnVm *vm, const SnRoutine *routine, const SnInvocation *invocation) {
    SnContext *cx = vm->runtime.cx;
    const SnBytecode *code = routine->code;
    const char *name = routine->name ? routine->name : "an anonymous function";
    if (invocation->nargin > code->input_count && !code->has_varargin && !code->signature) {
        return sn_fail(cx, "MATLAB:TooManyInputs", "Too many input arguments for %s.", name);
    }
    if (invocation->nargout > code->output_count && !code->has_varargout) {
        return sn_fail(cx, "MATLAB:TooManyOutputs", "Too many output arguments for %s.", name);
    }
    if (vm->depth >= SN_RECURSION_LIMIT) {
        return sn_fail(cx, "MATLAB:recursionLimit", "Maximum recursion limit of %d reached.",
                       SN_RECURSION_LIMIT);
    }
    return atomic_load_explicit(&cx->interrupted, memory_order_relaxed) ? sn_check_interrupt(cx)
                                                                        : SN_OK;
}

static size_t frame_size(const SnBytecode *code) {
    return (size_t)code->constant_count + (size_t)code->register_count;
}

static inline SnStatus push_frame(SnVm *vm, SnRoutine *routine, const SnInvocation *invocation,
                                  SnFrame *frame) {
    SnContext *cx = vm->runtime.cx;
    SN_TRY(check_call(vm, routine, invocation));
    size_t size = frame_size(routine->code);
    SnValue *memory = vm->stack_used + size <= SN_STACK_VALUES
                          ? vm->stack + vm->stack_used
                          : sn_alloc(cx, size, sizeof(SnValue));
    if (!memory) {
        return SN_ERROR_MEMORY;
    }
    memcpy(memory, routine->initial_frame, size * sizeof(SnValue));
    /* Naming every member spares a slow clearing of the whole. */
    *frame = (SnFrame){.vm = vm,
                       .cx = cx,
                       .routine = routine,
                       .registers = memory + routine->code->constant_count,
                       .at = routine->code->instructions,
                       .next = NULL,
                       .caller = vm->frame,
                       .host = NULL,
                       .guest = NULL,
                       .extras = NULL,
                       .leftovers = NULL,
                       .results = invocation->results,
                       .nargin = invocation->nargin,
                       .nargout = invocation->nargout,
                       .call_site = cx->site};
    vm->stack_used += size;
    vm->frame = frame;
    vm->depth++;
    return SN_OK;
}

/* It is the call that fails, once the function has ended. */
static SnStatus check_results(const SnFrame *frame) {
    const SnBytecode *code = frame->routine->code;
    for (int i = 0; i < frame->nargout; i++) {
        if (frame->results[i].kind != SN_VALUE_NONE || sn_node_is_parfor_body(code->node)) {
            continue;
        }
        const SnNode *outputs = sn_node_child(code->node, SN_FUNCTION_OUTPUTS);
        return sn_fail(frame->cx, "MATLAB:unassignedOutputs",
                       "Output argument %d, '%s', was not assigned in the call of '%s'.", i + 1,
                       sn_node_child(outputs, SN_MIN(i, code->output_count))->text,
                       frame->routine->name);
    }
    return SN_OK;
}

/* Gives the status of the call. After a failure no result is left. */
static inline SnStatus pop_frame(SnFrame *frame, SnStatus status) {
    SnVm *vm = frame->vm;
    const SnBytecode *code = frame->routine->code;
    for (int32_t i = 0; i < code->register_count; i++) {
        sn_value_release(frame->cx, frame->registers[i]);
    }
    if (frame->extras || frame->leftovers) {
        sn_workspace_free_extras(frame);
    }
    if (vm->stack_used > SN_STACK_VALUES) {
        free(frame->registers - code->constant_count);
    }
    vm->stack_used -= frame_size(code);
    vm->frame = frame->caller;
    vm->depth--;
    frame->cx->site = frame->call_site;
    status = status == SN_OK ? check_results(frame) : status;
    status = vm->lifetimes.has_work ? sn_vm_tidy(vm, status) : status;
    for (int i = 0; status != SN_OK && i < SN_MAX(frame->nargout, 1); i++) {
        sn_value_store(frame->cx, &frame->results[i], SN_NO_VALUE);
    }
    return status;
}

void sn_spell_colons(SnValue *args, int count) {
    for (int i = 0; i < count; i++) {
        if (args[i].kind == SN_VALUE_COLON) {
            args[i] = (SnValue){SN_VALUE_SCALAR, SN_CHAR, .as.bits = ':'};
        }
    }
}

static SnStatus pass_arguments(SnFrame *frame, const SnValue *captures,
                               const SnInvocation *invocation) {
    const SnBytecode *code = frame->routine->code;
    sn_spell_colons(invocation->args, invocation->nargin);
    int32_t first_capture = code->input_count + code->has_varargin;
    for (int32_t i = 0; captures && i < code->capture_count; i++) {
        frame->registers[first_capture + i] = sn_value_retain(captures[i]);
    }
    if (code->signature) {
        return sn_frame_bind_arguments(frame, invocation);
    }
    int named = SN_MIN(invocation->nargin, code->input_count);
    for (int i = 0; i < named; i++) {
        frame->registers[i] = sn_fetch(&invocation->args[i]);
        invocation->args[i] = SN_NO_VALUE;
    }
    if (!code->has_varargin) {
        return SN_OK;
    }
    int rest = invocation->nargin - named;
    return sn_cell_row(frame->cx, rest > 0 ? invocation->args + named : NULL, rest,
                       &frame->registers[code->input_count]);
}

SnStatus sn_routine_call(SnVm *vm, SnRoutine *routine, const SnValue *captures,
                         const SnInvocation *invocation) {
    clear_results(invocation);
    if (!routine->code) {
        SN_TRY(sn_routine_load(vm, routine, false));
    }
    SnFrame frame;
    SN_TRY(push_frame(vm, routine, invocation, &frame));
    SnStatus status = pass_arguments(&frame, captures, invocation);
    return pop_frame(&frame, status == SN_OK ? sn_frame_run(&frame) : status);
}

SnStatus sn_routine_visit(SnRoutine *routine, SnFrame *host, const SnInvocation *invocation) {
    clear_results(invocation);
    if (!routine->code) {
        SN_TRY(sn_routine_load(host->vm, routine, true));
    }
    SnFrame frame;
    SN_TRY(push_frame(host->vm, routine, invocation, &frame));
    SnStatus status = sn_workspace_enter(&frame, host);
    if (status == SN_OK) {
        status = sn_frame_run(&frame);
    }
    SnStatus left = sn_workspace_leave(&frame);
    return pop_frame(&frame, left == SN_OK ? status : left);
}

static SnStatus call_routine(SnVm *vm, const SnFunction *function, const SnInvocation *invocation) {
    SnRoutine *routine = function->routine;
    if (sn_routine_is_nested(routine)) {
        SnValue environment;
        SN_TRY(sn_environment_for(vm, routine, &environment));
        return sn_routine_call(vm, routine, &environment, invocation);
    }
    if (!sn_routine_is_script(routine)) {
        return sn_routine_call(vm, routine, NULL, invocation);
    }
    SN_TRY(routine->node->count == 0 ? sn_vm_refuse_mex(vm, NULL, function->name) : SN_OK);
    if (invocation->nargin > 0 || invocation->nargout > 0) {
        return sn_fail(vm->runtime.cx, "MATLAB:scriptNotAFunction",
                       "'%s' is a script, so it takes no arguments and gives no results.",
                       function->name);
    }
    return sn_routine_visit(routine, vm->frame, invocation);
}

static SnStatus fail_for_class(SnContext *cx, const char *name, const char *class_name) {
    return sn_fail(cx, "MATLAB:UndefinedFunction",
                   "Undefined function '%s' for input arguments of type '%s'.", name, class_name);
}

static SnStatus call_overloaded(SnVm *vm, const char *name, const SnInvocation *invocation) {
    const char *class_name = sn_dominant_builtin_class(invocation->args, invocation->nargin);
    const SnFunction *chosen = sn_vm_find_for_class(vm, class_name, name);
    SN_TRY(sn_status_of(vm->runtime.cx, chosen));
    return sn_function_is_found(chosen) ? sn_function_call_directly(vm, chosen, invocation)
                                        : fail_for_class(vm->runtime.cx, name, class_name);
}

static SnStatus refuse_any_mex(SnVm *vm, const SnClass *class, const char *name) {
    const SnUnit *unit = sn_vm_calling_unit(vm);
    SN_TRY(unit && unit->private_folder ? sn_vm_refuse_mex(vm, unit->private_folder, name) : SN_OK);
    SN_TRY(class && class->folder ? sn_vm_refuse_mex(vm, class->folder, name) : SN_OK);
    return sn_vm_refuse_mex(vm, NULL, name);
}

static SnStatus call_unknown(SnVm *vm, const SnFunction *function, const SnInvocation *invocation) {
    SnContext *cx = vm->runtime.cx;
    const SnFunction *found = sn_vm_find_again(vm, function);
    SN_TRY(sn_status_of(cx, found));
    if (sn_function_is_found(found)) {
        return sn_function_call_directly(vm, found, invocation);
    }
    const SnClass *class = sn_dominant_class(invocation->args, invocation->nargin);
    SN_TRY(vm->try_depth == 0 ? refuse_any_mex(vm, class, function->name) : SN_OK);
    return class ? fail_for_class(cx, function->name, class->name)
                 : sn_fail_misspelt(vm, function->name);
}

static SnStatus call_other(SnVm *vm, const SnFunction *function, const SnInvocation *invocation) {
    const SnClass *context = function->context ? function->context : sn_vm_context(vm);
    clear_results(invocation);
    switch (function->kind) {
    case SN_CALLEE_CLASS:
        return sn_class_construct(function->class, context, invocation);
    case SN_CALLEE_STATIC:
        return sn_class_call_static(function->class, strrchr(function->name, '.') + 1, context,
                                    invocation);
    case SN_CALLEE_SUPERCLASS:
        return sn_class_call_superclass(function, invocation);
    case SN_CALLEE_OVERLOADED:
        return call_overloaded(vm, function->name, invocation);
    case SN_CALLEE_PACKAGE:
        return sn_fail_misspelt(vm, function->name);
    default:
        return call_unknown(vm, function, invocation);
    }
}

SnStatus sn_function_call_directly(SnVm *vm, const SnFunction *function,
                                   const SnInvocation *invocation) {
    if (function->builtin) {
        return sn_builtin_call(&(SnCall){.cx = vm->runtime.cx,
                                         .runtime = &vm->runtime,
                                         .builtin = function->builtin,
                                         .args = invocation->args,
                                         .nargin = invocation->nargin,
                                         .nargout = invocation->nargout,
                                         .results = invocation->results});
    }
    return function->routine ? call_routine(vm, function, invocation)
                             : call_other(vm, function, invocation);
}

SnStatus sn_function_call(SnVm *vm, const SnFunction *function, const SnInvocation *invocation) {
    bool dispatches = function->kind == SN_CALLEE_ORDINARY || function->kind == SN_CALLEE_CLASS ||
                      function->kind == SN_CALLEE_OVERLOADED;
    SnClass *class =
        vm->classes && dispatches ? sn_dominant_class(invocation->args, invocation->nargin) : NULL;
    if (!class) {
        return sn_function_call_directly(vm, function, invocation);
    }
    clear_results(invocation);
    return sn_class_dispatch(class, function, invocation);
}

/* Calls `function`, or without one the handle, with copies of the arguments in `borrowed`. */
static SnStatus call_with_copies(SnVm *vm, const SnFunction *function, SnValue handle,
                                 SnInvocation borrowed) {
    SnContext *cx = vm->runtime.cx;
    SnScope scope = sn_scope_open(cx);
    SnValue few[SN_FEW_OPERANDS];
    SnInvocation invocation = borrowed;
    clear_results(&invocation);
    invocation.args = borrowed.nargin <= SN_FEW_OPERANDS
                          ? few
                          : sn_scratch(cx, (size_t)borrowed.nargin, sizeof *few);
    if (!invocation.args) {
        return SN_ERROR_MEMORY;
    }
    for (int i = 0; i < invocation.nargin; i++) {
        invocation.args[i] = sn_value_retain(borrowed.args[i]);
    }
    SnStatus status = function ? sn_function_call(vm, function, &invocation)
                               : sn_handle_call(vm, handle, &invocation);
    for (int i = 0; i < invocation.nargin; i++) {
        sn_value_release(cx, invocation.args[i]);
    }
    return sn_scope_leave(cx, scope, status);
}

SnStatus sn_function_apply(SnVm *vm, const SnFunction *function, const SnValue *args, int nargin,
                           SnValue *results, int nargout) {
    return call_with_copies(vm, function, SN_NO_VALUE,
                            (SnInvocation){(SnValue *)args, nargin, nargout, results});
}

SnStatus sn_vm_call_library(SnVm *vm, const char *name, const SnValue *args, int nargin,
                            SnValue *result) {
    const SnFunction *function = sn_vm_find_own(vm, name);
    return function ? sn_function_apply(vm, function, args, nargin, result, 1)
                    : sn_status_of(vm->runtime.cx, function);
}

static const SnFunction *find_by_text(SnVm *vm, SnValue text) {
    SnContext *cx = vm->runtime.cx;
    if (!sn_value_is_text(text)) {
        sn_fail(cx, "MATLAB:feval:argMustBeStringOrHandle",
                "A function must be given as a handle or a name, not as a %s.",
                sn_value_class_name(text));
        return NULL;
    }
    SnScope scope = sn_scope_open(cx);
    const char *name = sn_value_text(cx, text);
    const SnFunction *function = name ? sn_vm_find_for_caller(vm, name) : NULL;
    sn_scope_close(cx, scope);
    return function;
}

SnStatus sn_vm_call(SnVm *vm, SnValue function, const SnValue *args, int nargin, SnValue *results,
                    int nargout) {
    SnInvocation borrowed = {(SnValue *)args, nargin, nargout, results};
    if (function.kind == SN_VALUE_FUNCTION) {
        return call_with_copies(vm, NULL, function, borrowed);
    }
    clear_results(&borrowed);
    const SnFunction *found = find_by_text(vm, function);
    return found ? call_with_copies(vm, found, SN_NO_VALUE, borrowed)
                 : sn_status_of(vm->runtime.cx, found);
}
