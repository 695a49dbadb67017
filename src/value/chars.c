#include "value/chars.h"

#include "base/utf8.h"
#include "value/container.h"

#include <string.h>
#include <utf8proc.h>

enum {
    FIRST_ENCODED = 0x80,
    HIGH_SURROGATE = 0xD800,
    LOW_SURROGATE = 0xDC00,
    SURROGATE_MASK = 0xFC00,
    FIRST_PAIRED = 0x10000,
    REPLACEMENT_CHARACTER = 0xFFFD,
};

static void release_text(SnContext *cx, void *text) {
    (void)cx;
    sn_text_free(text);
    free(text);
}

SnText *sn_text_scratch(SnContext *cx) {
    return sn_defer(cx, SN_NEW(cx, SnText), release_text);
}

SnCharBuffer *sn_char_buffer_scratch(SnContext *cx) {
    return sn_defer(cx, SN_NEW(cx, SnCharBuffer), release_text);
}

void sn_char_buffer_append(SnCharBuffer *buffer, SnChars chars) {
    sn_text_append(&buffer->bytes, chars.units, (size_t)chars.length * sizeof *chars.units);
}

void sn_char_buffer_repeat(SnCharBuffer *buffer, uint16_t unit, int64_t count) {
    uint16_t *units =
        count > 0 ? sn_text_extend(&buffer->bytes, (size_t)count * sizeof unit) : NULL;
    for (int64_t i = 0; units && i < count; i++) {
        units[i] = unit;
    }
}

/* Appends the leading ASCII characters, which need no decoding, and gives their number. */
static size_t append_ascii(SnCharBuffer *buffer, const char *bytes, size_t length) {
    size_t count = 0;
    for (uint64_t word = 0; count + sizeof word <= length; count += sizeof word) {
        memcpy(&word, bytes + count, sizeof word);
        if (word & 0x8080808080808080) {
            break;
        }
    }
    while (count < length && (unsigned char)bytes[count] < FIRST_ENCODED) {
        count++;
    }
    uint16_t *units = sn_text_extend(&buffer->bytes, count * sizeof *units);
    for (size_t i = 0; units && i < count; i++) {
        units[i] = (unsigned char)bytes[i];
    }
    return count;
}

void sn_char_buffer_append_utf8(SnCharBuffer *buffer, const char *bytes, size_t length) {
    for (size_t at = append_ascii(buffer, bytes, length); at < length;) {
        utf8proc_int32_t point = 0;
        utf8proc_ssize_t used = utf8proc_iterate((const utf8proc_uint8_t *)bytes + at,
                                                 (utf8proc_ssize_t)(length - at), &point);
        point = used > 0 ? point : REPLACEMENT_CHARACTER;
        at += used > 0 ? (size_t)used : 1;
        if (point >= FIRST_PAIRED) {
            sn_char_buffer_repeat(buffer, HIGH_SURROGATE | (point - FIRST_PAIRED) >> 10, 1);
            point = LOW_SURROGATE | (point & 0x3FF);
        }
        sn_char_buffer_repeat(buffer, (uint16_t)point, 1);
    }
}

SnStatus sn_char_buffer_take(SnContext *cx, SnCharBuffer *buffer, SnValue *result) {
    SN_TRY(sn_text_status(cx, &buffer->bytes));
    SnChars chars = sn_char_buffer_chars(buffer);
    buffer->bytes.length = 0;
    return sn_value_from_chars(cx, chars, result);
}

static int64_t count_ascii(SnChars chars) {
    int64_t count = 0;
    while (count < chars.length && chars.units[count] < FIRST_ENCODED) {
        count++;
    }
    return count;
}

static void narrow(SnChars chars, char *bytes) {
    for (int64_t i = 0; bytes && i < chars.length; i++) {
        bytes[i] = (char)chars.units[i];
    }
}

void sn_text_append_chars(SnText *text, SnChars chars) {
    int64_t plain = count_ascii(chars);
    narrow((SnChars){chars.units, plain}, sn_text_extend(text, (size_t)plain));
    for (int64_t i = plain; i < chars.length; i++) {
        utf8proc_int32_t point = chars.units[i];
        if ((point & SURROGATE_MASK) == HIGH_SURROGATE && i + 1 < chars.length &&
            (chars.units[i + 1] & SURROGATE_MASK) == LOW_SURROGATE) {
            point = FIRST_PAIRED + ((point & 0x3FF) << 10) + (chars.units[++i] & 0x3FF);
        }
        point = utf8proc_codepoint_valid(point) ? point : REPLACEMENT_CHARACTER;
        utf8proc_uint8_t bytes[4];
        sn_text_append(text, bytes, (size_t)utf8proc_encode_char(point, bytes));
    }
}

