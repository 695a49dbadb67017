#include "vm/vm.h"

#include "tensor/engine.h"
#include "vm/classes/class.h"
#include "vm/exception.h"
#include "vm/session.h"
#include "vm/workspace.h"

#include <string.h>

SnVm *sn_vm_open(SnContext *cx, const SnBuiltinTable *const *tables, FILE *output) {
    SnVm *vm = sn_alloc(cx, 1, sizeof *vm + SN_STACK_VALUES * sizeof *vm->stack);
    if (vm) {
        *vm = (SnVm){.path_epoch = 1};
        vm->runtime = (SnRuntime){.cx = cx, .vm = vm, .tables = tables, .output = output};
        vm->base = (SnFrame){.vm = vm, .cx = cx};
        vm->frame = &vm->base;
        cx->note_calls = sn_vm_note_calls;
        cx->language = vm;
    }
    return vm;
}

static bool is_running(const SnVm *vm, const SnUnit *unit) {
    const SnFrame *frame = vm->frame;
    while (frame->routine && frame->routine->unit != unit) {
        frame = frame->caller;
    }
    return frame->routine && !sn_routine_is_script(frame->routine);
}

void sn_vm_clear_persistents(SnVm *vm, const SnUnit *unit) {
    for (; unit; unit = unit->replaced) {
        SnRoutine *first = is_running(vm, unit) ? NULL : unit->loaded;
        for (const SnRoutine *routine = first; routine; routine = routine->next_loaded) {
            sn_shared_clear_all(vm->runtime.cx, &routine->persistents);
        }
    }
}

static void free_functions(SnMap *functions) {
    for (size_t i = 0; i < functions->capacity; i++) {
        free(functions->entries[i].value);
    }
    sn_map_free(functions);
}

/* No destructor is left to run, but the last ones may have made variables. */
static void release_variables(SnVm *vm) {
    SnContext *cx = vm->runtime.cx;
    if (vm->base.extras) {
        sn_workspace_free_extras(&vm->base);
    }
    sn_shared_clear_all(cx, &vm->globals);
    sn_value_store(cx, &vm->exception, SN_NO_VALUE);
    sn_value_store(cx, &vm->last_exception, SN_NO_VALUE);
    sn_value_store(cx, &vm->last_warning, SN_NO_VALUE);
    sn_value_store(cx, &vm->step_model, SN_NO_VALUE);
    sn_classes_release_values(vm);
    for (size_t i = 0; i < vm->units.capacity; i++) {
        /* A handle in a persistent variable would keep its own unit alive. */
        sn_vm_clear_persistents(vm, vm->units.entries[i].value);
    }
}

/* No deferred error may outlive the stacks that it points to. */
static void forget_calls(SnVm *vm) {
    SnContext *cx = vm->runtime.cx;
    cx->error.calls = NULL;
    if (cx->language == vm) {
        cx->note_calls = NULL;
        cx->language = NULL;
    }
    sn_map_free(&vm->noted_calls);
}

void sn_vm_close(SnVm *vm) {
    SnContext *cx = vm->runtime.cx;
    if (vm->base.extras) {
        sn_workspace_free_extras(&vm->base);
    }
    sn_vm_end_lifetimes(vm);
    release_variables(vm);
    sn_shared_free_all(cx, &vm->globals);
    sn_map_free(&vm->warning_states);
    forget_calls(vm);
    sn_runtime_close(&vm->runtime);
    sn_classes_free(vm);
    for (size_t i = 0; i < vm->units.capacity; i++) {
        sn_unit_release(cx, vm->units.entries[i].value);
    }
    sn_map_free(&vm->units);
    free_functions(&vm->functions);
    free_functions(&vm->library_functions);
    for (size_t i = 0; i < vm->folders.count; i++) {
        free(vm->folders.items[i]);
    }
    free(vm->folders.items);
    sn_vm_forget_listings(vm);
    free(vm->home);
    free(vm->session);
    free(vm);
}

static SnStatus run_function(SnVm *vm, SnRoutine *routine) {
    SnValue result;
    SN_TRY(sn_routine_call(vm, routine, NULL, &(SnInvocation){.results = &result}));
    SnStatus status =
        result.kind == SN_VALUE_NONE ? SN_OK : sn_runtime_display(&vm->runtime, "ans", result);
    sn_value_release(vm->runtime.cx, result);
    return status;
}

