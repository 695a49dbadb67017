/* Char arrays, and the case and kind of each character. */
#include "builtins/text/texts.h"
#include "value/container.h"
#include "value/operators.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>
#include <utf8proc.h>

/* Appends each row of an array. An empty one gives an empty row unless it is to be skipped. */
static SnStatus gather_rows(SnCall *call, SnValue value, SnValueList *rows) {
    SnContext *cx = call->cx;
    if (sn_value_count(value) == 0 && call->builtin->variant) {
        return SN_OK;
    }
    if (sn_value_is_char_row(value) && sn_value_shape(value)->extents[0] <= 1) {
        return sn_value_list_take(cx, rows, sn_value_retain(value));
    }
    SnValue *steps = sn_value_slots(cx, 2);
    SN_TRY(sn_status_of(cx, steps));
    SN_TRY(sn_value_cast(cx, sn_value_as_chars(value), SN_CHAR, &steps[0]));
    SN_TRY(sn_chars_to_cell(cx, steps[0], false, &steps[1]));
    for (int64_t i = 0; i < sn_value_count(steps[1]); i++) {
        SN_TRY(sn_value_list_take(cx, rows, sn_value_retain(sn_container_items(steps[1])[i])));
    }
    return SN_OK;
}

static SnStatus stack(SnCall *call) {
    SnContext *cx = call->cx;
    if (call->nargin == 1 && sn_value_is_array(call->args[0])) {
        return sn_value_cast(cx, call->args[0], SN_CHAR, call->results);
    }
    SnValueList *rows = sn_value_list_scratch(cx);
    SN_TRY(sn_status_of(cx, rows));
    for (int i = 0; i < call->nargin; i++) {
        SnValue value = call->args[i];
        bool several = value.kind == SN_VALUE_CELL || value.kind == SN_VALUE_STRING;
        for (int64_t k = 0; k < (several ? sn_value_count(value) : 1); k++) {
            if (value.kind == SN_VALUE_STRING && sn_item_is_missing(sn_container_items(value)[k])) {
                return sn_fail_missing(cx);
            }
            SN_TRY(gather_rows(call, several ? sn_container_items(value)[k] : value, rows));
        }
    }
    SnChars *items = sn_scratch(cx, rows->count, sizeof *items);
    SN_TRY(sn_status_of(cx, items));
    for (size_t i = 0; i < rows->count; i++) {
        SN_TRY(sn_value_chars(cx, rows->items[i], &items[i]));
    }
    SnTexts texts = {SN_VALUE_ARRAY, sn_shape_matrix((int64_t)rows->count, 1), items};
    return sn_return_texts(call, 0, &texts);
}

static SnStatus cellstr(SnCall *call) {
    if (sn_value_has_class(call->args[0], SN_CHAR)) {
        return sn_chars_to_cell(call->cx, call->args[0], true, call->results);
    }
    SnTexts texts;
    SN_TRY(sn_arg_texts(call, 0, &texts));
    bool is_ready = texts.kind == SN_VALUE_CELL;
    for (int64_t i = 0; is_ready && i < texts.shape.count; i++) {
        is_ready = sn_container_items(call->args[0])[i].kind != SN_VALUE_STRING;
    }
    if (is_ready) {
        return sn_return_value(call, 0, call->args[0]);
    }
    texts.kind = SN_VALUE_CELL;
    return sn_return_texts(call, 0, &texts);
}

static SnStatus newline(SnCall *call) {
    return sn_return_text(call, 0, "\n");
}

static void append_in_case(SnChars text, const void *to_upper, SnCharBuffer *buffer) {
    uint16_t *units = sn_text_extend(&buffer->bytes, (size_t)text.length * sizeof *units);
    for (int64_t i = 0; units && i < text.length; i++) {
        uint16_t unit = text.units[i];
        units[i] = *(const int *)to_upper ? sn_char_upper(unit) : sn_char_lower(unit);
    }
}

/* A char array keeps its shape, and numbers pass through. */
static SnStatus change_case(SnCall *call) {
    SnValue value = call->args[0];
    if (!sn_value_is_array(value)) {
        return sn_return_edited(call, append_in_case, &call->builtin->variant);
    }
    if (sn_value_class(value) != SN_CHAR) {
        return sn_return_value(call, 0, value);
    }
    SnChars chars;
    SN_TRY(sn_value_chars(call->cx, value, &chars));
    SnCharBuffer *buffer = sn_char_buffer_scratch(call->cx);
    SN_TRY(sn_status_of(call->cx, buffer));
    append_in_case(chars, &call->builtin->variant, buffer);
    SN_TRY(sn_text_status(call->cx, &buffer->bytes));
    return sn_value_new(call->cx, SN_CHAR, sn_value_shape(value), buffer->bytes.bytes,
                        call->results);
}

/* Bit c stands for the Unicode category c. Those of two that nothing asks for, unassigned and
 * private characters, stand for hexadecimal digits and for what sn_char_is_space accepts. */
