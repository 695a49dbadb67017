/* containers.Map: a handle whose keys are texts or numbers of one class. */
#include "builtins/containers/keyed.h"
#include "device/loops.h"
#include "value/container.h"

#include <inttypes.h>
#include <string.h>

/* The header items. */
enum {
    COUNT,
    KEY_TYPE,
    VALUE_TYPE,
};

/* Stands for the value type 'any'. */
static const SnType any_type = SN_INDEX;

typedef struct Types {
    SnType key;
    SnType value;
} Types;

typedef struct Map {
    SnTable table;
    Types types;
} Map;

static Types types_of(SnValue map) {
    return ((const Map *)map.as.object)->types;
}

static const char *type_name(SnType type) {
    return type == any_type ? "any" : sn_types[type].class_name;
}

static void publish_count(SnValue map) {
    map.as.box->items[COUNT] = (SnValue){
        .kind = SN_VALUE_SCALAR, .type = SN_U64, .as.bits = (uint64_t)sn_table_count(map)};
}

static SnStatus new_map(SnContext *cx, Types types, SnValue *slot) {
    SN_TRY(sn_table_new(cx, &sn_map_class, sizeof(Map), slot));
    ((Map *)slot->as.object)->types = types;
    publish_count(*slot);
    SN_TRY(sn_value_from_text(cx, type_name(types.key), &slot->as.box->items[KEY_TYPE]));
    return sn_value_from_text(cx, type_name(types.value), &slot->as.box->items[VALUE_TYPE]);
}

static SnStatus fail_type(SnContext *cx, const char *part) {
    return sn_fail(cx, "MATLAB:Containers:TypeMismatch",
                   "Specified %s type does not match the type expected for this container.", part);
}

/* A borrowed char row or an unboxed number of the type, or no value if `given` is neither. */
static SnStatus convert(SnContext *cx, SnValue given, SnType type, SnValue *converted) {
    *converted = SN_NO_VALUE;
    if (type == any_type) {
        *converted = given;
    } else if (type == SN_CHAR) {
        SnValue text = sn_value_as_chars(given);
        *converted = sn_value_has_class(text, SN_CHAR) ? text : SN_NO_VALUE;
    } else if (sn_value_is_array(given) && sn_value_count(given) == 1 &&
               sn_value_class(given) != SN_CHAR) {
        SnScalar number;
        SN_TRY(sn_value_element(cx, given, 0, &number));
        if (!sn_type_is_complex(number.type)) {
            SN_TRY(sn_scalar_cast(cx, number, type, &number));
            SN_TRY(sn_value_from_scalar(cx, number, converted));
        }
    }
    return SN_OK;
}

static SnStatus convert_key(SnContext *cx, SnValue map, SnValue given, SnValue *key) {
    SN_TRY(convert(cx, given, types_of(map).key, key));
    return key->kind == SN_VALUE_NONE ? fail_type(cx, "key") : SN_OK;
}

static SnStatus find(SnContext *cx, SnValue map, SnValue given, SnEntry **entry) {
    SnValue key;
    SN_TRY(convert_key(cx, map, given, &key));
    SN_TRY(sn_table_find(cx, map, key, entry));
    if (!*entry) {
        sn_fail(cx, "MATLAB:Containers:Map:NoKey",
                "The given key is not present in the container.");
        return SN_ERROR;
    }
    return SN_OK;
}

/* A complex number suits a map of its class too. */
static SnStatus put(SnContext *cx, SnValue map, SnValue given_key, SnValue given_value) {
    SnValue key;
    SnValue value = given_value;
    SN_TRY(convert_key(cx, map, given_key, &key));
    if (!sn_value_has_class(value, types_of(map).value) || sn_value_count(value) != 1) {
        SN_TRY(convert(cx, given_value, types_of(map).value, &value));
    }
    SN_TRY(value.kind == SN_VALUE_NONE ? fail_type(cx, "value")
                                       : sn_table_put(cx, map, key, value));
    publish_count(map);
    return SN_OK;
}

/* Indexing, concatenation and display. */

