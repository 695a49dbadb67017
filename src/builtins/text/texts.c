#include "builtins/text/texts.h"

#include <string.h>

#include "value/container.h"

#include <utf8proc.h>

const SnChars sn_missing_chars = {(const uint16_t[]){0}, 0};

SnStatus sn_arg_texts(SnCall *call, int index, SnTexts *texts) {
    static const char expected[] = "text, or a cell array of character vectors";
    SnContext *cx = call->cx;
    SnValue value = call->args[index];
    *texts = (SnTexts){value.kind, *sn_value_shape(value), NULL};
    const SnValue *values = &value;
    if (value.kind == SN_VALUE_CELL || value.kind == SN_VALUE_STRING) {
        values = sn_container_items(value);
    } else if (sn_value_has_class(value, SN_CHAR) && !sn_value_is_text(value)) {
        SnValue *rows = sn_value_slots(cx, 1);
        SN_TRY(sn_status_of(cx, rows));
        SN_TRY(sn_chars_to_cell(cx, value, false, rows));
        *texts = (SnTexts){SN_VALUE_ARRAY, *sn_value_shape(*rows), NULL};
        values = sn_container_items(*rows);
    } else {
        *texts = (SnTexts){SN_VALUE_ARRAY, sn_shape_matrix(1, 1), NULL};
    }
    SnChars *items = sn_scratch(cx, (size_t)texts->shape.count, sizeof *items);
    SN_TRY(sn_status_of(cx, items));
    texts->items = items;
    for (int64_t i = 0; i < texts->shape.count; i++) {
        if (value.kind == SN_VALUE_STRING && sn_item_is_missing(values[i])) {
            items[i] = sn_missing_chars;
            continue;
        }
        SN_TRY(sn_value_is_text(values[i]) ? sn_value_chars(cx, values[i], &items[i])
                                           : sn_fail_argument(call, index, expected));
    }
    return SN_OK;
}

SnStatus sn_arg_text_rows(SnCall *call, int index, SnTexts *texts) {
    SN_TRY(sn_arg_texts(call, index, texts));
    return texts->kind == SN_VALUE_ARRAY && texts->shape.count != 1
               ? sn_fail_argument(call, index, "one row, if it is a char array")
               : SN_OK;
}

SnStatus sn_check_texts_fit(SnCall *call, int index, const SnTexts *texts, const SnShape *shape) {
    return texts->shape.count == 1 || texts->shape.count == shape->count
               ? SN_OK
               : sn_fail_argument(call, index, "one text, or as many as the argument before it");
}

static SnArray *stack_rows(SnContext *cx, const SnChars *rows, int64_t count) {
    int64_t width = 0;
    for (int64_t row = 0; row < count; row++) {
        width = SN_MAX(width, rows[row].length);
    }
    SnShape shape = sn_shape_matrix(count, width);
    void *elements = NULL;
    SnArray *array = sn_array_new(cx, SN_CHAR, &shape, &elements);
    for (int64_t row = 0; array && row < count; row++) {
        for (int64_t column = 0; column < width; column++) {
            ((uint16_t *)elements)[row + column * count] =
                column < rows[row].length ? rows[row].units[column] : ' ';
        }
    }
    return array;
}

SnStatus sn_texts_value(SnContext *cx, const SnTexts *texts, SnValue *result) {
    int64_t count = texts->shape.count;
    if (texts->kind == SN_VALUE_ARRAY) {
        return count == 1 ? sn_value_from_chars(cx, texts->items[0], result)
                          : sn_value_from_array(cx, stack_rows(cx, texts->items, count), result);
    }
    SnValue *made = sn_value_slots(cx, 1);
    SN_TRY(sn_status_of(cx, made));
    SN_TRY(sn_container_new(cx, SN_VALUE_STRING, &texts->shape, made));
    made->kind = texts->kind; /* the two differ only in what they may hold */
    SnValue *items = sn_container_items(*made);
    for (int64_t i = 0; i < count; i++) {
        if (texts->kind == SN_VALUE_CELL || !sn_chars_are_missing(texts->items[i])) {
            SN_TRY(sn_value_from_chars(cx, texts->items[i], &items[i]));
        }
    }
    *result = sn_value_retain(*made);
    return SN_OK;
}

SnStatus sn_return_texts(SnCall *call, int index, const SnTexts *texts) {
    return index < SN_MAX(call->nargout, 1) ? sn_texts_value(call->cx, texts, &call->results[index])
                                            : SN_OK;
}

static SnStatus edit_texts(SnContext *cx, SnTexts *texts, SnTextEdit *edit, const void *settings) {
    int64_t count = texts->shape.count;
    SnChars *edited = sn_scratch(cx, (size_t)count, sizeof *edited);
    SnCharBuffer *buffer = sn_char_buffer_scratch(cx);
    if (!edited || !buffer) {
        return SN_ERROR_MEMORY;
    }
    /* The buffer moves as it grows, so its parts get their addresses last. */
    for (int64_t i = 0; i < count; i++) {
        edit(texts->items[i], settings, buffer);
        edited[i].length = sn_char_buffer_chars(buffer).length;
    }
    SnChars all = sn_char_buffer_chars(buffer);
    for (int64_t i = count - 1; i >= 0; i--) {
        edited[i] = sn_chars_are_missing(texts->items[i])
                        ? sn_missing_chars
                        : sn_chars_part(all, i > 0 ? edited[i - 1].length : 0, edited[i].length);
    }
    texts->items = edited;
    return sn_text_status(cx, &buffer->bytes);
}

