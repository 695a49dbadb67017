/* dictionary: a value whose keys have one class, as its values do. */
#include "builtins/containers/keyed.h"
#include "value/container.h"
#include "value/display/summary.h"
#include "value/operators.h"

#include <inttypes.h>
#include <string.h>

/* Each is also the header item that holds a model of that side's class, once there is one. */
typedef enum Side {
    KEYS,
    VALUES,
} Side;

static const char *const side_names[] = {"key", "value"};

static SnValue model_of(SnValue dictionary, Side side) {
    return dictionary.as.box->items[side];
}

static bool is_configured(SnValue dictionary) {
    return model_of(dictionary, KEYS).kind != SN_VALUE_NONE;
}

static SnStatus check_configured(SnContext *cx, SnValue dictionary) {
    return is_configured(dictionary)
               ? SN_OK
               : sn_fail(cx, "MATLAB:dictionary:UnconfiguredLookupNotSupported",
                         "The dictionary has unset key and value types. Add entries to it first.");
}

/* A char row stands for a string. */
static SnStatus set_model(SnContext *cx, SnValue dictionary, Side side, SnValue example) {
    SnShape empty = sn_shape_matrix(0, 0);
    SnValue *model = &dictionary.as.box->items[side];
    sn_value_store(cx, model, SN_NO_VALUE);
    if (sn_value_has_class(example, SN_CHAR)) {
        return sn_container_new(cx, SN_VALUE_STRING, &empty, model);
    }
    if (sn_value_is_container(example)) {
        return sn_container_like(cx, example, &empty, model);
    }
    if (sn_value_is_array(example)) {
        return sn_value_new(cx, sn_value_class(example), &empty, "", model);
    }
    *model = sn_value_retain(example);
    return SN_OK;
}

static bool has_class_of(SnValue value, SnValue model) {
    if (sn_value_is_array(model)) {
        return sn_value_has_class(value, sn_value_class(model));
    }
    return value.kind == model.kind &&
           (sn_value_is_container(model) ||
            !strcmp(sn_value_class_name(value), sn_value_class_name(model)));
}

/* The elements of `*given`, converted to the class of one side. */
static SnStatus convert(SnContext *cx, SnValue dictionary, Side side, const SnValue *given,
                        SnPieces *pieces) {
    SnValue model = model_of(dictionary, side);
    if (has_class_of(*given, model)) {
        return sn_pieces_of(cx, given, pieces);
    }
    SnValue *converted = sn_value_slots(cx, 1);
    SN_TRY(sn_status_of(cx, converted));
    if (model.kind == SN_VALUE_STRING) {
        SN_TRY(sn_value_to_string(cx, *given, converted));
    } else if (sn_value_is_array(model) && sn_value_is_array(*given) &&
               sn_value_class(*given) != SN_CHAR) {
        SN_TRY(sn_value_cast(cx, *given, sn_value_class(model), converted));
    } else {
        sn_fail(cx, "MATLAB:dictionary:TypeMismatch",
                "Unable to use '%s' as %s for dictionary with '%s' %s type.",
                sn_value_class_name(*given), side_names[side], sn_value_class_name(model),
                side_names[side]);
        return SN_ERROR;
    }
    return sn_pieces_of(cx, converted, pieces);
}

/* The inverse of sn_pieces_of. */
static SnStatus assemble(SnContext *cx, SnValue model, SnPieces pieces, SnValue *result) {
    if (model.kind == SN_VALUE_CELL || model.kind == SN_VALUE_STRING) {
        return sn_container_from(cx, model.kind, pieces.shape, pieces.items, result);
    }
    if (pieces.shape->count == 0) {
        return sn_value_reshape(cx, model, pieces.shape, result);
    }
    SnValue column;
    SN_TRY(sn_value_concatenate(cx, pieces.items, (size_t)pieces.shape->count, 0, &column));
    SnStatus status = sn_value_reshape(cx, column, pieces.shape, result);
    sn_value_release(cx, column);
    return status;
}