static SnStatus check_step(SnContext *cx, const SnAccess *step) {
    if (step->kind != SN_ACCESS_PARENTHESES || step->count != 1) {
        return sn_fail(cx, "MATLAB:Containers:Map:LimitedIndexing",
                       "Only '()' indexing with one key is supported by a containers.Map.");
    }
    return SN_OK;
}

static SnStatus read_entry(SnContext *cx, SnValue map, const SnAccess *step, SnValue *result) {
    SnEntry *entry = NULL;
    SN_TRY(check_step(cx, step));
    SN_TRY(find(cx, map, step->subscripts[0], &entry));
    *result = sn_value_retain(entry->value);
    return SN_OK;
}

static SnStatus write_entry(SnContext *cx, SnValue *map, const SnAccess *step, SnValue value) {
    SN_TRY(check_step(cx, step));
    return put(cx, *map, step->subscripts[0], value);
}

static SnStatus join(SnContext *cx, const SnValue *parts, size_t count, SnValue *result) {
    Types types = types_of(parts[0]);
    for (size_t i = 1; i < count; i++) {
        types.value = types_of(parts[i]).value == types.value ? types.value : any_type;
    }
    SnValue *joined = sn_value_slots(cx, 1);
    SN_TRY(sn_status_of(cx, joined));
    SN_TRY(new_map(cx, types, joined));
    for (size_t i = 0; i < count; i++) {
        const SnEntry *entries = sn_table_entries(parts[i]);
        for (int64_t k = 0; k < sn_table_count(parts[i]); k++) {
            SN_TRY(put(cx, *joined, entries[k].key, entries[k].value));
        }
    }
    *result = sn_value_retain(*joined);
    return SN_OK;
}

static SnStatus print(SnContext *cx, SnValue map, SnDisplayFormat format, SnText *text) {
    sn_text_printf(text,
                   "  Map with properties:\n%s"
                   "        Count: %" PRId64 "\n"
                   "      KeyType: %s\n"
                   "    ValueType: %s\n",
                   format.is_compact ? "" : "\n", sn_table_count(map), type_name(types_of(map).key),
                   type_name(types_of(map).value));
    return sn_text_status(cx, text);
}

/* Methods. */

typedef struct Ranked {
    SnChars text; /* of a key that is one */
    const SnEntry *entry;
} Ranked;

static int compare_texts(const void *a, const void *b) {
    return sn_chars_compare(((const Ranked *)a)->text, ((const Ranked *)b)->text);
}

/* Integers too close for doubles to tell apart have one sign, so their bits give the order. */
static int compare_numbers(const void *a, const void *b) {
    SnValue left = ((const Ranked *)a)->entry->key;
    SnValue right = ((const Ranked *)b)->entry->key;
    double x = sn_scalar_to_f64(sn_value_scalar(left));
    double y = sn_scalar_to_f64(sn_value_scalar(right));
    if (x < y || x > y) {
        return x < y ? -1 : 1;
    }
    return (left.as.bits > right.as.bits) - (left.as.bits < right.as.bits);
}

static SnStatus list_in_order(SnCall *call) {
    SnContext *cx = call->cx;
    SnValue map = call->args[0];
    SN_TRY(sn_arg_end(call, 1));
    SnShape shape = sn_shape_matrix(1, sn_table_count(map));
    Ranked *ranked = sn_scratch(cx, (size_t)shape.count, sizeof *ranked);
    SnValue *parts = sn_scratch(cx, (size_t)shape.count, sizeof *parts);
    SN_TRY(sn_status_of(cx, ranked ? parts : NULL));
    bool has_texts = types_of(map).key == SN_CHAR;
    const SnEntry *entries = sn_table_entries(map);
    for (int64_t i = 0; i < shape.count; i++) {
        ranked[i].entry = &entries[i];
        SN_TRY(has_texts ? sn_value_chars(cx, entries[i].key, &ranked[i].text) : SN_OK);
    }
    qsort(ranked, (size_t)shape.count, sizeof *ranked, has_texts ? compare_texts : compare_numbers);
    for (int64_t i = 0; i < shape.count; i++) {
        const SnEntry *entry = ranked[i].entry;
        parts[i] = call->builtin->variant == SN_KEYED_KEYS ? entry->key : entry->value;
    }
    return sn_container_from(cx, SN_VALUE_CELL, &shape, parts, call->results);
}

