/* cellfun and arrayfun. */
#include "builtins/containers/cell_questions.h"
#include "tensor/engine.h"
#include "value/container.h"
#include "value/index.h"
#include "value/operators.h"
#include "value/sparse/sparse.h"
#include "vm/classes/instance.h"

#include <inttypes.h>

typedef struct Mapping {
    SnCall *call;
    SnValue function;
    SnValue handler; /* or no value */
    bool uniform;
    const SnValue *inputs;
    int input_count;
    int64_t count;
    /* The handler's first argument, followed by those of one call of the function. */
    SnValue *arguments;
    SnValue *results;  /* of one call */
    SnValue *gathered; /* `count` values for each output */
} Mapping;

static bool takes_cells(const SnCall *call) {
    return call->builtin->variant;
}

/* To arrayfun, text of the size of its first input may be another input. */
static bool starts_options(SnCall *call, int index) {
    SnValue value = call->args[index];
    if (!sn_value_is_text(value)) {
        return false;
    }
    return takes_cells(call) || sn_arg_is_word(call, index, "UniformOutput") ||
           sn_arg_is_word(call, index, "ErrorHandler") ||
           !sn_shape_equal(sn_value_shape(value), sn_value_shape(call->args[1]));
}

static SnStatus parse_options(SnCall *call, Mapping *mapping) {
    int end = 2;
    while (end < call->nargin && !starts_options(call, end)) {
        end++;
    }
    int uniform_at = 0;
    int handler_at = 0;
    SN_TRY(SN_ARG_OPTIONS(call, end, {"UniformOutput", &uniform_at, SN_OPTION_VALUE},
                          {"ErrorHandler", &handler_at, SN_OPTION_VALUE}));
    mapping->input_count = end - 1;
    mapping->handler = handler_at ? call->args[handler_at] : SN_NO_VALUE;
    mapping->uniform = true;
    return uniform_at ? sn_value_scalar_truth(call->cx, call->args[uniform_at], &mapping->uniform)
                      : SN_OK;
}

static SnStatus check_inputs(const Mapping *mapping) {
    for (int i = 0; i < mapping->input_count; i++) {
        if (takes_cells(mapping->call) && mapping->inputs[i].kind != SN_VALUE_CELL &&
            mapping->inputs[i].kind != SN_VALUE_STRING) {
            return sn_fail_argument(mapping->call, i + 1, "a cell array");
        }
        if (!sn_shape_equal(sn_value_shape(mapping->inputs[i]), sn_value_shape(*mapping->inputs))) {
            return sn_fail_argument(mapping->call, i + 1, "of the same size as argument 2");
        }
    }
    return SN_OK;
}

static SnStatus load_arguments(const Mapping *mapping, int64_t element) {
    SnContext *cx = mapping->call->cx;
    SnValue position = sn_value_double((double)element + 1);
    for (int i = 0; i < mapping->input_count; i++) {
        SnValue argument;
        if (takes_cells(mapping->call)) {
            argument = sn_container_items(mapping->inputs[i])[element];
            bool is_string = mapping->inputs[i].kind == SN_VALUE_STRING;
            SN_TRY(is_string && sn_item_is_missing(argument) ? sn_fail_missing(cx) : SN_OK);
            sn_value_retain(argument);
        } else {
            SN_TRY(sn_value_index(cx, mapping->inputs[i], &position, 1, &argument));
        }
        sn_value_store(cx, &mapping->arguments[i + 1], argument);
    }
    return SN_OK;
}

static SnStatus call_handler(const Mapping *mapping, int64_t element) {
    static const char *const names[] = {"message", "identifier", "index"};
    SnCall *call = mapping->call;
    SnContext *cx = call->cx;
    SnValue *values = sn_value_slots(cx, SN_COUNT_OF(names));
    SN_TRY(sn_status_of(cx, values));
    SN_TRY(sn_value_from_text(cx, sn_error_message(cx), &values[0]));
    SN_TRY(sn_value_from_text(cx, sn_error_identifier(cx), &values[1]));
    values[2] = sn_value_double((double)element + 1);
    sn_error_clear(cx);
    SnValue report;
    SN_TRY(sn_struct_from(cx, names, values, SN_COUNT_OF(names), &report));
    sn_value_store(cx, &mapping->arguments[0], report);
    return sn_vm_call(call->runtime->vm, mapping->handler, mapping->arguments,
                      mapping->input_count + 1, mapping->results, call->nargout);
}

static SnStatus call_function(const Mapping *mapping, int64_t element) {
    SnCall *call = mapping->call;
    bool handled = mapping->handler.kind != SN_VALUE_NONE;
    if (handled) {
        SN_TRY(sn_engine_settle(call->cx));
    }
    SnStatus status = sn_vm_call(call->runtime->vm, mapping->function, mapping->arguments + 1,
                                 mapping->input_count, mapping->results, call->nargout);
    if (status == SN_OK && handled) {
        status = sn_engine_settle(call->cx);
    }
    if (status != SN_ERROR || !handled) {
        return status;
    }
    for (int i = 0; i < SN_MAX(call->nargout, 1); i++) {
        sn_value_store(call->cx, &mapping->results[i], SN_NO_VALUE);
    }
    return call_handler(mapping, element);
}