#define CATEGORIES(first, last) \
    ((2U << UTF8PROC_CATEGORY_##last) - (1U << UTF8PROC_CATEGORY_##first))
enum {
    HEX_DIGITS = CATEGORIES(CN, CN),
    PLAIN_SPACES = CATEGORIES(CO, CO),
    SPACES = PLAIN_SPACES | CATEGORIES(ZS, ZP),
    LETTERS = CATEGORIES(LU, LO),
};

static unsigned categories_of(uint16_t unit) {
    return (1U << utf8proc_category(unit) & CATEGORIES(LU, CS)) |
           (unit <= CHAR_MAX && isxdigit(unit) ? HEX_DIGITS : 0) |
           (sn_char_is_space(unit) ? PLAIN_SPACES : 0);
}

/* Nothing but a character has any category. */
static SnStatus mark_array(SnContext *cx, SnValue value, unsigned categories, SnValue *result) {
    SnChars chars = {0};
    value = sn_value_as_chars(value);
    if (sn_value_has_class(value, SN_CHAR)) {
        SN_TRY(sn_value_chars(cx, value, &chars));
    }
    bool *marks = sn_scratch(cx, (size_t)sn_value_count(value), sizeof *marks);
    SN_TRY(sn_status_of(cx, marks));
    memset(marks, false, (size_t)sn_value_count(value));
    bool tabulated[SCHAR_MAX + 1];
    int table_length = chars.length > SCHAR_MAX ? SCHAR_MAX + 1 : 0;
    for (int unit = 0; unit < table_length; unit++) {
        tabulated[unit] = categories_of((uint16_t)unit) & categories;
    }
    for (int64_t i = 0; i < chars.length; i++) {
        uint16_t unit = chars.units[i];
        marks[i] = unit < table_length ? tabulated[unit] : categories_of(unit) & categories;
    }
    return sn_value_new(cx, SN_BOOL, sn_value_shape(value), marks, result);
}

static SnStatus mark_categories(SnCall *call, unsigned categories) {
    SnValue value = sn_value_as_chars(call->args[0]);
    if (value.kind != SN_VALUE_CELL && value.kind != SN_VALUE_STRING) {
        return mark_array(call->cx, value, categories, call->results);
    }
    SnValue *marks = sn_value_slots(call->cx, (size_t)sn_value_count(value));
    SN_TRY(sn_status_of(call->cx, marks));
    for (int64_t i = 0; i < sn_value_count(value); i++) {
        SN_TRY(mark_array(call->cx, sn_container_items(value)[i], categories, &marks[i]));
    }
    return sn_container_from(call->cx, SN_VALUE_CELL, sn_value_shape(value), marks, call->results);
}

static SnStatus mark_variant(SnCall *call) {
    return mark_array(call->cx, call->args[0], (unsigned)call->builtin->variant, call->results);
}

static SnStatus isstrprop(SnCall *call) {
    static const struct {
        const char *name;
        unsigned categories;
    } kinds[] = {
        {"alpha", LETTERS},
        {"alphanum", LETTERS | CATEGORIES(ND, ND)},
        {"cntrl", CATEGORIES(CC, CC)},
        {"digit", CATEGORIES(ND, ND)},
        {"graphic", CATEGORIES(LU, SO)},
        {"lower", CATEGORIES(LL, LL)},
        {"print", CATEGORIES(LU, ZS)},
        {"punct", CATEGORIES(PC, PO)},
        {"upper", CATEGORIES(LU, LU)},
        {"wspace", SPACES},
        {"xdigit", HEX_DIGITS},
    };
    const char *kind = sn_arg_text(call, 1);
    SN_TRY(sn_status_of(call->cx, kind));
    for (size_t i = 0; i < SN_COUNT_OF(kinds); i++) {
        if (strcmp(kind, kinds[i].name) == 0) {
            return mark_categories(call, kinds[i].categories);
        }
    }
    return sn_fail_argument(call, 1, "a supported kind of character, such as 'alpha' or 'digit'");
}

static const SnBuiltin builtins[] = {
    {"char",
     stack,
     {1, SN_MANY},
     1,
     .help = "C = char(A)\nC = char(A, B, ...)\n"
             "Converts codes to characters, or stacks texts as rows padded with blanks.\n"
             "Example:\n  rows = char('one', 'three')"},
    {"strvcat",
     stack,
     {0, SN_MANY},
     1,
     .variant = true,
     .help = "C = strvcat(A, B, ...)\nStacks texts as char does, leaving out empty ones.\n"
             "Example:\n  rows = strvcat('one', 'three')"},
    {"cellstr",
     cellstr,
     {1, 1},
     1,
     .help = "C = cellstr(A)\nA cell for each string, or for each row without trailing blanks.\n"
             "Example:\n  C = cellstr(['ab '; 'cde'])"},
    {"newline",
     newline,
     {0, 0},
     1,
     .help = "c = newline\nThe line feed character.\n"
             "Example:\n  text = ['one' newline 'two']"},
    {"upper",
     change_case,
     {1, 1},
     1,
     .variant = true,
     .help = "t = upper(texts)\nConverts to upper case.\n"
             "Example:\n  text = upper('Sinter')"},
    {"lower",
     change_case,
     {1, 1},
     1,
     .help = "t = lower(texts)\nConverts to lower case.\n"
             "Example:\n  text = lower('Sinter')"},
    {"isspace",
     mark_variant,
     {1, 1},
     1,
     .variant = SPACES,
     .help = "tf = isspace(text)\nWhich characters are white space.\n"
             "Example:\n  tf = isspace('a 1')"},
    {"isletter",
     mark_variant,
     {1, 1},
     1,
     .variant = LETTERS,
     .help = "tf = isletter(text)\nWhich characters are letters.\n"
             "Example:\n  tf = isletter('a 1')"},
    {"isstrprop",
     isstrprop,
     {2, 2},
     1,
     .help = "tf = isstrprop(text, kind)\n"
             "Which characters are 'alpha', 'alphanum', 'cntrl', 'digit', 'graphic', 'lower', "
             "'print', 'punct', 'upper', 'wspace' or 'xdigit'.\n"
             "Example:\n  tf = isstrprop('a1', 'digit')"},
};
SN_BUILTIN_TABLE(characters, builtins);
