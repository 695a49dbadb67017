/* Passes tensors between C and scripts: as variables, and in calls either way. */
#include "api/interpreter.h"
#include "api/tensor/handle.h"
#include "tensor/engine.h"
#include "vm/workspace.h"

#include <string.h>

/* A C function as a builtin. */
typedef struct SnRegistration {
    SnBuiltin builtin; /* first, so that a call leads here */
    SnHostFunction *function;
    void *data;
    char *name;
    struct SnRegistration *older;
    SnBuiltinTable table;
    const SnBuiltinTable *tables[]; /* `table`, then all that there were before */
} SnRegistration;

static SnStatus value_of_tensor(SnContext *cx, const SnTensor *tensor, SnValue *value) {
    SN_TRY(sn_tensor_check_context(cx, tensor));
    SnScope scope = sn_scope_open(cx);
    SnArray *array = sn_layout_to_script(cx, &tensor->layout, tensor->array);
    return sn_scope_leave(cx, scope, sn_value_from_array(cx, array, value));
}

/* `owner` is the name of the variable, or of the function that takes or gives the value. */
static SnStatus tensor_of_value(SnContext *cx, SnValue value, const char *owner,
                                SnTensor **tensor) {
    if (!sn_value_is_array(value)) {
        return sn_fail(cx, "Sinter:tensor:type", "A %s cannot become a tensor (in '%s').",
                       sn_value_class_name(value), owner);
    }
    SnScope scope = sn_scope_open(cx);
    SnArray *array = sn_value_array(cx, value);
    SnStatus status = sn_array_settle(cx, array);
    if (status != SN_OK) {
        return sn_scope_leave(cx, scope, status);
    }
    SnLayout layout = sn_layout_of_array(array);
    array = sn_array_cast(cx, array, sn_primitive_type(layout.primitive));
    return sn_tensor_deliver(cx, scope, &layout, array, tensor);
}

static void free_tensors(SnTensor **tensors, int count) {
    for (int i = 0; i < count; i++) {
        sn_tensor_free(tensors[i]);
        tensors[i] = NULL;
    }
}

static SnStatus check_name(SnContext *cx, const char *name) {
    return sn_is_identifier(name)
               ? SN_OK
               : sn_fail(cx, "Sinter:name", "'%s' is not a name that a script can use.", name);
}

/* A running script has dropped the variables that it will not read again, and compiled its names.
 */
static SnStatus check_idle(const SnInterpreter *interpreter) {
    return interpreter->is_running
               ? sn_fail(interpreter->cx, "Sinter:nestedRun",
                         "Variables and functions cannot be reached from C while a script runs.")
               : SN_OK;
}

SnStatus sn_interpreter_set(SnInterpreter *interpreter, const char *name, const SnTensor *value) {
    SnContext *cx = interpreter->cx;
    SnValue converted;
    SN_TRY(check_idle(interpreter));
    SN_TRY(check_name(cx, name));
    SnValue *variable = sn_workspace_place(&interpreter->vm->base, name);
    SN_TRY(sn_status_of(cx, variable));
    SN_TRY(value_of_tensor(cx, value, &converted));
    sn_value_store(cx, sn_variable_value(variable), converted);
    return SN_OK;
}

/* No value if there is no such variable. */
static SnStatus find_variable(SnInterpreter *interpreter, const char *name, SnValue *value) {
    SnValue *variable = NULL;
    SN_TRY(sn_workspace_find(&interpreter->vm->base, name, &variable));
    *value = variable ? *sn_variable_value(variable) : SN_NO_VALUE;
    return SN_OK;
}

SnStatus sn_interpreter_get(SnInterpreter *interpreter, const char *name, SnTensor **value) {
    SnValue found;
    *value = NULL;
    SN_TRY(check_idle(interpreter));
    SN_TRY(find_variable(interpreter, name, &found));
    if (found.kind == SN_VALUE_NONE) {
        return sn_fail(interpreter->cx, "Sinter:name", "There is no variable '%s'.", name);
    }
    return tensor_of_value(interpreter->cx, found, name, value);
}

/* `function` is a slot of the innermost scope. */
static SnStatus find_function(SnInterpreter *interpreter, const char *name, SnValue *function) {
    SnValue variable;
    SN_TRY(find_variable(interpreter, name, &variable));
    if (variable.kind == SN_VALUE_FUNCTION) {
        *function = sn_value_retain(variable);
        return SN_OK;
    }
    return sn_value_from_text(interpreter->cx, name, function);
}

static SnStatus call_script(SnInterpreter *interpreter, const char *name,
                            const SnFunctionCall *call) {
    SnContext *cx = interpreter->cx;
    if (call->argument_count < 0 || call->result_count < 0) {
        return sn_fail(cx, "Sinter:call", "A count of arguments or results is negative.");
    }
    SnValue *function = sn_value_slots(cx, 1);
    SnValue *arguments = sn_value_slots(cx, (size_t)call->argument_count + 1);
    SnValue *results = sn_value_slots(cx, (size_t)call->result_count + 1);
    SN_TRY(function && arguments && results ? SN_OK : SN_ERROR_MEMORY);
    SN_TRY(find_function(interpreter, name, function));
    for (int i = 0; i < call->argument_count; i++) {
        SN_TRY(value_of_tensor(cx, call->arguments[i], &arguments[i]));
    }
    SN_TRY(sn_vm_call(interpreter->vm, *function, arguments, call->argument_count, results,
                      call->result_count));
    SN_TRY(sn_engine_settle(cx));
    for (int i = 0; i < call->result_count; i++) {
        SN_TRY(tensor_of_value(cx, results[i], name, &call->results[i]));
    }
    return SN_OK;
}

