#include "builtins/text/texts.h"
#include "value/container.h"
#include "value/number_text.h"
#include "value/short_decimals.h"
#include "value/table.h"

#include <string.h>

enum {
    MOST_NESTING = 512
};

typedef struct Encoder {
    SnCall *call;
    SnText *text;
    bool is_pretty;
    bool nulls_specials; /* Inf and NaN */
    int depth;
} Encoder;

static SnStatus encode(Encoder *encoder, SnValue value);

static inline void put(const Encoder *encoder, const char *text) {
    sn_text_append(encoder->text, text, strlen(text));
}

static void break_line(const Encoder *encoder) {
    if (encoder->is_pretty) {
        sn_text_printf(encoder->text, "\n%*s", 2 * encoder->depth, "");
    }
}

static SnStatus open_list(Encoder *encoder, const char *bracket) {
    put(encoder, bracket);
    return ++encoder->depth <= MOST_NESTING
               ? SN_OK
               : sn_fail(encoder->call->cx, "MATLAB:json:RecursionLimit",
                         "The value nests more than %d deep.", MOST_NESTING);
}

static void start_item(const Encoder *encoder, int64_t index) {
    if (index > 0) {
        put(encoder, ",");
    }
    break_line(encoder);
}

static SnStatus close_list(Encoder *encoder, int64_t count, const char *bracket) {
    encoder->depth--;
    if (count > 0) {
        break_line(encoder);
    }
    put(encoder, bracket);
    return SN_OK;
}

static void put_quoted(const Encoder *encoder, SnChars chars) {
    static const char specials[] = "\"\\\b\f\n\r\t";
    static const char letters[] = "\"\\bfnrt";
    put(encoder, "\"");
    int64_t from = 0;
    for (int64_t i = 0; i < chars.length; i++) {
        uint16_t unit = chars.units[i];
        if (unit >= ' ' && unit != '"' && unit != '\\') {
            continue;
        }
        sn_text_append_chars(encoder->text, sn_chars_part(chars, from, i));
        from = i + 1;
        if (unit > 0 && strchr(specials, unit)) {
            sn_text_printf(encoder->text, "\\%c", letters[strchr(specials, unit) - specials]);
        } else {
            sn_text_printf(encoder->text, "\\u%04X", unit);
        }
    }
    sn_text_append_chars(encoder->text, sn_chars_part(chars, from, chars.length));
    put(encoder, "\"");
}

/* With enough digits to read back the same. */
static void put_float(const Encoder *encoder, double number, bool is_single) {
    SnText *text = encoder->text;
    if (!is_single && sn_digits_are_too_few(number, 15)) {
        sn_text_append_number(text, sn_scalar_f64(number), 17);
        return;
    }
    size_t start = text->length;
    sn_text_append_number(text, sn_scalar_f64(number), is_single ? 7 : 15);
    double read = 0;
    sn_read_decimal(text->failed ? "" : sn_text_string(text) + start, &read);
    if (!text->failed && (is_single ? (float)read != (float)number : read != number)) {
        text->length = start;
        sn_text_append_number(text, sn_scalar_f64(number), is_single ? 9 : 17);
    }
}

static SnStatus encode_number(const Encoder *encoder, SnScalar element) {
    double number = sn_scalar_to_f64(element);
    if (sn_type_is_complex(element.type)) {
        return sn_fail(encoder->call->cx, "MATLAB:json:UnsupportedComplexDataType",
                       "Unable to encode complex-valued objects.");
    }
    if (element.type == SN_BOOL) {
        put(encoder, number != 0 ? "true" : "false");
    } else if (!isfinite(number)) {
        const char *infinity = number > 0 ? "Infinity" : "-Infinity";
        const char *special = isnan(number) ? "NaN" : infinity;
        put(encoder, encoder->nulls_specials ? "null" : special);
    } else if (sn_type_is_float(element.type) &&
               (number != floor(number) || fabs(number) >= 1e15)) {
        put_float(encoder, number, element.type == SN_F32);
    } else {
        sn_text_append_number(encoder->text, element, 0);
    }
    return SN_OK;
}

static SnStatus encode_member(Encoder *encoder, int64_t index, SnValue name, SnValue value) {
    start_item(encoder, index);
    put(encoder, sn_value_is_text(name) ? "" : "\"");
    SN_TRY(encode(encoder, name));
    put(encoder, sn_value_is_text(name) ? "" : "\"");
    put(encoder, encoder->is_pretty ? ": " : ":");
    return encode(encoder, value);
}

static SnStatus encode_record(Encoder *encoder, SnValue record, int64_t offset) {
    int64_t count = sn_member_count(record);
    SN_TRY(open_list(encoder, "{"));
    for (int64_t i = 0; i < count; i++) {
        start_item(encoder, i);
        put(encoder, "\"");
        put(encoder, sn_member_name(record, i));
        put(encoder, encoder->is_pretty ? "\": " : "\":");
        SN_TRY(encode(encoder, record.as.box->items[offset * count + i]));
    }
    return close_list(encoder, count, "}");
}