/* Checks a result against the first of its output, and computes it if it is pending. */
static SnStatus make_uniform(SnContext *cx, SnValue *result, SnValue first, int64_t element) {
    if (sn_value_is_sparse(*result) && sn_value_count(*result) == 1) {
        SnValue full = *result;
        SN_TRY(sn_value_make_full(cx, &full));
        sn_value_store(cx, result, sn_value_retain(full));
        first = element == 0 ? full : first;
    }
    bool is_array = sn_value_is_array(*result);
    bool is_object = sn_class_of(*result) && !result->as.object->class->is_shaped;
    if (sn_value_count(*result) != 1 ||
        !(is_array || is_object || sn_value_is_container(*result))) {
        return sn_fail(cx, "MATLAB:cellfun:NotAScalarOutput",
                       "Non-scalar in Uniform output, at index %" PRId64
                       ". Set 'UniformOutput' to false.",
                       element + 1);
    }
    if (is_array ? !sn_value_has_class(first, sn_value_class(*result))
                 : first.kind != result->kind || sn_class_of(first) != sn_class_of(*result)) {
        return sn_fail(cx, "MATLAB:cellfun:MismatchInOutputTypes",
                       "Mismatch in type of outputs, at index %" PRId64
                       " (%s versus %s). Set 'UniformOutput' to false.",
                       element + 1, sn_value_class_name(first), sn_value_class_name(*result));
    }
    if (result->kind == SN_VALUE_ARRAY) {
        SnScalar scalar;
        SnValue ready;
        SN_TRY(sn_value_element(cx, *result, 0, &scalar));
        SN_TRY(sn_value_from_scalar(cx, scalar, &ready));
        sn_value_store(cx, result, ready);
    }
    return SN_OK;
}

static SnStatus map_element(const Mapping *mapping, int64_t element) {
    SnCall *call = mapping->call;
    SN_TRY(sn_check_interrupt(call->cx));
    SN_TRY(load_arguments(mapping, element));
    SN_TRY(call_function(mapping, element));
    for (int output = 0; output < SN_MAX(call->nargout, 1); output++) {
        SnValue *gathered = mapping->gathered + output * mapping->count;
        gathered[element] = mapping->results[output];
        mapping->results[output] = SN_NO_VALUE;
        if ((gathered[element].kind == SN_VALUE_NONE) != (gathered[0].kind == SN_VALUE_NONE)) {
            return sn_fail(call->cx, "MATLAB:cellfun:MismatchInNumberOfOutputs",
                           "The function must return the same number of outputs each time.");
        }
        if (mapping->uniform && gathered[0].kind != SN_VALUE_NONE) {
            SN_TRY(make_uniform(call->cx, &gathered[element], gathered[0], element));
        }
    }
    return SN_OK;
}

static SnStatus return_output(const Mapping *mapping, int output) {
    SnContext *cx = mapping->call->cx;
    const SnShape *shape = sn_value_shape(*mapping->inputs);
    const SnValue *gathered = mapping->gathered + output * mapping->count;
    SnValue *result = &mapping->call->results[output];
    if (mapping->count > 0 && gathered[0].kind == SN_VALUE_NONE) {
        return SN_OK;
    }
    if (!mapping->uniform) {
        return sn_container_from(cx, SN_VALUE_CELL, shape, gathered, result);
    }
    SnValue *column = &mapping->results[output];
    if (mapping->count > 0 && sn_class_of(gathered[0])) {
        SN_TRY(sn_container_from(cx, SN_VALUE_CELL, shape, gathered, column));
        return sn_objects_from_cells(sn_class_of(gathered[0]), *column, result);
    }
    SN_TRY(sn_value_concatenate(cx, gathered, (size_t)mapping->count, 0, column));
    return sn_value_reshape(cx, *column, shape, result);
}

static SnStatus map(SnCall *call) {
    SnContext *cx = call->cx;
    Mapping mapping = {.call = call,
                       .function = call->args[0],
                       .inputs = call->args + 1,
                       .count = sn_value_count(call->args[1])};
    if (mapping.function.kind != SN_VALUE_FUNCTION && !sn_value_is_text(mapping.function)) {
        return sn_fail_argument(call, 0, "a function handle");
    }
    SN_TRY(takes_cells(call) ? sn_cellfun_answer(call) : SN_OK);
    if (call->results->kind != SN_VALUE_NONE) {
        return SN_OK;
    }
    SN_TRY(parse_options(call, &mapping));
    SN_TRY(check_inputs(&mapping));
    int outputs = SN_MAX(call->nargout, 1);
    mapping.arguments = sn_value_slots(cx, (size_t)mapping.input_count + 1);
    mapping.results = sn_value_slots(cx, (size_t)outputs);
    mapping.gathered = sn_value_slots(cx, (size_t)outputs * (size_t)mapping.count);
    if (!mapping.arguments || !mapping.results || !mapping.gathered) {
        return SN_ERROR_MEMORY;
    }
    for (int64_t element = 0; element < mapping.count; element++) {
        SnScope scope = sn_scope_open(cx);
        SN_TRY(sn_scope_leave(cx, scope, map_element(&mapping, element)));
    }
    for (int output = 0; output < outputs; output++) {
        SN_TRY(return_output(&mapping, output));
    }
    return SN_OK;
}

static const SnBuiltin builtins[] = {
    {"cellfun",
     map,
     {2, SN_MANY},
     SN_MANY,
     SN_EFFECT_CALLS,
     .variant = true,
     .help = "[A, ...] = cellfun(f, C, ...)\n"
             "[A, ...] = cellfun(f, C, ..., 'UniformOutput', false, 'ErrorHandler', h)\n"
             "Calls f on the contents of each cell.\n"
             "Example:\n  lengths = cellfun(@numel, {'one', 'three'})"},
    {"arrayfun",
     map,
     {2, SN_MANY},
     SN_MANY,
     SN_EFFECT_CALLS,
     .help = "[B, ...] = arrayfun(f, A, ...)\n"
             "[B, ...] = arrayfun(f, A, ..., 'UniformOutput', false, 'ErrorHandler', h)\n"
             "Calls f on each element.\n"
             "Example:\n  totals = arrayfun(@(n) sum(1:n), [3 4])"},
};
SN_BUILTIN_TABLE(mapping, builtins);