/* A char array is one piece, and so is any array that is the value of a lone key. */
static SnStatus arg_pieces(SnCall *call, int index, bool is_lone, SnPieces *pieces) {
    SnValue given = call->args[index];
    bool is_wrapped = sn_value_is_container(given) && sn_value_count(given) == 1;
    if (sn_value_has_class(given, SN_CHAR) || (is_lone && !is_wrapped)) {
        *pieces = (SnPieces){&sn_scalar_shape, &call->args[index]};
        return SN_OK;
    }
    return sn_pieces_of(call->cx, &call->args[index], pieces);
}

static SnStatus values(SnCall *call) {
    if (call->nargin == 1) {
        return list_in_order(call);
    }
    if (!sn_value_is_container(call->args[1])) {
        return sn_fail_argument(call, 1, "a cell array of keys");
    }
    SnPieces keys;
    SN_TRY(arg_pieces(call, 1, false, &keys));
    SnValue *found = sn_scratch(call->cx, (size_t)keys.shape->count, sizeof *found);
    SN_TRY(sn_status_of(call->cx, found));
    for (int64_t i = 0; i < keys.shape->count; i++) {
        SnEntry *entry = NULL;
        SN_TRY(find(call->cx, call->args[0], keys.items[i], &entry));
        found[i] = entry->value;
    }
    return sn_container_from(call->cx, SN_VALUE_CELL, keys.shape, found, call->results);
}

static SnStatus is_key(SnCall *call) {
    SnPieces keys;
    SN_TRY(arg_pieces(call, 1, false, &keys));
    bool *found = sn_scratch(call->cx, (size_t)keys.shape->count, sizeof *found);
    SN_TRY(sn_status_of(call->cx, found));
    for (int64_t i = 0; i < keys.shape->count; i++) {
        SnValue key;
        SnEntry *entry = NULL;
        SN_TRY(convert(call->cx, keys.items[i], types_of(call->args[0]).key, &key));
        if (key.kind != SN_VALUE_NONE) {
            SN_TRY(sn_table_find(call->cx, call->args[0], key, &entry));
        }
        found[i] = entry != NULL;
    }
    return sn_value_new(call->cx, SN_BOOL, keys.shape, found, call->results);
}

static SnStatus remove_keys(SnCall *call) {
    SnValue map = call->args[0];
    SnPieces keys;
    SN_TRY(arg_pieces(call, 1, false, &keys));
    for (int64_t i = 0; i < keys.shape->count; i++) {
        SnEntry *entry = NULL;
        SN_TRY(find(call->cx, map, keys.items[i], &entry));
        sn_table_remove(call->cx, map, entry);
        publish_count(map);
    }
    return sn_return_value(call, 0, map);
}

/* Construction. */

static bool is_key_type(SnType type) {
    return sn_type_is_float(type) || type == SN_CHAR ||
           (sn_type_is_integer(type) && sn_type_size(type) >= sizeof(int32_t));
}

/* `index` is 0 if the option was not given. */
static SnStatus arg_type(SnCall *call, int index, SnType *type) {
    if (index == 0) {
        return SN_OK;
    }
    const char *name = sn_arg_text(call, index);
    SN_TRY(sn_status_of(call->cx, name));
    *type = any_type;
    return strcmp(name, "any") == 0 || sn_type_from_class_name(name, type)
               ? SN_OK
               : sn_fail_argument(call, index, "'any', 'char', 'logical' or a numeric class");
}

static SnStatus make_empty(SnCall *call) {
    int key_at = 0;
    int value_at = 0;
    int uniform_at = 0;
    SN_TRY(SN_ARG_OPTIONS(call, 0, {"KeyType", &key_at, SN_OPTION_VALUE},
                          {"ValueType", &value_at, SN_OPTION_VALUE},
                          {"UniformValues", &uniform_at, SN_OPTION_VALUE}));
    Types types = {SN_CHAR, any_type};
    SN_TRY(arg_type(call, key_at, &types.key));
    SN_TRY(arg_type(call, value_at, &types.value));
    if (types.key == any_type || !is_key_type(types.key)) {
        return sn_fail_argument(call, key_at, "'char', 'double', 'single' or a wide integer class");
    }
    return new_map(call->cx, types, call->results);
}

