#include "plot/model/setting.h"

#include "value/chars.h"
#include "value/container.h"
#include "value/sparse/sparse.h"

#include <string.h>
#include <strings.h>

static const char *const expectations[] = {
    [SN_PROPERTY_WORD] = "",
    [SN_PROPERTY_SWITCH] = "'on' or 'off'",
    [SN_PROPERTY_NUMBER] = "a real number",
    [SN_PROPERTY_SIZE] = "a number that is not negative",
    [SN_PROPERTY_FRACTION] = "a number from 0 to 1",
    [SN_PROPERTY_PAIR] = "two finite numbers",
    [SN_PROPERTY_POINT] = "two or three numbers",
    [SN_PROPERTY_RATIOS] = "three positive numbers",
    [SN_PROPERTY_LIMITS] = "two increasing numbers",
    [SN_PROPERTY_INCREASING] = "a vector of increasing numbers",
    [SN_PROPERTY_NUMBERS] = "a vector of numbers",
    [SN_PROPERTY_BOX] = "[left bottom width height], finite and with no negative size",
    [SN_PROPERTY_POSITION] = "[left bottom width height], finite and with no negative size",
    [SN_PROPERTY_COLOR] = "a colour's name, '#rrggbb', or [red green blue] from 0 to 1",
    [SN_PROPERTY_COLORS] = "a matrix with rows [red green blue] from 0 to 1",
    [SN_PROPERTY_TEXT] = "text",
    [SN_PROPERTY_LABELS] = "text",
    [SN_PROPERTY_DATA] = "a real numeric array",
    [SN_PROPERTY_HANDLES] = "graphics handles",
};

static SnSetting *refuse(SnContext *cx, const SnProperty *property) {
    const char *expected = expectations[property->type];
    SnText words = {0};
    for (const char *word = property->words; word && *word; word += strspn(word, " ")) {
        size_t length = strcspn(word, " ");
        if (!memchr(word, '=', length)) {
            sn_text_printf(&words, "%s'%.*s'", words.length ? ", " : "", (int)length, word);
        }
        word += length;
    }
    sn_fail(cx, "MATLAB:hg:InvalidPropertyValue", "The property '%s' must be %s%s%s.",
            property->name, expected, *expected && words.length ? ", or " : "",
            sn_text_string(&words));
    sn_text_free(&words);
    return NULL;
}

static SnSetting *allocate(SnContext *cx, int64_t number_count, const char *text, size_t length) {
    size_t size = sizeof(SnSetting) + (size_t)number_count * sizeof(double);
    SnSetting *setting = sn_alloc_zeroed(cx, 1, size + length + 1);
    if (setting) {
        setting->text = memcpy((char *)setting + size, text, length);
        setting->count = number_count;
        setting->rows = 1;
    }
    return setting;
}

static SnSetting *holding(SnContext *cx, SnValue value, const char *text) {
    SnSetting *setting = allocate(cx, 0, text, strlen(text));
    if (setting) {
        setting->value = sn_value_retain(value);
    }
    return setting;
}

static SnSetting *of_numbers(SnContext *cx, const double *numbers, int64_t count) {
    SnSetting *setting = allocate(cx, count, "", 0);
    if (setting && count > 0) {
        memcpy(setting->numbers, numbers, (size_t)count * sizeof *numbers);
    }
    return setting;
}

void sn_setting_free(SnContext *cx, SnSetting *setting) {
    if (setting) {
        sn_value_release(cx, setting->value);
        free(setting);
    }
}

SnStatus sn_value_row(SnContext *cx, const double *numbers, int64_t count, SnValue *result) {
    SnShape shape = sn_shape_matrix(count > 0, count);
    return sn_value_new(cx, SN_F64, &shape, numbers, result);
}

const double *sn_value_doubles(SnContext *cx, SnValue value) {
    static const double none = 0;
    if (sn_value_count(value) == 0) {
        return &none;
    }
    SnArray *array = sn_value_array(cx, value);
    array = array ? sn_array_cast(cx, array, SN_F64) : NULL;
    return array ? sn_array_read(cx, array) : NULL;
}