static SnStatus fail_absent(SnContext *cx, SnPieces keys, int64_t index) {
    if (keys.shape->count == 1) {
        return sn_fail(cx, "MATLAB:dictionary:ScalarKeyNotFound", "Key not found.");
    }
    return sn_fail(cx, "MATLAB:dictionary:KeyNotFound",
                   "Element %" PRId64 " of the key array not found.", index + 1);
}

/* `fallback` is one converted value, or NULL. */
static SnStatus look_up(SnContext *cx, SnValue dictionary, const SnValue *given,
                        const SnValue *fallback, SnValue *result) {
    SnPieces keys;
    SN_TRY(check_configured(cx, dictionary));
    SN_TRY(convert(cx, dictionary, KEYS, given, &keys));
    SnValue *found = sn_scratch(cx, (size_t)keys.shape->count, sizeof *found);
    SN_TRY(sn_status_of(cx, found));
    for (int64_t i = 0; i < keys.shape->count; i++) {
        SnEntry *entry = NULL;
        SN_TRY(sn_table_find(cx, dictionary, keys.items[i], &entry));
        if (!entry && !fallback) {
            return fail_absent(cx, keys, i);
        }
        found[i] = entry ? entry->value : *fallback;
    }
    return assemble(cx, model_of(dictionary, VALUES), (SnPieces){keys.shape, found}, result);
}

static SnStatus insert_pieces(SnContext *cx, SnValue dictionary, const SnValue *given,
                              bool overwrites) {
    SnPieces keys;
    SnPieces values;
    SN_TRY(convert(cx, dictionary, KEYS, &given[KEYS], &keys));
    SN_TRY(convert(cx, dictionary, VALUES, &given[VALUES], &values));
    if (values.shape->count != 1 && values.shape->count != keys.shape->count) {
        return sn_fail(cx, "MATLAB:dictionary:KeyValueDimsMustMatch",
                       "The dimensions of the keys and values must be the same, or the value must "
                       "be scalar. To store an array under one key, put it in a cell.");
    }
    for (int64_t i = 0; i < keys.shape->count; i++) {
        SnEntry *kept = NULL;
        SN_TRY(overwrites ? SN_OK : sn_table_find(cx, dictionary, keys.items[i], &kept));
        SnValue value = values.items[values.shape->count == 1 ? 0 : i];
        SN_TRY(kept ? SN_OK : sn_table_put(cx, dictionary, keys.items[i], value));
    }
    return SN_OK;
}

/* `given` has the keys, then the values. The first insertion that succeeds sets their classes. */
static SnStatus insert(SnContext *cx, SnValue *dictionary, const SnValue *given, bool overwrites) {
    if (is_configured(*dictionary)) {
        SN_TRY(sn_table_own(cx, dictionary));
        return insert_pieces(cx, *dictionary, given, overwrites);
    }
    SnValue *made = sn_value_slots(cx, 1);
    SN_TRY(sn_status_of(cx, made));
    SN_TRY(sn_table_new(cx, &sn_dictionary_class, sizeof(SnTable), made));
    SN_TRY(set_model(cx, *made, KEYS, given[KEYS]));
    SN_TRY(set_model(cx, *made, VALUES, given[VALUES]));
    SN_TRY(insert_pieces(cx, *made, given, overwrites));
    sn_value_store(cx, dictionary, *made);
    *made = SN_NO_VALUE;
    return SN_OK;
}

static SnStatus erase(SnContext *cx, SnValue *dictionary, const SnValue *given) {
    SnPieces keys;
    SN_TRY(check_configured(cx, *dictionary));
    SN_TRY(convert(cx, *dictionary, KEYS, given, &keys));
    SN_TRY(sn_table_own(cx, dictionary));
    for (int64_t i = 0; i < keys.shape->count; i++) {
        SnEntry *entry = NULL;
        SN_TRY(sn_table_find(cx, *dictionary, keys.items[i], &entry));
        if (entry) {
            sn_table_remove(cx, *dictionary, entry);
        }
    }
    return SN_OK;
}