/* The class of pieces that are all text, or all scalars of one class. */
static SnType common_type(SnPieces pieces) {
    SnType common = any_type;
    for (int64_t i = 0; i < pieces.shape->count; i++) {
        SnValue piece = pieces.items[i];
        bool is_simple = sn_value_is_array(piece) &&
                         (sn_value_class(piece) == SN_CHAR || sn_value_count(piece) == 1);
        if (!is_simple || (i > 0 && sn_value_class(piece) != common)) {
            return any_type;
        }
        common = sn_value_class(piece);
    }
    return common;
}

static SnType key_type_for(SnPieces keys) {
    if (keys.shape->count == 0 || sn_value_is_text(keys.items[0])) {
        return SN_CHAR;
    }
    SnType type = common_type(keys);
    return type != any_type && is_key_type(type) ? type : SN_F64;
}

static SnStatus make_filled(SnCall *call) {
    int uniform_at = 0;
    bool is_uniform = true;
    SN_TRY(SN_ARG_OPTIONS(call, 2, {"UniformValues", &uniform_at, SN_OPTION_VALUE}));
    SN_TRY(sn_arg_switch(call, uniform_at, &is_uniform));
    SnPieces keys;
    SnPieces values;
    SN_TRY(arg_pieces(call, 0, false, &keys));
    SN_TRY(arg_pieces(call, 1, keys.shape->count == 1, &values));
    if (keys.shape->count != values.shape->count) {
        return sn_fail(call->cx, "MATLAB:Containers:Map:KeyValueCountMismatch",
                       "The number of keys and values must be the same.");
    }
    Types types = {key_type_for(keys), is_uniform ? common_type(values) : any_type};
    SN_TRY(new_map(call->cx, types, call->results));
    for (int64_t i = 0; i < keys.shape->count; i++) {
        SN_TRY(put(call->cx, call->results[0], keys.items[i], values.items[i]));
    }
    return SN_OK;
}

static SnStatus make_map(SnCall *call) {
    if (call->nargin == 0 || sn_arg_is_word(call, 0, "KeyType") ||
        sn_arg_is_word(call, 0, "ValueType") || sn_arg_is_word(call, 0, "UniformValues")) {
        return make_empty(call);
    }
    return call->nargin > 1 ? make_filled(call) : sn_fail_argument(call, 0, "followed by values");
}

static const SnKeyedClass keyed_class = {
    {.read = read_entry, .write = write_entry, .join = join, .print = print, .is_map = true},
    {[SN_KEYED_KEYS] = list_in_order,
     [SN_KEYED_VALUES] = values,
     [SN_KEYED_IS_KEY] = is_key,
     [SN_KEYED_REMOVE] = remove_keys},
};

const SnObjectClass sn_map_class = {
    .name = "containers.Map",
    .kind = SN_VALUE_OBJECT,
    .properties = (const char *const[]){[COUNT] = "Count", "KeyType", "ValueType"},
    .property_count = SN_TABLE_HEADER_ITEMS,
    .destroy = sn_table_destroy,
    .keyed = &keyed_class.keyed,
    .plain_bytes = sizeof(Types),
};

// clang-format off
static const SnBuiltin builtins[] = {
    {"containers.Map", make_map, {0, 6}, 1, SN_EFFECT_STATE,
     .help = "map = containers.Map(keys, values)\n"
             "map = containers.Map(keys, values, 'UniformValues', false)\n"
             "map = containers.Map('KeyType', k, 'ValueType', v)\n"
             "A handle to values that are indexed by text or by number.\n"
             "Example:\n  ages = containers.Map({'Ada', 'Alan'}, [36 41]);\n  ages('Ada')"},
};
// clang-format on
SN_BUILTIN_TABLE(map, builtins);
