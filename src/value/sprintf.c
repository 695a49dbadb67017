#include "value/container.h"
#include "value/display.h"
#include "value/number_text.h"
#include "value/short_decimals.h"

#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <string.h>

/* The data, as one stream of elements. An empty array stands for one conversion. */
typedef struct Printer {
    SnContext *cx;
    SnChars format;
    int64_t at; /* in the format */
    const SnValue *data;
    int64_t data_count;
    int64_t next;    /* among the data */
    int64_t element; /* within data[next] */
    bool is_blank;   /* the data was one empty array, which stands for every conversion */
    SnCharBuffer *buffer;
    SnText *digits;
} Printer;

typedef struct Conversion {
    char flags[6]; /* each of "-+ 0#" at most once */
    int width;
    int precision; /* negative if there is none */
    char subtype;  /* 'b' or 't': the bits of a double or a single */
    char letter;
} Conversion;

static bool is_one_of(uint16_t unit, const char *letters) {
    while (*letters && *letters != unit) {
        letters++;
    }
    return *letters;
}

static int digit_value(uint16_t unit, int base) {
    int value = base;
    if (unit >= '0' && unit <= '9') {
        value = unit - '0';
    } else if (unit <= CHAR_MAX && isxdigit(unit)) {
        value = tolower(unit) - 'a' + 10;
    }
    return value < base ? value : -1;
}

/* Reads digits from `*at` on. The value stops growing long before it could overflow. */
static int read_number(SnChars text, int64_t *at, int base) {
    int number = 0;
    for (; *at < text.length && digit_value(text.units[*at], base) >= 0; ++*at) {
        number = SN_MIN(number, INT_MAX / 32) * base + digit_value(text.units[*at], base);
    }
    return number;
}

uint16_t sn_read_escape(SnChars text, int64_t *at) {
    static const char letters[] = "abfnrtv\\\"'";
    static const char meanings[] = "\a\b\f\n\r\t\v\\\"'";
    uint16_t letter = ++*at < text.length ? text.units[*at] : 0;
    if (is_one_of(letter, letters)) {
        ++*at;
        return (uint16_t)meanings[strchr(letters, letter) - letters];
    }
    if (letter == 'x' || digit_value(letter, 8) >= 0) {
        *at += letter == 'x';
        return (uint16_t)read_number(text, at, letter == 'x' ? 16 : 8);
    }
    return '\\';
}

void sn_expand_escapes(SnChars text, SnCharBuffer *buffer) {
    for (int64_t at = 0; at < text.length;) {
        uint16_t unit = text.units[at] == '\\' ? sn_read_escape(text, &at) : text.units[at++];
        sn_char_buffer_repeat(buffer, unit, 1);
    }
}

static uint16_t peek(const Printer *printer) {
    return printer->at < printer->format.length ? printer->format.units[printer->at] : 0;
}

static bool accept(Printer *printer, uint16_t unit) {
    bool found = peek(printer) == unit;
    printer->at += found;
    return found;
}

static bool has_data(const Printer *printer) {
    return printer->next < printer->data_count;
}

static void advance(Printer *printer, int64_t count) {
    printer->element += count;
    if (printer->element >= sn_value_count(printer->data[printer->next])) {
        printer->next++;
        printer->element = 0;
    }
}

static SnStatus take_element(Printer *printer, SnScalar *element) {
    SnElements elements;
    SN_TRY(sn_value_elements(printer->cx, &printer->data[printer->next], &elements));
    *element = sn_scalar_load(elements.type, elements.data, printer->element);
    advance(printer, 1);
    return SN_OK;
}

/* `2$` turns to the second argument. */
static void read_position(Printer *printer) {
    int64_t start = printer->at;
    int position = read_number(printer->format, &printer->at, 10);
    if (position > 0 && accept(printer, '$')) {
        printer->next = position - 1;
        printer->element = 0;
    } else {
        printer->at = start;
    }
}

/* A width or a precision: digits, or `*` for the next element. */
static SnStatus read_size(Printer *printer, int *size) {
    if (!accept(printer, '*')) {
        *size = read_number(printer->format, &printer->at, 10);
    } else if (has_data(printer) && sn_value_count(printer->data[printer->next]) > 0) {
        SnScalar element;
        SN_TRY(take_element(printer, &element));
        *size = (int)fmax(fmin(sn_scalar_to_f64(element), INT_MAX / 2.0), INT_MIN / 2.0);
    }
    return SN_OK;
}

static SnStatus read_conversion(Printer *printer, Conversion *conversion) {
    *conversion = (Conversion){.precision = -1};
    read_position(printer);
    for (; is_one_of(peek(printer), "-+ 0#"); printer->at++) {
        if (!strchr(conversion->flags, peek(printer))) {
            conversion->flags[strlen(conversion->flags)] = (char)peek(printer);
        }
    }
    SN_TRY(read_size(printer, &conversion->width));
    if (accept(printer, '.')) {
        SN_TRY(read_size(printer, &conversion->precision));
    }
    for (; is_one_of(peek(printer), "lhbt"); printer->at++) {
        conversion->subtype = (char)peek(printer);
    }
    if (is_one_of(peek(printer), "diuoxXfeEgGcs")) {
        conversion->letter = (char)printer->format.units[printer->at++];
    }
    return SN_OK;
}