SnStatus sn_setting_value(SnContext *cx, const SnSetting *setting, SnValue *result) {
    if (setting->value.kind != SN_VALUE_NONE) {
        *result = sn_value_retain(setting->value);
        return SN_OK;
    }
    if (*setting->text) {
        return sn_value_from_text(cx, setting->text, result);
    }
    SnShape shape =
        sn_shape_matrix(setting->count ? setting->rows : 0, setting->count / setting->rows);
    return sn_value_new(cx, SN_F64, &shape, setting->numbers, result);
}

/* Words and colours. */

/* The word that `given` is or clearly begins, in any case; or NULL. It ends at a blank. */
static const char *find_word(const char *words, const char *given) {
    size_t length = strlen(given);
    const char *found = NULL;
    int partial_count = 0;
    for (const char *word = words; length > 0 && *word; word += strspn(word, " ")) {
        size_t own_length = strcspn(word, " =");
        bool is_synonym = word[own_length] == '=';
        if (length <= own_length && strncasecmp(word, given, length) == 0) {
            if (length == own_length) {
                return is_synonym ? word + own_length + 1 : word;
            }
            found = is_synonym ? found : word;
            partial_count += !is_synonym;
        }
        word += strcspn(word, " ");
    }
    return partial_count == 1 ? found : NULL;
}

bool sn_color_from_name(const char *name, double rgb[3]) {
    /* A name's place in the list has a bit for each of red, green and blue. */
    static const char *const names[] = {"black", "red",     "green", "yellow",
                                        "blue",  "magenta", "cyan",  "white"};
    static const char letters[] = "krgybmcw";
    size_t length = strlen(name);
    for (unsigned i = 0; i < SN_COUNT_OF(names); i++) {
        if (length == 1 ? (*name | ' ') == letters[i]
                        : length > 2 && strncasecmp(name, names[i], length) == 0) {
            memcpy(rgb, (double[]){i & 1, i >> 1 & 1, i >> 2}, 3 * sizeof *rgb);
            return true;
        }
    }
    if (*name != '#' || (length != 4 && length != 7) ||
        strspn(name + 1, "0123456789abcdefABCDEF") != length - 1) {
        return false;
    }
    unsigned long digits = strtoul(name + 1, NULL, 16);
    unsigned bits = length == 4 ? 4 : 8;
    unsigned most = (1U << bits) - 1;
    for (unsigned i = 0; i < 3; i++) {
        rgb[i] = (double)(digits >> (bits * (2 - i)) & most) / most;
    }
    return true;
}

static SnSetting *of_word(SnContext *cx, const SnProperty *property, const char *given) {
    double rgb[3];
    if (property->type == SN_PROPERTY_COLOR && sn_color_from_name(given, rgb)) {
        return of_numbers(cx, rgb, 3);
    }
    const char *words = property->type == SN_PROPERTY_SWITCH ? "on off" : property->words;
    const char *word = words ? find_word(words, given) : NULL;
    return word ? allocate(cx, 0, word, strcspn(word, " ")) : refuse(cx, property);
}

/* Numbers. */

static bool all_within(const double *numbers, int64_t count, double low, double high) {
    for (int64_t i = 0; i < count; i++) {
        if (!(numbers[i] >= low && numbers[i] <= high)) {
            return false;
        }
    }
    return true;
}

static bool increase(const double *numbers, int64_t count) {
    for (int64_t i = 1; i < count; i++) {
        if (!(numbers[i] > numbers[i - 1])) {
            return false;
        }
    }
    return true;
}