SnStatus sn_value_from_chars(SnContext *cx, SnChars chars, SnValue *result) {
    SnShape shape = sn_shape_matrix(chars.length > 0, chars.length);
    return sn_value_new(cx, SN_CHAR, &shape, chars.units, result);
}

SnStatus sn_value_from_utf8(SnContext *cx, const char *bytes, size_t length, SnValue *result) {
    SnCharBuffer buffer = {0};
    sn_char_buffer_append_utf8(&buffer, bytes, length);
    SnStatus status = sn_char_buffer_take(cx, &buffer, result);
    sn_text_free(&buffer.bytes);
    return status;
}

SnStatus sn_value_from_text(SnContext *cx, const char *text, SnValue *result) {
    return sn_value_from_utf8(cx, text, strlen(text), result);
}

SnStatus sn_value_chars(SnContext *cx, SnValue value, SnChars *chars) {
    if (value.kind == SN_VALUE_ARRAY && sn_array_type(value.as.array) == SN_CHAR &&
        sn_array_peek(value.as.array)) {
        *chars = (SnChars){sn_array_peek(value.as.array), sn_array_count(value.as.array)};
        return SN_OK;
    }
    bool is_string = value.kind == SN_VALUE_STRING;
    value = sn_value_as_chars(value);
    if (!sn_value_has_class(value, SN_CHAR)) {
        (void)(is_string && sn_item_is_missing(value) ? sn_fail_missing(cx)
                                                      : sn_fail_conversion(cx, "char", value));
        return SN_ERROR;
    }
    SnElements elements;
    SN_TRY(sn_value_elements(cx, &value, &elements));
    if (value.kind == SN_VALUE_SCALAR) {
        uint16_t *unit = sn_scratch(cx, 1, sizeof *unit);
        SN_TRY(sn_status_of(cx, unit));
        *unit = (uint16_t)value.as.bits;
        elements.data = unit;
    }
    *chars = (SnChars){elements.data, sn_value_count(value)};
    return SN_OK;
}

const char *sn_value_text(SnContext *cx, SnValue value) {
    SnChars chars;
    return sn_value_chars(cx, value, &chars) == SN_OK ? sn_chars_text(cx, chars) : NULL;
}

const char *sn_chars_text(SnContext *cx, SnChars chars) {
    if (count_ascii(chars) == chars.length) {
        char *bytes = sn_scratch(cx, (size_t)chars.length + 1, 1);
        if (bytes) {
            narrow(chars, bytes);
            bytes[chars.length] = '\0';
        }
        return bytes;
    }
    SnText *text = sn_text_scratch(cx);
    if (!text) {
        return NULL;
    }
    sn_text_append_chars(text, chars);
    return sn_text_status(cx, text) == SN_OK ? sn_text_string(text) : NULL;
}

SnStatus sn_chars_to_cell(SnContext *cx, SnValue chars, bool trim, SnValue *result) {
    SnChars all;
    SN_TRY(sn_value_chars(cx, chars, &all));
    int64_t rows = SN_MAX(sn_value_shape(chars)->extents[0], 1);
    SnValue *lines = sn_value_slots(cx, (size_t)rows);
    uint16_t *line = sn_scratch(cx, (size_t)(all.length / rows), sizeof *line);
    SN_TRY(sn_status_of(cx, lines ? line : NULL));
    for (int64_t row = 0; row < rows; row++) {
        int64_t length = 0;
        for (int64_t column = 0; column < all.length / rows; column++) {
            line[column] = all.units[row + column * rows];
            length = trim && sn_char_is_space(line[column]) ? length : column + 1;
        }
        SN_TRY(sn_value_from_chars(cx, (SnChars){line, length}, &lines[row]));
    }
    SnShape shape = sn_shape_matrix(rows, 1);
    return sn_container_from(cx, SN_VALUE_CELL, &shape, lines, result);
}

int sn_chars_compare(SnChars a, SnChars b) {
    for (int64_t i = 0; i < SN_MIN(a.length, b.length); i++) {
        if (a.units[i] != b.units[i]) {
            return a.units[i] - b.units[i];
        }
    }
    return (a.length > b.length) - (a.length < b.length);
}

bool sn_chars_equal(SnChars a, SnChars b) {
    return a.length == b.length && sn_chars_compare(a, b) == 0;
}

int sn_visible_width(const char *text) {
    int width = 0;
    for (; *text; text++) {
        width += !sn_utf8_continues(*text);
    }
    return width;
}

bool sn_char_is_space(uint16_t unit) {
    return unit == ' ' || (unit >= '\t' && unit <= '\r');
}

static bool is_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

bool sn_is_identifier(const char *name) {
    size_t length = 0;
    while (is_letter(name[length]) || name[length] == '_' ||
           (name[length] >= '0' && name[length] <= '9')) {
        length++;
    }
    return is_letter(name[0]) && name[length] == '\0';
}
