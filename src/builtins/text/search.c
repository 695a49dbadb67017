/* Comparing texts, and finding one in another. */
#include "builtins/text/texts.h"
#include "value/container.h"
#include "value/operators.h"

enum {
    IGNORES_CASE = 1,
    TAKES_LENGTH = 2,
    MOST_COMPARED_TEXTS = 16,
};

typedef struct Likeness {
    bool ignore_case;
    int64_t length; /* how much must agree, or -1 for all */
} Likeness;

/* Anything but text is simply different. */
static inline SnStatus compare_pair(SnContext *cx, SnValue a, SnValue b, Likeness likeness,
                                    bool *same) {
    *same = false;
    a = sn_value_as_chars(a);
    b = sn_value_as_chars(b);
    if (!sn_value_has_class(a, SN_CHAR) || !sn_value_has_class(b, SN_CHAR) ||
        (likeness.length < 0 && sn_value_count(a) != sn_value_count(b))) {
        return SN_OK;
    }
    const uint16_t units[] = {(uint16_t)a.as.bits, (uint16_t)b.as.bits}; /* if they are unboxed */
    SnChars left = {&units[0], 1};
    SnChars right = {&units[1], 1};
    SN_TRY(a.kind == SN_VALUE_SCALAR ? SN_OK : sn_value_chars(cx, a, &left));
    SN_TRY(b.kind == SN_VALUE_SCALAR ? SN_OK : sn_value_chars(cx, b, &right));
    if (likeness.length >= 0) {
        left.length = SN_MIN(left.length, likeness.length);
        right.length = SN_MIN(right.length, likeness.length);
    } else if (!(sn_value_is_text(a) && sn_value_is_text(b)) &&
               !sn_shape_equal(sn_value_shape(a), sn_value_shape(b))) {
        return SN_OK;
    }
    *same = left.length == right.length && sn_chars_match(left, 0, right, likeness.ignore_case);
    return SN_OK;
}

static bool holds_texts(SnValue value) {
    return value.kind == SN_VALUE_CELL || value.kind == SN_VALUE_STRING;
}

static bool holds_several(SnValue value) {
    return holds_texts(value) && sn_value_count(value) != 1;
}

static const SnValue *first_text(const SnValue *value) {
    return holds_texts(*value) ? sn_container_items(*value) : value;
}

/* Beside a cell array, each row of a char matrix is a text. */
static SnStatus split_rows(SnContext *cx, SnValue *value, SnValue other) {
    if (other.kind != SN_VALUE_CELL || !sn_value_has_class(*value, SN_CHAR) ||
        sn_value_is_text(*value)) {
        return SN_OK;
    }
    SnValue *rows = sn_value_slots(cx, 2);
    SN_TRY(sn_status_of(cx, rows));
    SN_TRY(sn_chars_to_cell(cx, *value, false, &rows[0]));
    bool pairs_up = sn_value_count(rows[0]) == sn_value_count(other);
    SN_TRY(sn_value_reshape(cx, rows[0], sn_value_shape(pairs_up ? other : rows[0]), &rows[1]));
    *value = rows[1];
    return SN_OK;
}

static SnStatus compare(SnCall *call) {
    SnValue a = call->args[0];
    SnValue b = call->args[1];
    SN_TRY(split_rows(call->cx, &a, call->args[1]));
    SN_TRY(split_rows(call->cx, &b, call->args[0]));
    Likeness likeness = {call->builtin->variant & IGNORES_CASE, -1};
    if (call->builtin->variant & TAKES_LENGTH) {
        SN_TRY(sn_arg_count(call, 2, &likeness.length));
    }
    if (!holds_several(a) && !holds_several(b)) {
        bool same = false;
        SN_TRY(compare_pair(call->cx, *first_text(&a), *first_text(&b), likeness, &same));
        return sn_return_logical(call, 0, same);
    }
    const SnShape *shape = sn_value_shape(holds_several(a) ? a : b);
    if (holds_several(b) && !sn_shape_equal(shape, sn_value_shape(b))) {
        return sn_fail(call->cx, "MATLAB:strcmp:InputsSizeMismatch",
                       "Inputs must be the same size or either one can be a scalar.");
    }
    bool *same = sn_scratch(call->cx, (size_t)shape->count, sizeof *same);
    SN_TRY(sn_status_of(call->cx, same));
    const SnValue *lefts = first_text(&a);
    const SnValue *rights = first_text(&b);
    int64_t left_step = holds_several(a);
    int64_t right_step = holds_several(b);
    for (int64_t i = 0, count = shape->count; i < count; i++) {
        SN_TRY(compare_pair(call->cx, lefts[i * left_step], rights[i * right_step], likeness,
                            &same[i]));
    }
    return sn_value_new(call->cx, SN_BOOL, shape, same, call->results);
}

