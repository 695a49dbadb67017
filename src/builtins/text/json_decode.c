/* jsondecode. json-c parses the text, and loads on first use. */
#include "builtins/files/names.h"
#include "builtins/text/texts.h"
#include "value/container.h"
#include "value/fields.h"
#include "value/operators.h"

#include <json-c/json.h>
#include <string.h>

// clang-format off
#define FUNCTIONS(X) \
    X(tokener_new_ex) X(tokener_free) X(tokener_set_flags) X(tokener_parse_ex) \
    X(tokener_get_error) X(tokener_get_parse_end) X(tokener_error_desc) X(object_put) \
    X(object_get_type) X(object_get_boolean) X(object_get_double) X(object_get_string) \
    X(object_get_string_len) X(object_array_length) X(object_array_get_idx) X(object_get_object)
// clang-format on

typedef struct Json {
#define MEMBER(name) __typeof__(json_##name) *(name);
    FUNCTIONS(MEMBER)
} Json;

#define SYMBOL(name) {"json_" #name, offsetof(Json, name)},
static const SnSymbol symbols[] = {FUNCTIONS(SYMBOL)};

static const SnLibrary library = {
    .title = "json-c, which jsondecode needs,",
    .remedy = "Install the package libjson-c5.",
    .files = (const char *const[]){"libjson-c.so.5", NULL},
    .symbols = symbols,
    .symbol_count = SN_COUNT_OF(symbols),
};

enum {
    MOST_NESTING = 512
};

typedef struct Decoder {
    SnCall *call;
    const Json *json;
} Decoder;

/* After a failure `*result` may hold a part, for its owner to release. */
static SnStatus decode(Decoder decoder, json_object *node, SnValue *result);

static const char *field_name(SnCall *call, const char *key) {
    if (sn_is_identifier(key)) {
        return key;
    }
    SnValue *names = sn_value_slots(call->cx, 2);
    bool is_made =
        names && sn_value_from_text(call->cx, key, &names[0]) == SN_OK &&
        sn_call_named(call, "matlab.lang.makeValidName", &names[0], 1, &names[1], 1) == SN_OK;
    return is_made ? sn_value_text(call->cx, names[1]) : NULL;
}

/* Keys that come to the same name get a suffix. */
static SnStatus add_field(SnCall *call, SnValue *structure, const char *key) {
    const char *name = field_name(call, key);
    SN_TRY(sn_status_of(call->cx, name));
    const char *unique = name;
    for (int suffix = 1; sn_struct_find(*structure, unique) >= 0; suffix++) {
        SnText *text = sn_text_scratch(call->cx);
        SN_TRY(sn_status_of(call->cx, text));
        sn_text_printf(text, "%s_%d", name, suffix);
        SN_TRY(sn_text_status(call->cx, text));
        unique = text->bytes;
    }
    return sn_struct_append_field(call->cx, structure, unique, SN_NO_VALUE);
}

static SnStatus decode_object(Decoder decoder, json_object *node, SnValue *result) {
    SnContext *cx = decoder.call->cx;
    SN_TRY(sn_container_new(cx, SN_VALUE_STRUCT, &sn_scalar_shape, result));
    for (const struct lh_entry *entry = decoder.json->object_get_object(node)->head; entry;
         entry = entry->next) {
        int64_t field = result->as.container->width;
        SN_TRY(add_field(decoder.call, result, lh_entry_k(entry)));
        SN_TRY(decode(decoder, lh_entry_v(entry), &sn_container_items(*result)[field]));
    }
    return SN_OK;
}

/* Whether two items of a JSON array belong in one array. */
static bool are_alike(SnValue a, SnValue b) {
    if (sn_value_count(a) == 0 || !sn_shape_equal(sn_value_shape(a), sn_value_shape(b))) {
        return false;
    }
    if (a.kind == SN_VALUE_STRUCT) {
        return b.kind == SN_VALUE_STRUCT &&
               sn_fields_are_same(a.as.container->fields, b.as.container->fields);
    }
    return sn_value_is_array(a) && sn_value_class(a) != SN_CHAR &&
           sn_value_has_class(b, sn_value_class(a));
}

/* Each item becomes a slice along a new first dimension. */
static SnStatus stack(SnContext *cx, SnValue *items, size_t count, SnValue *result) {
    const SnShape *own = sn_value_shape(items[0]);
    if (own->count == 1) {
        return sn_value_concatenate(cx, items, count, 0, result);
    }
    int64_t extents[SN_MAX_RANK + 1] = {1};
    memcpy(extents + 1, own->extents, (size_t)own->rank * sizeof *extents);
    SnShape slice;
    SN_TRY(sn_shape_make(cx, extents, own->rank + 1, &slice));
    for (size_t i = 0; i < count; i++) {
        SnValue reshaped;
        SN_TRY(sn_value_reshape(cx, items[i], &slice, &reshaped));
        sn_value_store(cx, &items[i], reshaped);
    }
    return sn_value_concatenate(cx, items, count, 0, result);
}