static bool suits(SnPropertyType type, const double *numbers, const SnShape *shape) {
    const double huge = 0x1.fffffffffffffp1023;
    int64_t count = shape->count;
    switch (type) {
    case SN_PROPERTY_NUMBER:
        return count == 1;
    case SN_PROPERTY_SIZE:
        return count == 1 && *numbers >= 0;
    case SN_PROPERTY_FRACTION:
        return count == 1 && all_within(numbers, 1, 0, 1);
    case SN_PROPERTY_PAIR:
        return count == 2 && all_within(numbers, 2, -huge, huge);
    case SN_PROPERTY_POINT:
        return count == 2 || count == 3;
    case SN_PROPERTY_RATIOS:
        return count == 3 && all_within(numbers, 3, 1 / huge, huge);
    case SN_PROPERTY_LIMITS:
        return count == 2 && increase(numbers, 2);
    case SN_PROPERTY_INCREASING:
        return increase(numbers, count);
    case SN_PROPERTY_BOX:
    case SN_PROPERTY_POSITION:
        return count == 4 && all_within(numbers, 2, -huge, huge) &&
               all_within(numbers + 2, 2, 0, huge);
    case SN_PROPERTY_COLOR:
        return (count == 3 || count == 4) && all_within(numbers, count, 0, 1);
    case SN_PROPERTY_COLORS:
        return count > 0 && count == 3 * shape->extents[0] && all_within(numbers, count, 0, 1);
    default:
        return type == SN_PROPERTY_NUMBERS || type == SN_PROPERTY_HANDLES;
    }
}

static SnSetting *of_array(SnContext *cx, const SnProperty *property, SnValue value) {
    if (sn_value_make_full(cx, &value) != SN_OK ||
        (value.kind == SN_VALUE_ARRAY && sn_array_settle(cx, value.as.array) != SN_OK)) {
        return NULL;
    }
    if (!sn_value_is_array(value) || sn_value_has_class(value, SN_CHAR) ||
        (value.kind == SN_VALUE_ARRAY && sn_type_is_complex(sn_array_type(value.as.array)))) {
        return refuse(cx, property);
    }
    if (property->type == SN_PROPERTY_DATA) {
        return holding(cx, value, "");
    }
    const SnShape *shape = sn_value_shape(value);
    const double *numbers = sn_value_doubles(cx, value);
    if (!numbers) {
        return NULL;
    }
    if (property->type == SN_PROPERTY_SWITCH && shape->count == 1) {
        return of_word(cx, property, *numbers != 0 ? "on" : "off");
    }
    if (!suits(property->type, numbers, shape)) {
        return refuse(cx, property);
    }
    SnSetting *setting = of_numbers(cx, numbers, shape->count);
    if (setting && property->type == SN_PROPERTY_COLORS) {
        setting->rows = shape->extents[0];
    }
    return setting;
}

/* Text. */

static SnStatus add_numerals(SnContext *cx, SnValue numbers, SnValueList *lines) {
    for (int64_t i = 0; i < sn_value_count(numbers); i++) {
        SnScalar number;
        SnValue numeral;
        SN_TRY(sn_value_element(cx, numbers, i, &number));
        SN_TRY(sn_value_from_number(cx, number, &numeral));
        SN_TRY(sn_value_list_take(cx, lines, numeral));
    }
    return SN_OK;
}

static SnStatus add_lines(SnContext *cx, const SnProperty *property, SnValue value,
                          SnValueList *lines) {
    if (sn_value_is_char_row(value)) {
        return sn_value_list_take(cx, lines, sn_value_retain(value));
    }
    if (sn_value_has_class(value, SN_CHAR)) {
        SnValue *rows = sn_value_slots(cx, 1);
        SN_TRY(rows ? sn_chars_to_cell(cx, value, true, rows) : SN_ERROR_MEMORY);
        value = *rows;
    }
    if (sn_value_is_array(value)) {
        return add_numerals(cx, value, lines);
    }
    if (value.kind != SN_VALUE_CELL && value.kind != SN_VALUE_STRING) {
        return sn_status_of(cx, refuse(cx, property));
    }
    for (int64_t i = 0; i < sn_value_count(value); i++) {
        SnValue item = sn_container_items(value)[i];
        if (sn_value_count(item) == 0) {
            SN_TRY(sn_value_from_text(cx, "", &item));
            SN_TRY(sn_value_list_take(cx, lines, item));
        } else {
            SN_TRY(add_lines(cx, property, item, lines));
        }
    }
    return SN_OK;
}