/* Indexing and display. */

static SnStatus check_step(SnContext *cx, const SnAccess *step) {
    return step->count == 1 ? SN_OK
                            : sn_fail(cx, "MATLAB:dictionary:OneKeyArray",
                                      "A dictionary takes one subscript: an array of keys.");
}

static SnStatus read_entries(SnContext *cx, SnValue dictionary, const SnAccess *step,
                             SnValue *result) {
    SN_TRY(check_step(cx, step));
    if (step->kind == SN_ACCESS_PARENTHESES) {
        return look_up(cx, dictionary, step->subscripts, NULL, result);
    }
    SnValue *cell = sn_value_slots(cx, 1);
    SN_TRY(sn_status_of(cx, cell));
    SN_TRY(look_up(cx, dictionary, step->subscripts, NULL, cell));
    if (cell->kind != SN_VALUE_CELL || sn_value_count(*cell) != 1) {
        return sn_fail(cx, "MATLAB:dictionary:BraceIndexing",
                       "Braces take one key, of a dictionary whose values are cells.");
    }
    *result = sn_value_retain(sn_container_items(*cell)[0]);
    return SN_OK;
}

static SnStatus write_entries(SnContext *cx, SnValue *dictionary, const SnAccess *step,
                              SnValue value) {
    SN_TRY(check_step(cx, step));
    if (step->kind == SN_ACCESS_BRACES) {
        SnValue *cell = sn_value_slots(cx, 1);
        SN_TRY(sn_status_of(cx, cell));
        SN_TRY(sn_cell_row(cx, &value, 1, cell));
        value = *cell;
    }
    return insert(cx, dictionary, (SnValue[]){step->subscripts[0], value}, true);
}

static SnStatus erase_entries(SnContext *cx, SnValue *dictionary, const SnAccess *step) {
    SN_TRY(check_step(cx, step));
    return erase(cx, dictionary, step->subscripts);
}

static SnStatus summarise(SnContext *cx, SnValue model, SnValue piece, SnDisplayFormat format,
                          SnText *text) {
    if (model.kind == SN_VALUE_STRING) {
        return sn_summarise_text(cx, piece, "\"", text);
    }
    if (model.kind != SN_VALUE_CELL) {
        return sn_summarise_field(cx, piece, format, text);
    }
    sn_text_printf(text, "{");
    SN_TRY(sn_summarise_cell(cx, piece, format, text));
    sn_text_printf(text, "}");
    return SN_OK;
}

static SnStatus print_entries(SnContext *cx, SnValue dictionary, SnDisplayFormat format,
                              SnText *text) {
    int64_t count = sn_table_count(dictionary);
    const SnEntry *entries = sn_table_entries(dictionary);
    const char **keys = sn_scratch(cx, (size_t)count, sizeof *keys);
    SN_TRY(sn_status_of(cx, keys));
    int width = 0;
    for (int64_t i = 0; i < count; i++) {
        SnText *key = sn_text_scratch(cx);
        SN_TRY(sn_status_of(cx, key));
        SN_TRY(summarise(cx, model_of(dictionary, KEYS), entries[i].key, format, key));
        SN_TRY(sn_text_status(cx, key));
        keys[i] = sn_text_string(key);
        width = SN_MAX(width, sn_visible_width(keys[i]));
    }
    for (int64_t i = 0; i < count; i++) {
        sn_text_printf(text, "    %s%*s ⟼ ", keys[i], width - sn_visible_width(keys[i]), "");
        SN_TRY(summarise(cx, model_of(dictionary, VALUES), entries[i].value, format, text));
        sn_text_printf(text, "\n");
    }
    return SN_OK;
}

