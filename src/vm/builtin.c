#include "vm/builtin.h"

#include "tensor/engine.h"
#include "value/operators.h"
#include "value/sparse/sparse.h"
#include "vm/classes/instance.h"
#include "vm/session.h"
#include "vm/sparse_call.h"

#include <errno.h>
#include <math.h>
#include <string.h>

void sn_runtime_close(SnRuntime *runtime) {
    for (size_t i = 0; i < runtime->cleanups.count; i++) {
        runtime->cleanups.items[i].release(runtime->cx, runtime->cleanups.items[i].resource);
    }
    free(runtime->cleanups.items);
    if (runtime->diary) {
        fclose(runtime->diary);
    }
    for (size_t i = 0; i < runtime->states.capacity; i++) {
        if (runtime->states.entries[i].key) {
            free(runtime->states.entries[i].value);
        }
    }
    sn_map_free(&runtime->states);
    sn_recent_systems_free(runtime->cx, &runtime->recent_systems);
}

SnStatus sn_runtime_write(SnRuntime *runtime, const SnText *text) {
    SN_TRY(sn_text_status(runtime->cx, text));
    if (runtime->capture) {
        sn_text_append(runtime->capture, text->bytes, text->length);
        return sn_text_status(runtime->cx, runtime->capture);
    }
    const char *bytes = sn_text_string(text);
    if (runtime->diary && fwrite(bytes, 1, text->length, runtime->diary) != text->length) {
        return sn_fail(runtime->cx, "Sinter:output", "Cannot write the diary: %s.",
                       strerror(errno));
    }
    return sn_vm_print(runtime->vm, runtime->output, bytes, text->length);
}

SnStatus sn_runtime_display(SnRuntime *runtime, const char *name, SnValue value) {
    SN_TRY(sn_engine_settle(runtime->cx));
    if (sn_class_of(value)) {
        return sn_objects_display(name, value);
    }
    SnText text = {0};
    SnStatus status = sn_value_display(runtime->cx, name, value, runtime->format, &text);
    if (status == SN_OK) {
        status = sn_runtime_write(runtime, &text);
    }
    sn_text_free(&text);
    return status;
}

const SnBuiltin *sn_builtin_find(const SnRuntime *runtime, const char *name) {
    for (const SnBuiltinTable *const *table = runtime->tables; *table; table++) {
        for (size_t i = 0; i < (*table)->count; i++) {
            const SnBuiltin *builtin = &(*table)->builtins[i];
            if (builtin->name[0] == name[0] && strcmp(builtin->name, name) == 0) {
                return builtin;
            }
        }
    }
    return NULL;
}

static SnStatus check_arity(const SnCall *call) {
    const SnBuiltin *builtin = call->builtin;
    if (call->nargin < builtin->inputs.least) {
        return sn_fail(call->cx, "MATLAB:minrhs", "Not enough input arguments for '%s'.",
                       builtin->name);
    }
    if (call->nargin > builtin->inputs.most) {
        return sn_fail(call->cx, "MATLAB:maxrhs", "Too many input arguments for '%s'.",
                       builtin->name);
    }
    if (call->nargout > builtin->outputs) {
        return sn_fail(call->cx, "MATLAB:maxlhs", "Too many output arguments for '%s'.",
                       builtin->name);
    }
    return SN_OK;
}

/* Points the call at a copy of its arguments if any is a bare colon. */
static SnStatus spell_colons(SnCall *call) {
    SnValue *copy = NULL;
    for (int i = 0; i < call->nargin; i++) {
        if (call->args[i].kind != SN_VALUE_COLON) {
            continue;
        }
        if (!copy) {
            copy = sn_scratch(call->cx, (size_t)call->nargin, sizeof *copy);
            if (!copy) {
                return SN_ERROR_MEMORY;
            }
            call->args = memcpy(copy, call->args, (size_t)call->nargin * sizeof *copy);
        }
        copy[i] = (SnValue){.kind = SN_VALUE_SCALAR, .type = SN_CHAR, .as.bits = ':'};
    }
    return SN_OK;
}

static SnStatus name_if_native_only(const SnCall *call, SnStatus status) {
    SnContext *cx = call->cx;
    if (cx->error.is_traced || strcmp(sn_error_identifier(cx), SN_NATIVE_ONLY) != 0) {
        return status;
    }
    return sn_fail(cx, SN_NATIVE_ONLY, "'%s' cannot run here. %s", call->builtin->name,
                   sn_error_message(cx));
}

static SnStatus run(SnCall call) {
    bool has_sparse = sn_any_is_sparse(call.args, (size_t)call.nargin);
    const SnFunction *method = NULL;
    SN_TRY(has_sparse ? sn_sparse_method(&call, &method) : SN_OK);
    if (method) {
        return sn_function_apply(call.runtime->vm, method, call.args, call.nargin, call.results,
                                 call.nargout);
    }
    SN_TRY(check_arity(&call));
    SN_TRY(spell_colons(&call));
    if (call.builtin->effects & SN_EFFECT_OUTPUT) {
        SN_TRY(sn_engine_settle(call.cx));
    }
    SnStatus status = has_sparse ? sn_sparse_call(&call) : call.builtin->function(&call);
    if (status != SN_OK) {
        return name_if_native_only(&call, status);
    }
    for (int i = 0; i < call.nargout; i++) {
        if (call.results[i].kind == SN_VALUE_NONE) {
            return sn_fail(call.cx, "MATLAB:maxlhs", "Too many output arguments for '%s'.",
                           call.builtin->name);
        }
    }
    return SN_OK;
}