static SnStatus gather_text(SnContext *cx, const SnProperty *property, SnValue given, SnText *text,
                            SnValue *kept) {
    SnValueList *lines = sn_value_list_scratch(cx);
    SN_TRY(sn_status_of(cx, lines));
    SN_TRY(sn_value_count(given) > 0 ? add_lines(cx, property, given, lines) : SN_OK);
    for (size_t i = 0; i < lines->count; i++) {
        SnChars chars;
        SN_TRY(sn_value_chars(cx, lines->items[i], &chars));
        sn_text_append(text, "\n", i > 0);
        sn_text_append_chars(text, chars);
    }
    SN_TRY(sn_text_status(cx, text));
    for (size_t i = 0; i < text->length; i++) {
        if (text->bytes[i] == '\0') {
            text->bytes[i] = ' '; /* as in the rows of a char matrix that has grown */
        }
    }
    bool is_list = property->type == SN_PROPERTY_LABELS || given.kind == SN_VALUE_CELL;
    if (lines->count > 1 || (is_list && lines->count > 0)) {
        SnShape column = sn_shape_matrix((int64_t)lines->count, 1);
        return sn_container_from(cx, SN_VALUE_CELL, &column, lines->items, kept);
    }
    return sn_value_from_text(cx, sn_text_string(text), kept);
}

static SnSetting *of_text(SnContext *cx, const SnProperty *property, SnValue given) {
    SnText *text = sn_text_scratch(cx);
    SnValue *kept = text ? sn_value_slots(cx, 1) : NULL;
    if (!kept || gather_text(cx, property, given, text, kept) != SN_OK) {
        return NULL;
    }
    SnSetting *setting = holding(cx, *kept, sn_text_string(text));
    if (setting) {
        setting->count = kept->kind == SN_VALUE_CELL ? sn_value_count(*kept) : text->length > 0;
    }
    return setting;
}

SnSetting *sn_setting_new(SnContext *cx, const SnProperty *property, SnValue value) {
    if (property->type == SN_PROPERTY_ANY) {
        return holding(cx, value, "");
    }
    if (property->type == SN_PROPERTY_TEXT || property->type == SN_PROPERTY_LABELS) {
        return of_text(cx, property, value);
    }
    if (!sn_value_is_text(value)) {
        return of_array(cx, property, value);
    }
    const char *word = sn_value_text(cx, value);
    return word ? of_word(cx, property, word) : NULL;
}

/* A matrix in brackets, with `;` between its rows. */
static SnStatus parse_matrix(SnContext *cx, const char *text, SnValue *result) {
    double by_rows[32];
    double by_columns[SN_COUNT_OF(by_rows)];
    int64_t count = 0;
    int64_t rows = 1;
    for (char *at = (char *)text + 1; *at != ']'; at += *at == ';') {
        by_rows[count++] = strtod(at, &at);
        rows += *at == ';';
    }
    SnShape shape = sn_shape_matrix(count > 0 ? rows : 0, count / rows);
    for (int64_t i = 0; i < count; i++) {
        by_columns[i] = by_rows[i % rows * shape.extents[1] + i / rows];
    }
    return sn_value_new(cx, SN_F64, &shape, by_columns, result);
}

SnSetting *sn_setting_initial(SnContext *cx, const SnProperty *property) {
    SnValue *value = sn_value_slots(cx, 1);
    if (!value) {
        return NULL;
    }
    SnStatus status = *property->initial == '[' ? parse_matrix(cx, property->initial, value)
                                                : sn_value_from_text(cx, property->initial, value);
    return status == SN_OK ? sn_setting_new(cx, property, *value) : NULL;
}