SnStatus sn_return_edited(SnCall *call, SnTextEdit *edit, const void *settings) {
    SnTexts texts;
    SN_TRY(sn_arg_texts(call, 0, &texts));
    SN_TRY(edit_texts(call->cx, &texts, edit, settings));
    return sn_return_texts(call, 0, &texts);
}

static void expand_escapes(SnChars text, const void *settings, SnCharBuffer *buffer) {
    (void)settings;
    sn_expand_escapes(text, buffer);
}

SnStatus sn_texts_expand_escapes(SnContext *cx, SnTexts *texts) {
    return edit_texts(cx, texts, expand_escapes, NULL);
}

static int64_t content_start(SnChars text, SnTrim trim) {
    int64_t start = 0;
    while (trim == SN_TRIM_BOTH_ENDS && start < text.length &&
           sn_char_is_space(text.units[start])) {
        start++;
    }
    return start;
}

static int64_t content_end(SnChars text, SnTrim trim) {
    int64_t end = text.length;
    while (end > 0 && (sn_char_is_space(text.units[end - 1]) ||
                       (trim == SN_TRIM_PADDING && text.units[end - 1] == 0))) {
        end--;
    }
    return end;
}

SnStatus sn_texts_trim(SnContext *cx, SnTexts *texts, SnTrim trim) {
    SnChars *trimmed = sn_scratch(cx, (size_t)texts->shape.count, sizeof *trimmed);
    SN_TRY(sn_status_of(cx, trimmed));
    int64_t common_start = INT64_MAX;
    for (int64_t i = 0; i < texts->shape.count; i++) {
        int64_t start = content_start(texts->items[i], trim);
        common_start = SN_MIN(common_start, start);
    }
    for (int64_t i = 0; i < texts->shape.count; i++) {
        SnChars text = texts->items[i];
        int64_t start = texts->kind == SN_VALUE_ARRAY ? common_start : content_start(text, trim);
        int64_t end = content_end(text, trim);
        trimmed[i] =
            sn_chars_are_missing(text) ? text : sn_chars_part(text, SN_MIN(start, end), end);
    }
    texts->items = trimmed;
    return SN_OK;
}

uint16_t sn_char_lower(uint16_t unit) {
    return (uint16_t)utf8proc_tolower(unit);
}

uint16_t sn_char_upper(uint16_t unit) {
    return (uint16_t)utf8proc_toupper(unit);
}

bool sn_chars_match(SnChars text, int64_t at, SnChars pattern, bool ignore_case) {
    bool same = at >= 0 && at + pattern.length <= text.length;
    for (int64_t i = 0; same && i < pattern.length; i++) {
        uint16_t unit = text.units[at + i];
        same = unit == pattern.units[i] ||
               (ignore_case && sn_char_lower(unit) == sn_char_lower(pattern.units[i]));
    }
    return same;
}

/* One byte of ones for each of the eight units from `units` on that is `wanted`. */
static inline uint64_t equal_among_eight(const uint16_t *units, uint16_t wanted) {
    typedef uint16_t Units __attribute__((vector_size(16)));
    typedef int8_t Flags __attribute__((vector_size(8)));
    Units eight;
    memcpy(&eight, units, sizeof eight);
    return (uint64_t) __builtin_convertvector(eight == wanted, Flags);
}

int64_t sn_chars_find(SnChars text, int64_t at, SnChars pattern) {
    if (pattern.length == 0) {
        return text.length;
    }
    /* Only a place with the right first and last units is worth a closer look. */
    int64_t last = pattern.length - 1;
    const uint16_t ends[] = {pattern.units[0], pattern.units[last]};
    for (; at + last + 8 <= text.length; at += 8) {
        uint64_t flags = equal_among_eight(text.units + at, ends[0]) &
                         equal_among_eight(text.units + at + last, ends[1]);
        for (flags &= 0x0101010101010101; flags != 0; flags &= flags - 1) {
            int64_t place = at + __builtin_ctzll(flags) / 8;
            if (last < 2 || sn_chars_match(text, place, pattern, false)) {
                return place;
            }
        }
    }
    for (; at + last < text.length; at++) {
        if (text.units[at] == pattern.units[0] && sn_chars_match(text, at, pattern, false)) {
            return at;
        }
    }
    return text.length;
}

int64_t sn_texts_seek(SnChars text, int64_t at, const SnTexts *patterns) {
    return patterns->shape.count == 1 ? sn_chars_find(text, at, patterns->items[0]) : at;
}
