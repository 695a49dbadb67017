/* The interpreter: a VM with every builtin, and the report of its last error. */
#include "api/interpreter.h"
#include "builtins/files/open_files.h"
#include "builtins/tables.h"
#include "jit/jit.h"
#include "tensor/engine.h"
#include "vm/exception.h"
#include "vm/session.h"

#include <errno.h>
#include <sinter/figure.h>
#include <string.h>

SnStatus sn_interpreter_open(SnContext *context, FILE *output, SnInterpreter **interpreter) {
    *interpreter = SN_NEW(context, SnInterpreter);
    SnVm *vm = *interpreter ? sn_vm_open(context, sn_builtin_tables, output) : NULL;
    if (vm && sn_jit_attach(vm) != SN_OK) {
        sn_vm_close(vm);
        vm = NULL;
    }
    if (!vm) {
        free(*interpreter);
        *interpreter = NULL;
        return SN_ERROR_MEMORY;
    }
    **interpreter = (SnInterpreter){.cx = context, .vm = vm};
    return SN_OK;
}

void sn_interpreter_close(SnInterpreter *interpreter) {
    if (interpreter) {
        sn_jit_detach(interpreter->vm);
        sn_vm_close(interpreter->vm);
        sn_engine_forget_sites(interpreter->cx);
        sn_interpreter_free_functions(interpreter);
        sn_text_free(&interpreter->report);
        sn_text_free(&interpreter->captured);
        free(interpreter->completions.items);
        sn_arena_free(&interpreter->completion_arena);
        free(interpreter);
    }
}

SnStatus sn_interpreter_add_path(SnInterpreter *interpreter, const char *folder) {
    return sn_vm_add_folder(interpreter->vm, folder, true);
}

SnStatus sn_interpreter_start_run(SnInterpreter *interpreter, SnRunMode mode) {
    if (interpreter->is_running) {
        return sn_fail(interpreter->cx, "Sinter:nestedRun",
                       "A function that a script has called cannot start another run.");
    }
    interpreter->is_running = true;
    sn_error_clear(interpreter->cx);
    interpreter->cx->site = (SnSite){0};
    interpreter->cx->outlasts_interrupts = mode == SN_RUN_KEEP_VARIABLES;
    interpreter->vm->is_exiting = false;
    return SN_OK;
}

/* A run that failed shows its figures too, and keeps its own error. */
static SnStatus show_figures(SnInterpreter *interpreter, SnStatus status) {
    SnContext *cx = interpreter->cx;
    if (status != SN_ERROR) {
        return status == SN_OK ? sn_interpreter_show_figures(interpreter) : status;
    }
    SnError error = sn_error_take(cx);
    sn_interpreter_show_figures(interpreter);
    sn_error_restore(cx, error);
    return status;
}

SnStatus sn_interpreter_end_run(SnInterpreter *interpreter, SnStatus status) {
    SnContext *cx = interpreter->cx;
    SnVm *vm = interpreter->vm;
    SnScope scope = sn_scope_open(cx);
    sn_text_free(&interpreter->report); /* of a command at a stop */
    if (vm->is_exiting) {
        sn_error_clear(cx);
        status = SN_OK;
    }
    if (fflush(vm->runtime.output) != 0 && status == SN_OK) {
        status = sn_fail(cx, "Sinter:output", "Cannot write the output: %s.", strerror(errno));
    }
    status = status == SN_OK ? sn_flush_open_files(&vm->runtime) : status;
    if (status == SN_INTERRUPTED) {
        sn_engine_postpone(cx);
    }
    status = show_figures(interpreter, status);
    if (vm->session && vm->session->is_quitting) {
        vm->session->is_quitting = false;
    } else if (status != SN_OK) {
        status = sn_vm_trace_error(vm);
        if (!cx->error.is_traced ||
            sn_exception_report(vm, vm->exception, &interpreter->report) != SN_OK) {
            interpreter->report.failed = true;
        }
    }
    cx->site = (SnSite){0};
    cx->outlasts_interrupts = false;
    interpreter->is_running = false;
    return sn_scope_leave(cx, scope, status);
}

/* A NULL unit is one that failed to load. */
static SnStatus run(SnInterpreter *interpreter, SnUnit *unit, SnRunMode mode) {
    SnContext *cx = interpreter->cx;
    SnScope scope = sn_scope_open(cx);
    SnStatus status =
        unit ? sn_vm_run(interpreter->vm, unit, mode == SN_RUN_LAST) : sn_status_of(cx, unit);
    return sn_scope_leave(cx, scope, sn_interpreter_end_run(interpreter, status));
}

SnStatus sn_interpreter_run_file(SnInterpreter *interpreter, const char *path, SnRunMode mode) {
    SnVm *vm = interpreter->vm;
    SN_TRY(sn_interpreter_start_run(interpreter, mode));
    SnUnit *unit = sn_vm_load_file(vm, path);
    if (unit) {
        free(vm->home);
        vm->home = sn_unit_folder(interpreter->cx, unit);
        sn_vm_forget_functions(vm);
    }
    return run(interpreter, vm->home ? unit : NULL, mode);
}

SnStatus sn_interpreter_run_named(SnInterpreter *interpreter, const char *name, const char *code,
                                  SnRunMode mode) {
    SN_TRY(sn_interpreter_start_run(interpreter, mode));
    SnText text = {0};
    sn_text_append(&text, code, strlen(code));
    return run(interpreter, sn_vm_load_text(interpreter->vm, name, &text), mode);
}

SnStatus sn_interpreter_run_text(SnInterpreter *interpreter, const char *code, SnRunMode mode) {
    return sn_interpreter_run_named(interpreter, "<eval>", code, mode);
}

const char *sn_interpreter_report(const SnInterpreter *interpreter) {
    return interpreter->report.failed ? "error: Out of memory.\n"
                                      : sn_text_string(&interpreter->report);
}

bool sn_interpreter_exited(const SnInterpreter *interpreter, int *code) {
    *code = interpreter->vm->exit_code;
    return interpreter->vm->is_exiting;
}

void sn_interpreter_begin_capture(SnInterpreter *interpreter) {
    sn_text_free(&interpreter->captured);
    interpreter->vm->runtime.capture = &interpreter->captured;
}

const char *sn_interpreter_end_capture(SnInterpreter *interpreter, size_t *length) {
    interpreter->vm->runtime.capture = NULL;
    if (length) {
        *length = interpreter->captured.length;
    }
    return sn_text_string(&interpreter->captured);
}