static SnStatus find_all(SnContext *cx, SnChars text, SnChars pattern, SnValue *result) {
    double *positions = sn_scratch(cx, (size_t)text.length, sizeof *positions);
    SN_TRY(sn_status_of(cx, positions));
    int64_t count = 0;
    for (int64_t at = 0; (at = sn_chars_find(text, at, pattern)) < text.length; at++) {
        positions[count++] = (double)at + 1;
    }
    SnShape shape = sn_shape_matrix(count > 0, count);
    return sn_value_new(cx, SN_F64, &shape, positions, result);
}

static bool is_numeric(SnValue value) {
    return sn_value_is_array(value) && sn_value_class(value) != SN_CHAR;
}

static SnStatus strfind(SnCall *call) {
    SnTexts texts;
    SnChars pattern;
    if (call->nargin == 2 && (is_numeric(call->args[0]) || is_numeric(call->args[1]))) {
        return sn_call_named(call, "sinter_find_run", call->args, 2, call->results, 1);
    }
    int cells_at = 0;
    bool forces_cells = false;
    SN_TRY(SN_ARG_OPTIONS(call, 2, {"ForceCellOutput", &cells_at, SN_OPTION_VALUE}));
    SN_TRY(sn_arg_switch(call, cells_at, &forces_cells));
    SN_TRY(sn_arg_text_rows(call, 0, &texts));
    SN_TRY(sn_arg_chars(call, 1, &pattern));
    if (sn_value_is_text(call->args[0]) && !forces_cells) {
        return find_all(call->cx, texts.items[0], pattern, call->results);
    }
    SnValue *found = sn_value_slots(call->cx, (size_t)texts.shape.count);
    SN_TRY(sn_status_of(call->cx, found));
    for (int64_t i = 0; i < texts.shape.count; i++) {
        SN_TRY(find_all(call->cx, texts.items[i], pattern, &found[i]));
    }
    return sn_container_from(call->cx, SN_VALUE_CELL, &texts.shape, found, call->results);
}

typedef enum Place {
    ANYWHERE,
    AT_START,
    AT_END,
    THROUGHOUT,
} Place;

static bool occurs(SnChars text, SnChars pattern, Place place, bool ignore_case) {
    int64_t last = text.length - pattern.length;
    if (sn_chars_are_missing(text) || sn_chars_are_missing(pattern) ||
        (place == THROUGHOUT && last != 0)) {
        return false;
    }
    if (place == ANYWHERE && !ignore_case && pattern.length > 0) {
        return sn_chars_find(text, 0, pattern) < text.length;
    }
    for (int64_t at = place == AT_END ? last : 0; at <= (place == AT_START ? 0 : last); at++) {
        if (sn_chars_match(text, at, pattern, ignore_case)) {
            return true;
        }
    }
    return false;
}

static SnStatus contains(SnCall *call) {
    SnTexts texts;
    SnTexts patterns;
    SN_TRY(sn_arg_texts(call, 0, &texts));
    SN_TRY(sn_arg_texts(call, 1, &patterns));
    int ignore_at = 0;
    bool ignore_case = false;
    SN_TRY(SN_ARG_OPTIONS(call, 2, {"IgnoreCase", &ignore_at, SN_OPTION_VALUE}));
    SN_TRY(sn_arg_switch(call, ignore_at, &ignore_case));
    bool *found = sn_scratch(call->cx, (size_t)texts.shape.count, sizeof *found);
    SN_TRY(sn_status_of(call->cx, found));
    for (int64_t i = 0; i < texts.shape.count; i++) {
        found[i] = false;
        for (int64_t k = 0; !found[i] && k < patterns.shape.count; k++) {
            found[i] = occurs(texts.items[i], patterns.items[k], (Place)call->builtin->variant,
                              ignore_case);
        }
    }
    return sn_value_new(call->cx, SN_BOOL, &texts.shape, found, call->results);
}