SnStatus sn_builtin_call(SnCall *call) {
    int result_count = SN_MAX(call->nargout, 1);
    for (int i = 0; i < result_count; i++) {
        call->results[i] = SN_NO_VALUE;
    }
    SnScope scope = sn_scope_open(call->cx);
    SnStatus status = sn_scope_leave(call->cx, scope, run(*call));
    for (int i = 0; status != SN_OK && i < result_count; i++) {
        sn_value_store(call->cx, &call->results[i], SN_NO_VALUE);
    }
    return status;
}

SnStatus sn_builtin_apply_op(SnCall *call) {
    return sn_value_apply(call->cx, call->builtin->op, call->args, call->results);
}

SnStatus sn_fail_argument(SnCall *call, int index, const char *expected) {
    return sn_fail(call->cx, "MATLAB:invalidInput", "Argument %d of '%s' must be %s.", index + 1,
                   call->builtin->name, expected);
}

SnArray *sn_arg_array(SnCall *call, int index) {
    if (!sn_value_is_array(call->args[index])) {
        sn_fail(call->cx, "MATLAB:invalidInput",
                "Argument %d of '%s' must be a numeric, logical or char array, not a %s.",
                index + 1, call->builtin->name, sn_value_class_name(call->args[index]));
        return NULL;
    }
    return sn_value_array(call->cx, call->args[index]);
}

SnStatus sn_arg_number(SnCall *call, int index, double *number) {
    SnValue value = call->args[index];
    if (sn_value_is_double(value)) {
        *number = value.as.f64;
        return SN_OK;
    }
    if (!sn_value_is_array(value) || sn_value_count(value) != 1) {
        return sn_fail_argument(call, index, "a real scalar");
    }
    SnScalar scalar;
    SN_TRY(sn_value_element(call->cx, value, 0, &scalar));
    *number = sn_scalar_to_f64(scalar);
    return sn_type_is_complex(scalar.type) ? sn_fail_argument(call, index, "a real scalar") : SN_OK;
}

SnStatus sn_arg_integer(SnCall *call, int index, int64_t *integer) {
    double number = 0;
    SN_TRY(sn_arg_number(call, index, &number));
    if (!(fabs(number) < 0x1p63) || (double)(int64_t)number != number) {
        return sn_fail_argument(call, index, "a whole number");
    }
    *integer = (int64_t)number;
    return SN_OK;
}

static SnStatus check_text(SnCall *call, int index) {
    return sn_value_is_text(call->args[index])
               ? SN_OK
               : sn_fail_argument(call, index, "a character vector or a string scalar");
}

const char *sn_arg_text(SnCall *call, int index) {
    return check_text(call, index) == SN_OK ? sn_value_text(call->cx, call->args[index]) : NULL;
}

SnStatus sn_arg_chars(SnCall *call, int index, SnChars *chars) {
    SN_TRY(check_text(call, index));
    return sn_value_chars(call->cx, call->args[index], chars);
}

static SnStatus return_owned(SnCall *call, int index, SnValue owned) {
    if (index < SN_MAX(call->nargout, 1)) {
        sn_value_store(call->cx, &call->results[index], owned);
    } else {
        sn_value_release(call->cx, owned);
    }
    return SN_OK;
}

SnStatus sn_return_value(SnCall *call, int index, SnValue value) {
    return return_owned(call, index, sn_value_retain(value));
}

SnStatus sn_return_array(SnCall *call, int index, SnArray *array) {
    SnValue value;
    SN_TRY(sn_value_from_array(call->cx, array, &value));
    return return_owned(call, index, value);
}

SnStatus sn_return_number(SnCall *call, int index, double number) {
    return return_owned(call, index, sn_value_double(number));
}

SnStatus sn_return_logical(SnCall *call, int index, bool truth) {
    return return_owned(call, index, sn_value_logical(truth));
}

SnStatus sn_return_text(SnCall *call, int index, const char *text) {
    SnValue value;
    SN_TRY(sn_value_from_text(call->cx, text, &value));
    return return_owned(call, index, value);
}

void *sn_call_state(SnCall *call, const char *name, size_t size) {
    SnMapEntry *entry = sn_map_entry(call->cx, &call->runtime->states, name, strlen(name));
    if (entry && !entry->value) {
        entry->value = sn_alloc_zeroed(call->cx, 1, size);
    }
    return entry ? entry->value : NULL;
}

const void *sn_call_library(SnCall *call, const SnLibrary *library, size_t size) {
    char *table = sn_call_state(call, library->title, size + sizeof(bool));
    if (!table) {
        return NULL;
    }
    bool *is_loaded = (bool *)(table + size);
    *is_loaded = *is_loaded || sn_library_load(call->cx, library, table);
    return *is_loaded ? table : NULL;
}
