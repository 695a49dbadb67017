/* Questions about a value's class, and equality. */
#include "builtins/text/texts.h"
#include "value/container.h"
#include "value/operators.h"
#include "value/sparse/sparse.h"
#include "value/table.h"
#include "vm/classes/instance.h"

#include <string.h>

/* Bit t stands for the element type t. */
enum {
    FLOATS = 1 << SN_F64 | 1 << SN_F32,
    INTEGERS = (1 << (SN_U64 + 1)) - (1 << SN_I8),
};

static bool has_class_among(SnValue value, int types) {
    if (sn_value_is_sparse(value)) {
        return types >> sn_type_real(sn_sparse_of(value)->type) & 1;
    }
    return sn_value_is_array(value) && (types >> sn_value_class(value) & 1);
}

static SnStatus return_is_a(SnCall *call, const char *name) {
    static const struct {
        const char *name;
        int types;
    } families[] = {{"numeric", FLOATS | INTEGERS}, {"float", FLOATS}, {"integer", INTEGERS}};
    SnValue value = call->args[0];
    SN_TRY(sn_status_of(call->cx, name));
    for (size_t i = 0; i < SN_COUNT_OF(families); i++) {
        if (strcmp(name, families[i].name) == 0) {
            SN_TRY(sn_numbers_unwrap(value, call->results));
            return sn_return_logical(call, 0, has_class_among(*call->results, families[i].types));
        }
    }
    bool on_gpu = value.kind == SN_VALUE_ARRAY && sn_array_prefers_gpu(value.as.array);
    return sn_return_logical(call, 0,
                             sn_value_is_a(value, name) ||
                                 (sn_value_is_map(value) && strcmp(name, "handle") == 0) ||
                                 (on_gpu && strcmp(name, "gpuArray") == 0));
}

static SnStatus isa(SnCall *call) {
    return return_is_a(call, sn_arg_text(call, 1));
}

static SnStatus isa_any(SnCall *call) {
    SnTexts names;
    SN_TRY(sn_arg_texts(call, 1, &names));
    for (int64_t i = 0; i < names.shape.count; i++) {
        SN_TRY(return_is_a(call, sn_chars_text(call->cx, names.items[i])));
        if (call->results->as.bits) {
            return SN_OK;
        }
    }
    return sn_return_logical(call, 0, names.shape.count == 0);
}

static SnStatus is_of_types(SnCall *call) {
    return sn_return_logical(call, 0, has_class_among(call->args[0], call->builtin->variant));
}

static SnStatus is_of_kind(SnCall *call) {
    return sn_return_logical(call, 0, (int)call->args[0].kind == call->builtin->variant);
}

static SnStatus is_object(SnCall *call) {
    SnValueKind kind = call->args[0].kind;
    return sn_return_logical(call, 0, kind == SN_VALUE_OBJECT || kind == SN_VALUE_STRING);
}

static SnStatus iscellstr(SnCall *call) {
    SnValue value = call->args[0];
    bool all_chars = value.kind == SN_VALUE_CELL;
    for (int64_t i = 0; all_chars && i < sn_value_count(value); i++) {
        all_chars = sn_value_has_class(sn_container_items(value)[i], SN_CHAR);
    }
    return sn_return_logical(call, 0, all_chars);
}

static SnStatus is_string_scalar(SnCall *call) {
    SnValue value = call->args[0];
    return sn_return_logical(call, 0, value.kind == SN_VALUE_STRING && sn_value_count(value) == 1);
}

static SnStatus isreal(SnCall *call) {
    SnValue value = call->args[0];
    if (sn_value_is_sparse(value)) {
        return sn_return_logical(call, 0, sn_sparse_of(value)->type != SN_C128);
    }
    if (value.kind != SN_VALUE_ARRAY) {
        return sn_return_logical(call, 0, value.kind == SN_VALUE_SCALAR);
    }
    SN_TRY(sn_array_settle(call->cx, value.as.array));
    return sn_return_logical(call, 0, !sn_type_is_complex(sn_array_type(value.as.array)));
}

static SnStatus isequal(SnCall *call) {
    bool equal = true;
    for (int i = 1; equal && i < call->nargin; i++) {
        SN_TRY(
            sn_value_equal(call->cx, call->args[0], call->args[i], call->builtin->variant, &equal));
    }
    return sn_return_logical(call, 0, equal);
}

#define PREDICATE(name, function, which, meaning)                                     \
    {                                                                                 \
        name, function, {1, 1}, 1, .variant = (which),                                \
                                   .help = "tf = " name "(A)\nWhether A " meaning "." \
                                           "\nExample:\n  tf = " name "([1 2 3])"     \
    }

static const SnBuiltin builtins[] = {
    {"isa",
     isa,
     {2, 2},
     1,
     .help = "tf = isa(A, name)\n"
             "Whether A has that class, or one of the family 'numeric', 'float' or 'integer'.\n"
             "Example:\n  tf = isa(single(1), 'float')"},
    {"sinter_isa_any",
     isa_any,
     {2, 2},
     1,
     .help = "tf = sinter_isa_any(A, names)\n"
             "Whether the built-in isa holds for any of the names, or there is none."},
    PREDICATE("isnumeric", is_of_types, FLOATS | INTEGERS, "holds floats or integers"),
    PREDICATE("isfloat", is_of_types, FLOATS, "is double or single"),
    PREDICATE("isinteger", is_of_types, INTEGERS, "has an integer class"),
    PREDICATE("islogical", is_of_types, 1 << SN_BOOL, "is a logical array"),
    PREDICATE("ischar", is_of_types, 1 << SN_CHAR, "is a char array"),
    PREDICATE("isstr", is_of_types, 1 << SN_CHAR, "is a char array"),
    PREDICATE("iscell", is_of_kind, SN_VALUE_CELL, "is a cell array"),
    PREDICATE("issparse", is_of_kind, SN_VALUE_SPARSE, "is a sparse matrix"),
    PREDICATE("isstruct", is_of_kind, SN_VALUE_STRUCT, "is a struct array"),
    PREDICATE("isstring", is_of_kind, SN_VALUE_STRING, "is a string array"),
    PREDICATE("isobject", is_object, 0, "is an object or a string array"),
    PREDICATE("iscellstr", iscellstr, 0, "is a cell array of char arrays"),
    PREDICATE("isStringScalar", is_string_scalar, 0, "is one string"),
    PREDICATE("isreal", isreal, 0, "is an array without an imaginary part"),
    {"isequal",
     isequal,
     {2, SN_MANY},
     1,
     .help = "tf = isequal(A, B, ...)\nWhether all have the same size and contents.\n"
             "Example:\n  tf = isequal([1 NaN], [1 NaN])"},
    {"isequaln",
     isequal,
     {2, SN_MANY},
     1,
     .variant = true,
     .help = "tf = isequaln(A, B, ...)\nAs isequal, but NaN equals NaN.\n"
             "Example:\n  tf = isequaln([1 NaN], [1 NaN])"},
};
SN_BUILTIN_TABLE(predicates, builtins);