static SnStatus print(SnContext *cx, SnValue dictionary, SnDisplayFormat format, SnText *text) {
    if (!is_configured(dictionary)) {
        sn_text_printf(text, "  dictionary with unset key and value types.\n");
        return SN_OK;
    }
    int64_t count = sn_table_count(dictionary);
    sn_text_printf(text, "  dictionary (%s ⟼ %s) with ",
                   sn_value_class_name(model_of(dictionary, KEYS)),
                   sn_value_class_name(model_of(dictionary, VALUES)));
    if (count == 0) {
        sn_text_printf(text, "no entries.\n");
        return SN_OK;
    }
    sn_text_printf(text, "%" PRId64 " %s:\n%s", count, count == 1 ? "entry" : "entries",
                   format.is_compact ? "" : "\n");
    return print_entries(cx, dictionary, format, text);
}

/* Functions. */

static SnStatus check_dictionary(SnCall *call) {
    return sn_object_of(call->args[0], &sn_dictionary_class)
               ? SN_OK
               : sn_fail_argument(call, 0, "a dictionary");
}

static SnStatus list_side(SnCall *call) {
    SnContext *cx = call->cx;
    SnValue dictionary = call->args[0];
    Side side = call->builtin->variant == SN_KEYED_KEYS ? KEYS : VALUES;
    int in_cells = false;
    SN_TRY(SN_ARG_OPTIONS(call, 1, {"cell", &in_cells, true}, {"uniform", &in_cells, false}));
    SN_TRY(check_configured(cx, dictionary));
    const SnShape *shape = &sn_table_of(dictionary)->shape;
    const SnEntry *entries = sn_table_entries(dictionary);
    SnValue model = model_of(dictionary, side);
    SnValue *items = sn_value_slots(cx, (size_t)shape->count);
    SN_TRY(sn_status_of(cx, items));
    for (int64_t i = 0; i < shape->count; i++) {
        const SnValue *piece = side == KEYS ? &entries[i].key : &entries[i].value;
        if (in_cells && model.kind == SN_VALUE_STRING) {
            SN_TRY(assemble(cx, model, (SnPieces){&sn_scalar_shape, piece}, &items[i]));
        } else {
            items[i] = sn_value_retain(*piece);
        }
    }
    return in_cells ? sn_container_from(cx, SN_VALUE_CELL, shape, items, call->results)
                    : assemble(cx, model, (SnPieces){shape, items}, call->results);
}

static SnStatus is_key(SnCall *call) {
    SnPieces keys;
    SN_TRY(check_configured(call->cx, call->args[0]));
    SN_TRY(convert(call->cx, call->args[0], KEYS, &call->args[1], &keys));
    bool *found = sn_scratch(call->cx, (size_t)keys.shape->count, sizeof *found);
    SN_TRY(sn_status_of(call->cx, found));
    for (int64_t i = 0; i < keys.shape->count; i++) {
        SnEntry *entry = NULL;
        SN_TRY(sn_table_find(call->cx, call->args[0], keys.items[i], &entry));
        found[i] = entry != NULL;
    }
    return sn_value_new(call->cx, SN_BOOL, keys.shape, found, call->results);
}

static SnStatus remove_keys(SnCall *call) {
    call->results[0] = sn_value_retain(call->args[0]);
    return erase(call->cx, call->results, &call->args[1]);
}

static SnStatus insert_entries(SnCall *call) {
    int overwrite_at = 0;
    bool overwrites = true;
    SN_TRY(check_dictionary(call));
    SN_TRY(SN_ARG_OPTIONS(call, 3, {"Overwrite", &overwrite_at, SN_OPTION_VALUE}));
    SN_TRY(sn_arg_switch(call, overwrite_at, &overwrites));
    call->results[0] = sn_value_retain(call->args[0]);
    return insert(call->cx, call->results, &call->args[1], overwrites);
}

static SnStatus lookup(SnCall *call) {
    int fallback_at = 0;
    SnPieces fallback = {0};
    SN_TRY(check_dictionary(call));
    SN_TRY(check_configured(call->cx, call->args[0]));
    SN_TRY(SN_ARG_OPTIONS(call, 2, {"FallbackValue", &fallback_at, SN_OPTION_VALUE}));
    if (fallback_at) {
        SN_TRY(convert(call->cx, call->args[0], VALUES, &call->args[fallback_at], &fallback));
        SN_TRY(fallback.shape->count == 1 ? SN_OK
                                          : sn_fail_argument(call, fallback_at, "a scalar"));
    }
    return look_up(call->cx, call->args[0], &call->args[1], fallback.items, call->results);
}