static void print_padded(Printer *printer, const Conversion *conversion, SnChars chars) {
    int64_t padding = abs(conversion->width) - chars.length;
    bool to_left = conversion->width < 0 || strchr(conversion->flags, '-');
    sn_char_buffer_repeat(printer->buffer, ' ', to_left ? 0 : padding);
    sn_char_buffer_append(printer->buffer, chars);
    sn_char_buffer_repeat(printer->buffer, ' ', to_left ? padding : 0);
}

/* Formats one C value with the conversion's flags. Its arguments follow width and precision. */
static void print_c(Printer *printer, const Conversion *conversion, const char *type, ...) {
    char format[16] = "%";
    stpcpy(stpcpy(stpcpy(format + 1, conversion->flags), "*.*"), type);
    va_list arguments;
    va_start(arguments, type);
    printer->digits->length = 0;
    sn_text_vprintf(printer->digits, format, arguments);
    va_end(arguments);
    sn_char_buffer_append_utf8(printer->buffer, printer->digits->bytes, printer->digits->length);
}

static void print_float(Printer *printer, const Conversion *conversion, char letter,
                        double number) {
    const char *special = sn_special_number_text(number);
    SnShortDecimal quick;
    quick.length = 0;
    if (!special && !conversion->flags[0] && conversion->width >= 0) {
        sn_write_short_decimal(number, letter, conversion->precision, &quick);
    }
    if (quick.length > 0) {
        sn_char_buffer_repeat(printer->buffer, ' ', conversion->width - (int64_t)quick.length);
        sn_char_buffer_append_utf8(printer->buffer, quick.bytes, quick.length);
        return;
    }
    if (!special) {
        print_c(printer, conversion, (char[]){letter, '\0'}, conversion->width,
                conversion->precision, number);
        return;
    }
    special = number > 0 && strchr(conversion->flags, '+') ? "+Inf" : special;
    Conversion plain = {.flags = {strchr(conversion->flags, '-') ? '-' : '\0'}};
    print_c(printer, &plain, "s", conversion->width, -1, special);
}

/* False if the conversion cannot show the number exactly. */
static bool print_integer(Printer *printer, Conversion *conversion, SnScalar element) {
    double number = sn_scalar_to_f64(element);
    bool is_signed = is_one_of(conversion->letter, "di");
    uint64_t bits = element.as.words[0];
    if (!is_signed && is_one_of(conversion->subtype, "bt")) {
        SnScalar single = {.as.words = {0}};
        single.as.f32 = (float)number;
        bits = (conversion->subtype == 'b' ? sn_scalar_f64(number) : single).as.words[0];
    } else if (floor(number) != number || (number < 0 && !is_signed) || number < -0x1p63 ||
               (number >= 0x1p64 && element.type != SN_U64)) {
        return false;
    } else if (element.type != SN_I64 && element.type != SN_U64) {
        bits = number < 0 ? (uint64_t)(int64_t)number : (uint64_t)number;
    }
    if (is_signed && number > 0 && bits > INT64_MAX) {
        conversion->letter = 'u';
    }
    if (conversion->letter == 'd' && !conversion->flags[0] && conversion->width >= 0 &&
        conversion->precision < 0) {
        SnText *digits = printer->digits;
        digits->length = 0;
        sn_text_append_integer(digits, (int64_t)bits);
        sn_char_buffer_repeat(printer->buffer, ' ', conversion->width - (int64_t)digits->length);
        sn_char_buffer_append_utf8(printer->buffer, digits->bytes, digits->length);
        return true;
    }
    print_c(printer, conversion, (char[]){'l', 'l', conversion->letter, '\0'}, conversion->width,
            conversion->precision, (unsigned long long)bits);
    return true;
}

/* A number that does not suit its conversion is shown by %e. */
static void print_element(Printer *printer, Conversion *conversion, SnScalar element) {
    double number = sn_scalar_to_f64(element);
    if (is_one_of(conversion->letter, "feEgG")) {
        print_float(printer, conversion, conversion->letter, number);
    } else if (!is_one_of(conversion->letter, "cs")) {
        if (!print_integer(printer, conversion, element)) {
            print_float(printer, conversion, 'e', number);
        }
    } else if (number >= 0 && number <= UINT16_MAX && floor(number) == number) {
        print_padded(printer, conversion, (SnChars){&(uint16_t){(uint16_t)number}, 1});
    } else {
        print_float(printer, conversion, 'e', number);
    }
}