static SnStatus encode_map(Encoder *encoder, SnValue map) {
    SnValue *sides = sn_value_slots(encoder->call->cx, 2);
    SN_TRY(sn_status_of(encoder->call->cx, sides));
    SN_TRY(sn_call_named(encoder->call, "keys", &map, 1, &sides[0], 1));
    SN_TRY(sn_call_named(encoder->call, "values", &map, 1, &sides[1], 1));
    SN_TRY(open_list(encoder, "{"));
    for (int64_t i = 0; i < sn_value_count(sides[0]); i++) {
        SN_TRY(encode_member(encoder, i, sn_container_items(sides[0])[i],
                             sn_container_items(sides[1])[i]));
    }
    return close_list(encoder, sn_value_count(sides[0]), "}");
}

static SnStatus encode_element(Encoder *encoder, SnValue array, int64_t offset) {
    if (array.kind == SN_VALUE_STRUCT) {
        return encode_record(encoder, array, offset);
    }
    if (array.kind == SN_VALUE_STRING && sn_item_is_missing(sn_container_items(array)[offset])) {
        put(encoder, "null");
        return SN_OK;
    }
    if (sn_value_is_container(array)) {
        return encode(encoder, sn_container_items(array)[offset]);
    }
    SnScalar element;
    SN_TRY(sn_value_element(encoder->call->cx, array, offset, &element));
    return encode_number(encoder, element);
}

/* A list for each dimension from `dim` on, the first of them outermost. */
static SnStatus encode_slices(Encoder *encoder, SnValue array, const SnShape *shape, int dim,
                              int64_t offset) {
    SN_TRY(open_list(encoder, "["));
    int64_t stride = sn_shape_stride(shape, dim);
    for (int64_t i = 0; i < shape->extents[dim]; i++) {
        int64_t start = offset + i * stride;
        start_item(encoder, i);
        SN_TRY(dim + 1 < shape->rank ? encode_slices(encoder, array, shape, dim + 1, start)
                                     : encode_element(encoder, array, start));
    }
    return close_list(encoder, shape->extents[dim], "]");
}

static SnStatus encode_chars(Encoder *encoder, SnValue chars) {
    SnContext *cx = encoder->call->cx;
    if (sn_value_is_text(chars)) {
        SnChars row;
        SN_TRY(sn_value_chars(cx, chars, &row));
        put_quoted(encoder, row);
        return SN_OK;
    }
    SnValue *rows = sn_value_slots(cx, 1);
    SN_TRY(sn_status_of(cx, rows));
    SN_TRY(sn_chars_to_cell(cx, chars, false, rows));
    return encode(encoder, *rows);
}

static SnStatus encode_value(Encoder *encoder, SnValue value) {
    if (sn_value_has_class(value, SN_CHAR)) {
        return encode_chars(encoder, value);
    }
    if (sn_value_is_missing(value)) {
        put(encoder, "null");
        return SN_OK;
    }
    if (sn_value_is_map(value)) {
        return encode_map(encoder, value);
    }
    if (value.kind == SN_VALUE_OBJECT && sn_member_count(value) > 0) {
        return encode_record(encoder, value, 0);
    }
    if (value.kind >= SN_VALUE_FUNCTION) {
        return sn_fail(encoder->call->cx, "MATLAB:json:UnsupportedJSONDataType",
                       "Unable to encode objects of class %s as JSON-formatted text.",
                       sn_value_class_name(value));
    }
    const SnShape *shape = sn_value_shape(value);
    if (shape->count == 1 && value.kind != SN_VALUE_CELL) {
        return encode_element(encoder, value, 0);
    }
    SnShape flat = sn_shape_matrix(1, shape->count);
    bool is_flat =
        value.kind == SN_VALUE_CELL || shape->count == 0 || sn_shape_vector_dim(shape) >= 0;
    return encode_slices(encoder, value, is_flat ? &flat : shape, is_flat, 0);
}

static SnStatus encode(Encoder *encoder, SnValue value) {
    SnScope scope = sn_scope_open(encoder->call->cx);
    return sn_scope_leave(encoder->call->cx, scope, encode_value(encoder, value));
}

static SnStatus jsonencode(SnCall *call) {
    Encoder encoder = {call, sn_text_scratch(call->cx), .nulls_specials = true};
    SN_TRY(sn_status_of(call->cx, encoder.text));
    int pretty_at = 0;
    int nulls_at = 0;
    SN_TRY(SN_ARG_OPTIONS(call, 1, {"PrettyPrint", &pretty_at, SN_OPTION_VALUE},
                          {"ConvertInfAndNaN", &nulls_at, SN_OPTION_VALUE}));
    SN_TRY(sn_arg_switch(call, pretty_at, &encoder.is_pretty));
    SN_TRY(sn_arg_switch(call, nulls_at, &encoder.nulls_specials));
    SN_TRY(encode(&encoder, call->args[0]));
    SN_TRY(sn_text_status(call->cx, encoder.text));
    return sn_value_from_utf8(call->cx, encoder.text->bytes, encoder.text->length, call->results);
}

// clang-format off
static const SnBuiltin builtins[] = {
    {"jsonencode", jsonencode, {1, 5}, 1,
     .help = "text = jsonencode(value)\n"
             "text = jsonencode(value, 'PrettyPrint', true, 'ConvertInfAndNaN', false)\n"
             "Writes arrays, texts, cells, structs and maps as JSON.\n"
             "Example:\n  text = jsonencode(struct('sizes', [1 2]))"},
};
// clang-format on
SN_BUILTIN_TABLE(json_encode, builtins);
