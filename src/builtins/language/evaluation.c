/* Running text and script files, here or in another workspace. */
#include "vm/exception.h"
#include "vm/workspace.h"

#include <errno.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

/* Runs argument `first`, and if that fails and there is another, that one instead. */
static SnStatus evaluate_in(SnCall *call, SnFrame *frame, int first, SnValue *results,
                            int nargout) {
    SnVm *vm = call->runtime->vm;
    const char *text = sn_arg_text(call, first);
    if (!text) {
        return sn_status_of(call->cx, text);
    }
    if (first + 1 == call->nargin) {
        return sn_vm_evaluate(vm, frame, text, results, nargout);
    }
    SN_TRY(sn_vm_enter_try(vm));
    SnStatus status = sn_vm_evaluate(vm, frame, text, results, nargout);
    sn_vm_leave_try(vm);
    if (status == SN_OK) {
        return SN_OK;
    }
    SnValue exception;
    SN_TRY(sn_vm_catch(vm, &exception));
    sn_value_release(call->cx, exception);
    return evaluate_in(call, frame, first + 1, results, nargout);
}

static SnStatus evaluate(SnCall *call) {
    return evaluate_in(call, call->runtime->vm->frame, 0, call->results, call->nargout);
}

static SnStatus evaluate_capturing(SnCall *call) {
    SnRuntime *runtime = call->runtime;
    SnText *output = sn_text_scratch(call->cx);
    if (!output) {
        return SN_ERROR_MEMORY;
    }
    SnText *outer = runtime->capture;
    runtime->capture = output;
    int nargout = SN_MAX(call->nargout - 1, 0);
    SnStatus status =
        evaluate_in(call, runtime->vm->frame, 0, call->results + (nargout > 0), nargout);
    runtime->capture = outer;
    SN_TRY(status);
    return sn_value_from_utf8(call->cx, sn_text_string(output), output->length, call->results);
}

/* A script is called from the workspace that it shares. The text of `eval` is not called at all. */
static SnFrame *caller_of(SnFrame *running) {
    SnFrame *frame = running;
    for (; frame->host; frame = frame->host) {
        const SnUnit *unit = frame->routine->unit;
        if (unit->file && !unit->is_typed) {
            return running;
        }
    }
    return frame->caller ? frame->caller : running;
}

static SnFrame *named_workspace(SnCall *call) {
    SnVm *vm = call->runtime->vm;
    const char *name = sn_arg_text(call, 0);
    if (name && strcmp(name, "base") == 0) {
        return sn_workspace_innermost(&vm->base);
    }
    if (name && strcmp(name, "caller") == 0) {
        return caller_of(vm->frame);
    }
    if (name) {
        sn_fail_argument(call, 0, "'base' or 'caller'");
    }
    return NULL;
}

static SnStatus evaluate_elsewhere(SnCall *call) {
    SnFrame *frame = named_workspace(call);
    return frame ? evaluate_in(call, frame, 1, call->results, call->nargout)
                 : sn_status_of(call->cx, frame);
}

static SnStatus assign_elsewhere(SnCall *call) {
    SnFrame *frame = named_workspace(call);
    const char *name = frame ? sn_arg_text(call, 1) : NULL;
    if (name && !sn_is_identifier(name)) {
        return sn_fail_argument(call, 1, "the name of a variable");
    }
    SnValue *variable = name ? sn_workspace_place(frame, name) : NULL;
    if (!variable) {
        return sn_status_of(call->cx, variable);
    }
    sn_value_store(call->cx, sn_variable_value(variable), sn_value_retain(call->args[2]));
    return sn_vm_owe(call->runtime->vm, call->args[2]);
}

static SnUnit *load_script(SnCall *call) {
    const char *name = sn_arg_text(call, 0);
    const char *path = NULL;
    if (!name || sn_vm_find_source(call->runtime->vm, name, &path) != SN_OK) {
        return NULL;
    }
    if (!path) {
        sn_fail(call->cx, "MATLAB:run:FileNotFound", "Cannot find the script '%s'.", name);
        return NULL;
    }
    return sn_vm_load_file(call->runtime->vm, path);
}

static SnStatus fail_changing_folder(SnContext *cx, const char *folder) {
    return sn_fail(cx, "MATLAB:cd:NonExistentFolder", "Cannot change to %s: %s.", folder,
                   strerror(errno));
}

static SnStatus run_at_home(SnCall *call, SnUnit *unit, char *folder) {
    SnVm *vm = call->runtime->vm;
    if (chdir(folder) != 0) {
        return fail_changing_folder(call->cx, folder);
    }
    char *home = vm->home;
    vm->home = folder;
    sn_vm_forget_functions(vm);
    SnFunction script = {unit->script.name, .routine = unit->main};
    SnStatus status = sn_function_call(vm, &script, &(SnInvocation){.results = call->results});
    vm->home = home;
    sn_vm_forget_functions(vm);
    return status;
}

/* As in MATLAB, the script's folder is the current one while it runs. */
static SnStatus run_script(SnCall *call) {
    SnContext *cx = call->cx;
    SnUnit *unit = load_script(call);
    char *folder = unit ? sn_unit_folder(cx, unit) : NULL;
    if (!folder) {
        return sn_status_of(cx, folder);
    }
    char previous[PATH_MAX];
    bool can_return = getcwd(previous, sizeof previous) != NULL;
    SnStatus status =
        can_return ? run_at_home(call, unit, folder) : fail_changing_folder(cx, folder);
    if (can_return && chdir(previous) != 0 && status == SN_OK) {
        status = fail_changing_folder(cx, previous);
    }
    free(folder);
    return status;
}

enum {
    ANY_EFFECT = SN_EFFECT_STATE | SN_EFFECT_WORKSPACE | SN_EFFECT_CALLS | SN_EFFECT_SEARCH
};

// clang-format off
static const SnBuiltin builtins[] = {
    {"eval", evaluate, {1, 2}, SN_MANY, ANY_EFFECT,
     .help = "eval(code)\neval(code, fallback)\n[y1, ...] = eval(expression)\n"
             "Runs text in this workspace, and the fallback if that fails.\n"
             "Example:\n  eval('x = 1 + 2')"},
    {"evalc", evaluate_capturing, {1, 2}, SN_MANY, ANY_EFFECT,
     .help = "[output, y1, ...] = evalc(code)\nAs eval, and gives what the code prints.\n"
             "Example:\n  text = evalc('disp(3)')"},
    {"evalin", evaluate_elsewhere, {2, 3}, SN_MANY, ANY_EFFECT,
     .help = "[y1, ...] = evalin(workspace, code)\nAs eval, in the 'base' or 'caller' workspace.\n"
             "Example:\n  x = evalin('base', '1 + 2')"},
    {"assignin", assign_elsewhere, {3, 3}, 0, SN_EFFECT_STATE | SN_EFFECT_NAMES,
     .help = "assignin(workspace, name, value)\n"
             "Sets a variable in the 'base' or 'caller' workspace.\n"
             "Example:\n  assignin('base', 'answer', 42)"},
    {"run", run_script, {1, 1}, 0, ANY_EFFECT,
     .help = "run(file)\nRuns a script in this workspace, from the script's own folder.\n"
             "Example:\n  if exist('settings.m', 'file'), run('settings.m'), end"},
};
// clang-format on
SN_BUILTIN_TABLE(evaluation, builtins);