static SnStatus run_script(SnVm *vm, SnRoutine *routine, bool is_last) {
    if (is_last && !routine->code && !vm->base.extras) {
        SN_TRY(sn_routine_load(vm, routine, false));
    }
    SnValue none;
    return sn_routine_visit(routine, &vm->base, &(SnInvocation){.results = &none});
}

SnStatus sn_vm_run(SnVm *vm, SnUnit *unit, bool is_last) {
    SnContext *cx = vm->runtime.cx;
    SnStatus status = sn_routine_is_script(unit->main) ? run_script(vm, unit->main, is_last)
                                                       : run_function(vm, unit->main);
    sn_vm_leave_all_tries(vm);
    return status == SN_OK ? sn_engine_settle(cx) : status;
}

SnStatus sn_vm_run_in(SnVm *vm, SnUnit *unit, SnFrame *frame) {
    if (frame->routine) {
        unit->parent = sn_unit_retain(frame->routine->unit);
        unit->class = unit->parent->class;
        unit->script.outer = frame->routine;
    }
    SnValue none;
    SnStatus status = sn_routine_visit(&unit->script, frame, &(SnInvocation){.results = &none});
    sn_vm_leave_all_tries(vm);
    return status == SN_OK ? sn_engine_settle(vm->runtime.cx) : status;
}

/* With results wanted, the text must be one expression, which then becomes the routine. */
static SnStatus parse_evaluated(SnContext *cx, SnUnit *unit, int nargout) {
    SN_TRY(sn_source_normalize(cx, "eval", &unit->text));
    SN_TRY(sn_unit_parse(cx, unit));
    if (nargout == 0) {
        return SN_OK;
    }
    if (unit->tree->count != 1 || unit->tree->first->kind != SN_NODE_EXPRESSION) {
        return sn_fail(cx, "MATLAB:eval:notAnExpression",
                       "Evaluated text that gives a result must be one expression.");
    }
    unit->script.node = unit->tree->first->first;
    return SN_OK;
}

SnStatus sn_vm_evaluate(SnVm *vm, SnFrame *frame, const char *text, SnValue *results, int nargout) {
    SnContext *cx = vm->runtime.cx;
    SnText source = {0};
    sn_text_append(&source, text, strlen(text));
    SnUnit *unit = sn_unit_new(cx, NULL, &source);
    if (!unit) {
        return SN_ERROR_MEMORY;
    }
    unit->parent = sn_unit_retain(frame->routine ? frame->routine->unit : NULL);
    unit->class = unit->parent ? unit->parent->class : NULL;
    SnStatus status = parse_evaluated(cx, unit, nargout);
    if (status == SN_OK) {
        unit->script.outer = frame->routine;
        status = sn_routine_visit(&unit->script, frame,
                                  &(SnInvocation){.nargout = nargout, .results = results});
    }
    sn_unit_release(cx, unit);
    return status;
}

void sn_vm_choose_when_to_fail(SnVm *vm) {
    sn_engine_set_prompt(vm->runtime.cx, vm->try_depth > 0 || sn_vm_stops_on_error(vm));
}

SnStatus sn_vm_enter_try(SnVm *vm) {
    SN_TRY(sn_engine_settle(vm->runtime.cx));
    vm->try_depth++;
    sn_vm_choose_when_to_fail(vm);
    return SN_OK;
}

void sn_vm_leave_try(SnVm *vm) {
    vm->try_depth--;
    sn_vm_choose_when_to_fail(vm);
}

void sn_vm_leave_all_tries(SnVm *vm) {
    vm->try_depth = 0;
    sn_vm_choose_when_to_fail(vm);
}

SnRoutine *sn_vm_calling_routine(const SnVm *vm) {
    const SnFrame *frame = vm->frame;
    while (frame->routine && frame->routine->unit->is_library) {
        frame = frame->caller;
    }
    return frame->routine;
}

SnUnit *sn_vm_calling_unit(const SnVm *vm) {
    const SnRoutine *routine = sn_vm_calling_routine(vm);
    return routine ? routine->unit : NULL;
}

/* The library's own variables are steps towards its result, and no work of the user's. */
SnStatus sn_vm_owe(SnVm *vm, SnValue value) {
    if (!vm->runtime.timing || value.kind != SN_VALUE_ARRAY ||
        vm->frame->routine->unit->is_library) {
        return SN_OK;
    }
    return sn_engine_owe(vm->runtime.cx, value.as.array);
}