SnStatus sn_interpreter_call(SnInterpreter *interpreter, const char *name,
                             const SnFunctionCall *call) {
    SnContext *cx = interpreter->cx;
    for (int i = 0; i < call->result_count; i++) {
        call->results[i] = NULL;
    }
    SN_TRY(sn_interpreter_start_run(interpreter, SN_RUN_KEEP_VARIABLES));
    SnScope scope = sn_scope_open(cx);
    SnStatus status = sn_scope_leave(cx, scope, call_script(interpreter, name, call));
    sn_vm_leave_all_tries(interpreter->vm);
    status = sn_interpreter_end_run(interpreter, status);
    if (status != SN_OK) {
        free_tensors(call->results, call->result_count);
    }
    return status;
}

static SnStatus call_host(SnCall *call, SnTensor **arguments, SnTensor **results) {
    SnContext *cx = call->cx;
    const SnRegistration *registration = (const SnRegistration *)call->builtin;
    for (int i = 0; i < call->nargin; i++) {
        SN_TRY(tensor_of_value(cx, call->args[i], registration->name, &arguments[i]));
    }
    SnFunctionCall host = {(const SnTensor *const *)arguments, call->nargin, results,
                           call->nargout};
    sn_error_clear(cx);
    SnStatus status = registration->function(cx, &host, registration->data);
    if (status != SN_OK) {
        return cx->error.status != SN_OK
                   ? cx->error.status
                   : sn_fail(cx, "Sinter:host", "'%s' failed.", registration->name);
    }
    sn_error_clear(cx);
    for (int i = 0; i < SN_MAX(call->nargout, 1); i++) {
        if (results[i]) {
            SN_TRY(value_of_tensor(cx, results[i], &call->results[i]));
        } else if (i < call->nargout) {
            return sn_fail(cx, "MATLAB:unassignedOutputs", "'%s' did not set its result %d.",
                           registration->name, i + 1);
        }
    }
    return SN_OK;
}

static SnStatus call_registered(SnCall *call) {
    int count = call->nargin + SN_MAX(call->nargout, 1);
    SnTensor **tensors = sn_alloc_zeroed(call->cx, (size_t)count, sizeof(SnTensor *));
    if (!tensors) {
        return SN_ERROR_MEMORY;
    }
    SnStatus status = call_host(call, tensors, tensors + call->nargin);
    free_tensors(tensors, count);
    free(tensors);
    return status;
}

static SnRegistration *new_registration(const SnRuntime *runtime, const char *name) {
    size_t count = 0;
    while (runtime->tables[count++]) {
    }
    size_t bytes = count * sizeof(SnBuiltinTable *);
    SnRegistration *entry =
        sn_alloc_zeroed(runtime->cx, 1, sizeof *entry + sizeof(SnBuiltinTable *) + bytes);
    char *copy = entry ? sn_duplicate(runtime->cx, name, strlen(name) + 1) : NULL;
    if (!copy) {
        free(entry);
        return NULL;
    }
    entry->name = copy;
    entry->builtin = (SnBuiltin){.name = copy,
                                 .function = call_registered,
                                 .inputs = {0, SN_MANY},
                                 .outputs = SN_MANY,
                                 .effects = SN_EFFECT_OUTPUT | SN_EFFECT_STATE,
                                 .help = "A function of the program that runs this script."};
    entry->table = (SnBuiltinTable){&entry->builtin, 1};
    entry->tables[0] = &entry->table;
    memcpy(&entry->tables[1], runtime->tables, bytes);
    return entry;
}

SnStatus sn_interpreter_register(SnInterpreter *interpreter, const char *name,
                                 SnHostFunction *function, void *data) {
    SnRuntime *runtime = &interpreter->vm->runtime;
    SN_TRY(check_idle(interpreter));
    SN_TRY(check_name(runtime->cx, name));
    if (sn_builtin_find(runtime, name) || sn_library_source(name)) {
        return sn_fail(runtime->cx, "Sinter:name", "There is already a function '%s'.", name);
    }
    SnRegistration *entry = new_registration(runtime, name);
    SN_TRY(sn_status_of(runtime->cx, entry));
    entry->function = function;
    entry->data = data;
    entry->older = interpreter->newest_function;
    interpreter->newest_function = entry;
    runtime->tables = entry->tables;
    return SN_OK;
}

void sn_interpreter_free_functions(SnInterpreter *interpreter) {
    while (interpreter->newest_function) {
        SnRegistration *entry = interpreter->newest_function;
        interpreter->newest_function = entry->older;
        free(entry->name);
        free(entry);
    }
}