/* A few texts are compared with each member, and more are found by hashing. */
static SnStatus find_members(SnContext *cx, const SnTexts *texts, const SnTexts *members,
                             double *places, SnMap *index) {
    bool hashes = texts->shape.count > MOST_COMPARED_TEXTS;
    for (int64_t k = members->shape.count - 1; hashes && k >= 0; k--) {
        SnChars member = members->items[k];
        if (!sn_chars_are_missing(member)) {
            SnMapEntry *entry = sn_map_entry(cx, index, member.units, (size_t)member.length * 2);
            SN_TRY(sn_status_of(cx, entry));
            entry->value = (void *)&members->items[k];
        }
    }
    for (int64_t i = 0; i < texts->shape.count; i++) {
        SnChars text = texts->items[i];
        const SnChars *found =
            hashes ? sn_map_get(index, text.units, (size_t)text.length * 2) : NULL;
        for (int64_t k = 0; !hashes && !found && k < members->shape.count; k++) {
            found = occurs(text, members->items[k], THROUGHOUT, false) ? &members->items[k] : NULL;
        }
        places[i] = found && !sn_chars_are_missing(text) ? (double)(found - members->items) + 1 : 0;
    }
    return SN_OK;
}

static SnStatus places_among(SnCall *call) {
    SnTexts texts;
    SnTexts members;
    SN_TRY(sn_arg_texts(call, 0, &texts));
    SN_TRY(sn_arg_texts(call, 1, &members));
    void *elements = NULL;
    SnArray *places = sn_array_new(call->cx, SN_F64, &texts.shape, &elements);
    SN_TRY(sn_status_of(call->cx, places));
    SnMap index = {0};
    SnStatus status = find_members(call->cx, &texts, &members, elements, &index);
    sn_map_free(&index);
    return status == SN_OK ? sn_return_array(call, 0, places) : status;
}

static SnStatus strlength(SnCall *call) {
    SnTexts texts;
    SN_TRY(sn_arg_texts(call, 0, &texts));
    double *lengths = sn_scratch(call->cx, (size_t)texts.shape.count, sizeof *lengths);
    SN_TRY(sn_status_of(call->cx, lengths));
    for (int64_t i = 0; i < texts.shape.count; i++) {
        lengths[i] = sn_chars_are_missing(texts.items[i]) ? NAN : (double)texts.items[i].length;
    }
    return sn_value_new(call->cx, SN_F64, &texts.shape, lengths, call->results);
}

#define OCCURRENCE(name, place, meaning)                                                        \
    {                                                                                           \
        name, contains, {2, 4}, 1, .variant = (place),                                          \
                                   .help = "tf = " name "(texts, patterns)\ntf = " name         \
                                           "(texts, patterns, 'IgnoreCase', true)\n"            \
                                           "Whether each text " meaning " any of the patterns." \
                                           "\nExample:\n  tf = " name "('data.csv', 'csv')"     \
    }

static const SnBuiltin builtins[] = {
    {"strcmp",
     compare,
     {2, 2},
     1,
     .help = "tf = strcmp(a, b)\nWhether texts are the same. Either may be an array of texts.\n"
             "Example:\n  tf = strcmp('yes', {'Yes', 'yes', 'no'})"},
    {"strcmpi",
     compare,
     {2, 2},
     1,
     .variant = IGNORES_CASE,
     .help = "tf = strcmpi(a, b)\nAs strcmp, ignoring case.\n"
             "Example:\n  tf = strcmpi('yes', {'Yes', 'yes', 'no'})"},
    {"strncmp",
     compare,
     {3, 3},
     1,
     .variant = TAKES_LENGTH,
     .help = "tf = strncmp(a, b, n)\nAs strcmp, on the first n characters.\n"
             "Example:\n  tf = strncmp('Sinter', 'single', 3)"},
    {"strncmpi",
     compare,
     {3, 3},
     1,
     .variant = TAKES_LENGTH | IGNORES_CASE,
     .help = "tf = strncmpi(a, b, n)\nAs strncmp, ignoring case.\n"
             "Example:\n  tf = strncmpi('Sinter', 'single', 3)"},
    {"strfind",
     strfind,
     {2, 4},
     1,
     .help = "k = strfind(texts, pattern)\nk = strfind(texts, pattern, 'ForceCellOutput', true)\n"
             "Where the pattern starts, overlaps included.\n"
             "Example:\n  starts = strfind('banana', 'an')"},
    OCCURRENCE("contains", ANYWHERE, "contains"),
    OCCURRENCE("startsWith", AT_START, "starts with"),
    OCCURRENCE("endsWith", AT_END, "ends with"),
    OCCURRENCE("matches", THROUGHOUT, "equals"),
    {"sinter_text_places",
     places_among,
     {2, 2},
     1,
     .help = "where = sinter_text_places(texts, members)\nThe first place of each text among the "
             "members, or 0. For library functions."},
    {"strlength",
     strlength,
     {1, 1},
     1,
     .help = "n = strlength(texts)\nThe length of each text.\n"
             "Example:\n  n = strlength([\"one\" \"three\"])"},
};
SN_BUILTIN_TABLE(text_search, builtins);
