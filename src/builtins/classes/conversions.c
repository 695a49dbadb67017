/* From one class to another. */
#include "builtins/arguments.h"
#include "value/container.h"
#include "value/object.h"
#include "value/operators.h"

static SnStatus convert(SnCall *call, SnType type) {
    SnValue value = call->args[0];
    if (value.kind == SN_VALUE_STRING && type == SN_F64) {
        return sn_call_named(call, "str2double", &value, 1, call->results, 1);
    }
    if (value.kind == SN_VALUE_STRING && type == SN_CHAR) {
        return sn_call_named(call, "char", &value, 1, call->results, 1);
    }
    return sn_value_cast(call->cx, value, type, call->results);
}

static SnStatus convert_to_variant(SnCall *call) {
    return convert(call, (SnType)call->builtin->variant);
}

static SnStatus arg_class(SnCall *call, int index, SnType *type) {
    const char *name = sn_arg_text(call, index);
    SN_TRY(sn_status_of(call->cx, name));
    if (!sn_type_from_class_name(name, type)) {
        return sn_fail(call->cx, "MATLAB:cast:UnsupportedClass",
                       "Unsupported data type for conversion: '%s'.", name);
    }
    return SN_OK;
}

/* The prototype lends its complexity and its placement as well as its class. */
static SnStatus cast_like(SnCall *call) {
    SnContext *cx = call->cx;
    SnArray *array = sn_arg_array(call, 0);
    SnArray *prototype = sn_arg_array(call, 2);
    SN_TRY(sn_status_of(cx, array ? prototype : NULL));
    array = sn_array_cast(cx, array, sn_array_class(prototype));
    SN_TRY(sn_array_settle(cx, prototype));
    if (sn_type_is_complex(sn_array_type(prototype))) {
        array = sn_array_binary(cx, SN_OP_COMPLEX, sn_array_unary(cx, SN_OP_REAL, array),
                                sn_array_unary(cx, SN_OP_IMAG, array));
    }
    return sn_return_array(call, 0,
                           sn_array_prefer_gpu(cx, array, sn_array_prefers_gpu(prototype)));
}

static SnStatus cast(SnCall *call) {
    if (call->nargin == 3) {
        return sn_arg_is_word(call, 1, "like") ? cast_like(call)
                                               : sn_fail_argument(call, 1, "'like'");
    }
    SnType type = SN_F64;
    SN_TRY(arg_class(call, 1, &type));
    return convert(call, type);
}

static bool is_number_type(SnType type) {
    return sn_type_is_float(type) || sn_type_is_integer(type);
}

static SnStatus typecast(SnCall *call) {
    SnType type = SN_F64;
    if (call->nargin == 3 && sn_arg_is_word(call, 1, "like")) {
        SnArray *prototype = sn_arg_array(call, 2);
        SN_TRY(sn_array_settle(call->cx, prototype));
        type = sn_array_type(prototype);
    } else {
        SN_TRY(arg_class(call, 1, &type));
        SN_TRY(sn_arg_end(call, 2));
    }
    if (!is_number_type(type)) {
        return sn_fail_argument(call, 1, "the name of a numeric class");
    }
    SnElements elements;
    SN_TRY(sn_value_elements(call->cx, &call->args[0], &elements));
    SnShape shape = *sn_value_shape(call->args[0]);
    int along = shape.count == 1 ? 1 : sn_shape_vector_dim(&shape);
    if (!is_number_type(elements.type) || (along < 0 && shape.count > 0)) {
        return sn_fail_argument(call, 0, "a real numeric vector");
    }
    size_t bytes = (size_t)shape.count * sn_type_size(elements.type);
    if (bytes % sn_type_size(type) != 0) {
        return sn_fail(call->cx, "MATLAB:typecastc:notEnoughInputElements",
                       "Too few input values to make output type.");
    }
    if (along >= 0) {
        SN_TRY(sn_shape_set(call->cx, &shape, along, (int64_t)(bytes / sn_type_size(type))));
    }
    return sn_value_new(call->cx, type, &shape, elements.data, call->results);
}

static SnStatus string(SnCall *call) {
    if (call->nargin == 0) {
        return sn_string_from_utf8(call->cx, "", 0, call->results);
    }
    return sn_value_to_string(call->cx, call->args[0], call->results);
}

static SnStatus strings(SnCall *call) {
    SnShape shape;
    SN_TRY(sn_arg_sizes(call, 0, call->nargin, &shape));
    SnValue *empty = sn_value_slots(call->cx, 1);
    SN_TRY(sn_status_of(call->cx, empty));
    SN_TRY(sn_value_from_text(call->cx, "", empty));
    SN_TRY(sn_container_new(call->cx, SN_VALUE_STRING, &shape, call->results));
    for (int64_t i = 0; i < shape.count; i++) {
        sn_container_items(call->results[0])[i] = sn_value_retain(*empty);
    }
    return SN_OK;
}

static SnStatus missing(SnCall *call) {
    return sn_object_new(call->cx, &sn_missing_class, sizeof(SnObject), 0, call->results);
}

#define CONVERSION(name, type, manner)                              \
    {                                                               \
        name, convert_to_variant, {1, 1}, 1,                        \
            .variant = (type),                                      \
            .help = "B = " name "(A)\nConverts to " name manner "." \
                    "\nExample:\n  B = " name "([0 2.5 -300])"      \
    }
#define INTEGER_CONVERSION(name, type) CONVERSION(name, type, ", rounding and saturating")

static const SnBuiltin builtins[] = {
    CONVERSION("double", SN_F64, ""),
    CONVERSION("single", SN_F32, ""),
    CONVERSION("logical", SN_BOOL, ": true where A is not 0"),
    INTEGER_CONVERSION("int8", SN_I8),
    INTEGER_CONVERSION("int16", SN_I16),
    INTEGER_CONVERSION("int32", SN_I32),
    INTEGER_CONVERSION("int64", SN_I64),
    INTEGER_CONVERSION("uint8", SN_U8),
    INTEGER_CONVERSION("uint16", SN_U16),
    INTEGER_CONVERSION("uint32", SN_U32),
    INTEGER_CONVERSION("uint64", SN_U64),
    {"cast",
     cast,
     {2, 3},
     1,
     .help = "B = cast(A, name)\nB = cast(A, 'like', P)\nConverts to a class.\n"
             "Example:\n  B = cast([1.5 300], 'uint8')"},
    {"typecast",
     typecast,
     {2, 3},
     1,
     .help = "B = typecast(A, name)\nB = typecast(A, 'like', prototype)\n"
             "Reads the bytes of a vector as another numeric class.\n"
             "Example:\n  bytes = typecast(single(1), 'uint8')"},
    {"string",
     string,
     {0, 1},
     1,
     .help = "S = string(A)\nConverts text, numbers or a cell array of them to a string array.\n"
             "Example:\n  s = string([1 2 3])"},
    {"strings",
     strings,
     {0, SN_MANY},
     1,
     .help = "S = strings(n)\nS = strings(m, n, ...)\nAn array of empty strings.\n"
             "Example:\n  s = strings(1, 2)"},
    {"missing",
     missing,
     {0, 0},
     1,
     .help = "m = missing\nA value that becomes NaN or a missing string.\n"
             "Example:\n  names = [\"Ada\", missing]"},
};
SN_BUILTIN_TABLE(conversions, builtins);