static bool holds_only_numbers(const Json *json, json_object *array) {
    for (size_t i = 0; i < json->object_array_length(array); i++) {
        json_type type = json->object_get_type(json->object_array_get_idx(array, i));
        if (type != json_type_null && type != json_type_double && type != json_type_int) {
            return false;
        }
    }
    return true;
}

/* Among numbers, null is NaN. */
static SnStatus decode_array(Decoder decoder, json_object *node, SnValue *result) {
    SnContext *cx = decoder.call->cx;
    size_t count = decoder.json->object_array_length(node);
    if (count == 0) {
        return sn_value_empty(cx, result);
    }
    SnValue *items = sn_value_slots(cx, count);
    SN_TRY(sn_status_of(cx, items));
    bool is_numeric = holds_only_numbers(decoder.json, node);
    bool is_uniform = true;
    for (size_t i = 0; i < count; i++) {
        json_object *item = decoder.json->object_array_get_idx(node, i);
        items[i] = sn_value_double(NAN);
        SN_TRY(is_numeric && !item ? SN_OK : decode(decoder, item, &items[i]));
        is_uniform = is_uniform && are_alike(items[0], items[i]);
    }
    SnShape column = sn_shape_matrix((int64_t)count, 1);
    return is_uniform ? stack(cx, items, count, result)
                      : sn_container_from(cx, SN_VALUE_CELL, &column, items, result);
}

static SnStatus decode_node(Decoder decoder, json_object *node, SnValue *result) {
    SnContext *cx = decoder.call->cx;
    const Json *json = decoder.json;
    switch (json->object_get_type(node)) {
    case json_type_null:
        return sn_value_empty(cx, result);
    case json_type_boolean:
        *result = sn_value_logical(json->object_get_boolean(node));
        return SN_OK;
    case json_type_string:
        return sn_value_from_utf8(cx, json->object_get_string(node),
                                  (size_t)json->object_get_string_len(node), result);
    case json_type_object:
        return decode_object(decoder, node, result);
    case json_type_array:
        return decode_array(decoder, node, result);
    case json_type_double:
        *result = sn_value_double(json->object_get_double(node));
        return SN_OK;
    default:
        /* json-c clamps whole numbers to 64 bits. */
        *result = sn_value_double(json->object_get_double(node));
        return result->as.f64 > -0x1p63 && result->as.f64 < 0x1p64
                   ? SN_OK
                   : sn_fail(cx, "Sinter:unsupported",
                             "A whole number in the JSON text needs more than 64 bits.");
    }
}

static SnStatus decode(Decoder decoder, json_object *node, SnValue *result) {
    SnScope scope = sn_scope_open(decoder.call->cx);
    return sn_scope_leave(decoder.call->cx, scope, decode_node(decoder, node, result));
}

static SnStatus parse(SnContext *cx, const Json *json, const char *text, json_object **root) {
    size_t length = strlen(text) + 1;
    json_tokener *tokener = length <= INT32_MAX ? json->tokener_new_ex(MOST_NESTING) : NULL;
    if (!tokener) {
        return sn_fail_memory(cx);
    }
    json->tokener_set_flags(tokener, JSON_TOKENER_STRICT);
    *root = json->tokener_parse_ex(tokener, text, (int)length);
    enum json_tokener_error error = json->tokener_get_error(tokener);
    size_t offset = json->tokener_get_parse_end(tokener);
    json->tokener_free(tokener);
    return error == json_tokener_success
               ? SN_OK
               : sn_fail(cx, "MATLAB:json:ExpectedValue", "JSON syntax error at byte %zu: %s.",
                         offset + 1, json->tokener_error_desc(error));
}

static SnStatus jsondecode(SnCall *call) {
    const char *text = sn_arg_text(call, 0);
    const Json *json = text ? sn_call_library(call, &library, sizeof *json) : NULL;
    SN_TRY(sn_status_of(call->cx, json));
    text += sn_byte_order_mark_length(text, strlen(text));
    json_object *root = NULL;
    SN_TRY(parse(call->cx, json, text, &root));
    SnStatus status = decode((Decoder){call, json}, root, call->results);
    json->object_put(root);
    return status;
}

// clang-format off
static const SnBuiltin builtins[] = {
    {"jsondecode", jsondecode, {1, 1}, 1,
     .help = "value = jsondecode(text)\n"
             "Reads JSON. Objects become structs. Arrays become cell columns, unless their items "
             "are alike.\n"
             "Example:\n  s = jsondecode('{\"sizes\": [1, 2]}')"},
};
// clang-format on
SN_BUILTIN_TABLE(json_decode, builtins);