static SnStatus print_conversion(Printer *printer, Conversion *conversion) {
    SnValue datum = printer->data[printer->next];
    SnChars chars = {0};
    if (datum.kind == SN_VALUE_STRING && sn_value_count(datum) > 0) {
        SnValue item = sn_container_items(datum)[printer->element];
        SN_TRY(sn_item_is_missing(item) ? sn_fail_missing(printer->cx)
                                        : sn_value_chars(printer->cx, item, &chars));
        advance(printer, 1);
    } else if (sn_value_count(datum) == 0) {
        advance(printer, 0);
    } else if (conversion->letter == 's' && sn_value_class(datum) == SN_CHAR) {
        SN_TRY(sn_value_chars(printer->cx, datum, &chars));
        chars = sn_chars_part(chars, printer->element, chars.length);
        advance(printer, chars.length);
    } else {
        SnScalar element;
        SN_TRY(take_element(printer, &element));
        print_element(printer, conversion, element);
        return SN_OK;
    }
    if (conversion->precision >= 0) {
        chars.length = SN_MIN(chars.length, conversion->precision);
    }
    print_padded(printer, conversion, chars);
    return SN_OK;
}

/* Copies the format up to its next conversion or escape. False at its end. */
static bool print_plain_text(Printer *printer) {
    int64_t start = printer->at;
    while (printer->at < printer->format.length && !is_one_of(peek(printer), "%\\")) {
        printer->at++;
    }
    sn_char_buffer_append(printer->buffer, sn_chars_part(printer->format, start, printer->at));
    return printer->at < printer->format.length;
}

/* One pass over the format. It ends at a conversion that is not valid or finds the data used up. */
static SnStatus print_format(Printer *printer, bool *finished) {
    for (printer->at = 0; print_plain_text(printer);) {
        uint16_t unit = peek(printer) == '\\' ? sn_read_escape(printer->format, &printer->at)
                                              : printer->format.units[printer->at++];
        if (printer->format.units[printer->at - 1] != '%' || accept(printer, '%')) {
            sn_char_buffer_repeat(printer->buffer, unit, 1);
            continue;
        }
        Conversion conversion;
        SN_TRY(read_conversion(printer, &conversion));
        if (!conversion.letter || (printer->data_count > 0 && !has_data(printer))) {
            *finished = true;
            return SN_OK;
        }
        if (has_data(printer)) {
            SN_TRY(print_conversion(printer, &conversion));
        } else if (printer->is_blank) {
            print_padded(printer, &conversion, (SnChars){0});
        }
    }
    return SN_OK;
}

static bool has_positions(SnChars format) {
    for (int64_t at = 0; at < format.length;) {
        if (format.units[at++] == '%' && read_number(format, &at, 10) > 0 && at < format.length &&
            format.units[at] == '$') {
            return true;
        }
    }
    return false;
}

static SnStatus check_data(Printer *printer) {
    for (int64_t i = 0; i < printer->data_count; i++) {
        SnValue datum = printer->data[i];
        if (!sn_value_is_array(datum) && datum.kind != SN_VALUE_STRING) {
            return sn_fail(printer->cx, "MATLAB:sprintf:InvalidInputType",
                           "Function is not defined for '%s' inputs.", sn_value_class_name(datum));
        }
    }
    printer->is_blank = printer->data_count == 1 && sn_value_count(printer->data[0]) == 0;
    printer->data_count -= printer->is_blank;
    return SN_OK;
}

static SnStatus print_all(Printer *printer, SnValue format) {
    SnContext *cx = printer->cx;
    if (!sn_value_has_class(format, SN_CHAR) && !sn_value_is_text(format)) {
        return sn_fail(cx, "MATLAB:badformat_mx", "Invalid format: it must be text.");
    }
    SN_TRY(sn_value_chars(cx, format, &printer->format));
    SN_TRY(check_data(printer));
    printer->digits = sn_text_scratch(cx);
    SN_TRY(sn_status_of(cx, printer->digits));
    bool finished = has_positions(printer->format);
    do {
        int64_t next = printer->next;
        int64_t element = printer->element;
        SN_TRY(sn_check_interrupt(cx));
        SN_TRY(print_format(printer, &finished));
        finished = finished || (next == printer->next && element == printer->element);
    } while (!finished && has_data(printer));
    SN_TRY(sn_text_status(cx, printer->digits));
    return sn_text_status(cx, &printer->buffer->bytes);
}

SnStatus sn_value_sprintf_chars(SnContext *cx, const SnValue *arguments, int count,
                                SnCharBuffer *buffer) {
    Printer printer = {.cx = cx, .data = arguments + 1, .data_count = count - 1, .buffer = buffer};
    SnScope scope = sn_scope_open(cx);
    return sn_scope_leave(cx, scope, print_all(&printer, arguments[0]));
}

SnStatus sn_value_sprintf(SnContext *cx, const SnValue *arguments, int count, SnText *text) {
    SnCharBuffer buffer = {0};
    SnStatus status = sn_value_sprintf_chars(cx, arguments, count, &buffer);
    sn_text_append_chars(text, sn_char_buffer_chars(&buffer));
    sn_text_free(&buffer.bytes);
    return status == SN_OK ? sn_text_status(cx, text) : status;
}