static SnStatus count_entries(SnCall *call) {
    SN_TRY(check_dictionary(call));
    return sn_return_number(call, 0, (double)sn_table_count(call->args[0]));
}

static SnStatus has_types(SnCall *call) {
    SN_TRY(check_dictionary(call));
    return sn_return_logical(call, 0, is_configured(call->args[0]));
}

static SnStatus types(SnCall *call) {
    SN_TRY(check_dictionary(call));
    for (int side = KEYS; side < SN_MAX(call->nargout, 1); side++) {
        const char *name = sn_value_class_name(model_of(call->args[0], side));
        SN_TRY(is_configured(call->args[0])
                   ? sn_string_from_utf8(call->cx, name, strlen(name), &call->results[side])
                   : sn_string_from_item(call->cx, SN_MISSING_ITEM, &call->results[side]));
    }
    return SN_OK;
}

static SnStatus make_dictionary(SnCall *call) {
    if (call->nargin % 2 != 0) {
        return sn_fail_argument(call, call->nargin - 1, "followed by values");
    }
    SN_TRY(sn_table_new(call->cx, &sn_dictionary_class, sizeof(SnTable), call->results));
    for (int i = 0; i < call->nargin; i += 2) {
        SN_TRY(insert(call->cx, call->results, &call->args[i], true));
    }
    return SN_OK;
}

static const SnKeyedClass keyed_class = {
    {.read = read_entries, .write = write_entries, .erase = erase_entries, .print = print},
    {[SN_KEYED_KEYS] = list_side,
     [SN_KEYED_VALUES] = list_side,
     [SN_KEYED_IS_KEY] = is_key,
     [SN_KEYED_REMOVE] = remove_keys},
};

const SnObjectClass sn_dictionary_class = {
    .name = "dictionary",
    .kind = SN_VALUE_OBJECT,
    .destroy = sn_table_destroy,
    .keyed = &keyed_class.keyed,
};

// clang-format off
static const SnBuiltin builtins[] = {
    {"dictionary", make_dictionary, {0, SN_MANY}, 1,
     .help = "d = dictionary(keys, values)\nd = dictionary(key, value, ...)\n"
             "Values that are indexed by keys, in the order of insertion.\n"
             "Example:\n  d = dictionary([\"a\" \"b\"], [1 2]);\n  d(\"b\")"},
    {"insert", insert_entries, {3, 5}, 1,
     .help = "d = insert(d, keys, values)\nd = insert(d, keys, values, 'Overwrite', false)\n"
             "Adds entries to a dictionary.\n"
             "Example:\n  d = insert(dictionary(\"a\", 1), \"b\", 2)"},
    {"lookup", lookup, {2, 4}, 1,
     .help = "V = lookup(d, keys)\nV = lookup(d, keys, 'FallbackValue', v)\n"
             "The value of each key of a dictionary.\n"
             "Example:\n  value = lookup(dictionary(\"a\", 1), \"b\", 'FallbackValue', 0)"},
    {"numEntries", count_entries, {1, 1}, 1,
     .help = "n = numEntries(d)\nThe number of keys of a dictionary.\n"
             "Example:\n  result = numEntries(dictionary([\"a\" \"b\"], [1 2]))"},
    {"isConfigured", has_types, {1, 1}, 1,
     .help = "tf = isConfigured(d)\nWhether a dictionary has its classes of keys and values.\n"
             "Example:\n  tf = isConfigured(dictionary)"},
    {"types", types, {1, 1}, 2,
     .help = "[keyType, valueType] = types(d)\nThe classes of a dictionary's keys and values.\n"
             "Example:\n  [key_type, value_type] = types(dictionary(\"a\", 1))"},
};
// clang-format on
SN_BUILTIN_TABLE(dictionary, builtins);
