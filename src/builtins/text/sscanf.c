#include "builtins/read_size.h"
#include "builtins/text/texts.h"
#include "value/number_text.h"

#include <string.h>

enum {
    LONGEST_NUMBER = 400 /* characters */
};

/* `exact` is the value of a whole number that a double may not hold. */
typedef struct Element {
    double number;
    uint64_t exact;
} Element;

typedef struct Scanner {
    SnContext *cx;
    SnChars text;
    int64_t at;
    SN_LIST(Element) elements;
    SnReadSize size;
    int64_t conversions;
    SnType type; /* what all conversions so far give, or else double */
    bool has_type;
    bool stopped;
} Scanner;

typedef struct Field {
    bool skipped;
    int64_t width; /* 0: no limit */
    char letter;
    bool is_long;
    SnChars set; /* what stands between the brackets of %[...] */
} Field;

static uint16_t unit_at(SnChars chars, int64_t at) {
    return at < chars.length ? chars.units[at] : 0;
}

/* The size counts conversions, so a word is one, however long. */
static bool is_full(const Scanner *scanner) {
    return scanner->conversions >= scanner->size.most;
}

static void skip_spaces(Scanner *scanner) {
    while (sn_char_is_space(unit_at(scanner->text, scanner->at))) {
        scanner->at++;
    }
}

/* Reads what follows a `%`, and moves `*at` past it. */
static SnStatus read_field(SnContext *cx, SnChars format, int64_t *at, Field *field) {
    *field = (Field){.skipped = unit_at(format, *at) == '*'};
    for (*at += field->skipped; unit_at(format, *at) >= '0' && unit_at(format, *at) <= '9'; ++*at) {
        field->width = SN_MIN(field->width, INT32_MAX) * 10 + (format.units[*at] - '0');
    }
    for (; unit_at(format, *at) == 'l' || unit_at(format, *at) == 'h'; ++*at) {
        field->is_long = format.units[*at] == 'l';
    }
    uint16_t letter = unit_at(format, (*at)++);
    if (letter == 0 || letter > 'z' || !strchr("diuoxXfegEGsc[", letter)) {
        return sn_fail(cx, "MATLAB:sscanf:InvalidFormat",
                       "The format has a conversion that sscanf does not support.");
    }
    field->letter = (char)letter;
    if (letter == '[') {
        int64_t start = *at;
        while (*at < format.length && format.units[*at] != ']') {
            ++*at;
        }
        field->set = sn_chars_part(format, start, (*at)++);
    }
    return SN_OK;
}

static bool is_in_set(SnChars set, uint16_t unit) {
    bool negated = unit_at(set, 0) == '^';
    for (int64_t i = negated; i < set.length; i++) {
        uint16_t low = set.units[i];
        i += unit_at(set, i + 1) == '-' && i + 2 < set.length ? 2 : 0;
        if (unit >= low && unit <= set.units[i]) {
            return !negated;
        }
    }
    return negated;
}

static SnStatus keep(Scanner *scanner, const Field *field, Element element) {
    return field->skipped ? SN_OK : SN_LIST_PUSH(scanner->cx, &scanner->elements, element);
}

static SnStatus scan_chars(Scanner *scanner, const Field *field, int64_t end) {
    for (; scanner->at < end; scanner->at++) {
        uint16_t unit = scanner->text.units[scanner->at];
        if ((field->letter == 's' && sn_char_is_space(unit)) ||
            (field->letter == '[' && !is_in_set(field->set, unit))) {
            break;
        }
        SN_TRY(keep(scanner, field, (Element){.number = unit}));
    }
    return SN_OK;
}

static SnType type_of(const Field *field) {
    if (strchr("sc[", field->letter)) {
        return SN_CHAR;
    }
    if (!field->is_long || strchr("fegEG", field->letter)) {
        return SN_F64;
    }
    return strchr("di", field->letter) ? SN_I64 : SN_U64;
}

static SnStatus scan_number(Scanner *scanner, const Field *field, int64_t end) {
    char digits[LONGEST_NUMBER + 1];
    int length = 0;
    for (int64_t at = scanner->at; at < end && length < LONGEST_NUMBER; at++) {
        uint16_t unit = scanner->text.units[at];
        if (unit <= ' ' || unit > 'z' || unit == ',') {
            break;
        }
        digits[length++] = (char)unit;
    }
    digits[length] = '\0';
    static const int bases[] = {['d'] = 10, ['u'] = 10, ['o'] = 8, ['x'] = 16, ['X'] = 16};
    int base = bases[(int)field->letter];
    Element element = {0};
    char *stop = digits;
    if (strchr("fegEG", field->letter)) {
        stop += sn_read_decimal(digits, &element.number);
    } else if (type_of(field) == SN_U64) {
        element.exact = strtoull(digits, &stop, base);
        element.number = (double)element.exact;
    } else {
        element.exact = (uint64_t)strtoll(digits, &stop, base);
        element.number = (double)(int64_t)element.exact;
    }
    scanner->at += stop - digits;
    return stop > digits ? keep(scanner, field, element) : SN_OK;
}

static SnStatus scan_field(Scanner *scanner, const Field *field) {
    if (!strchr("c[", field->letter)) {
        skip_spaces(scanner);
    }
    int64_t start = scanner->at;
    int64_t width = field->width > 0 ? field->width : scanner->text.length;
    width = field->letter == 'c' ? SN_MAX(field->width, 1) : width;
    int64_t end = SN_MIN(start + width, scanner->text.length);
    SnType type = type_of(field);
    SN_TRY(type == SN_CHAR ? scan_chars(scanner, field, end) : scan_number(scanner, field, end));
    bool kept = scanner->at > start && !field->skipped;
    scanner->conversions += kept;
    if (!field->skipped) {
        scanner->type = !scanner->has_type || scanner->type == type ? type : SN_F64;
        scanner->has_type = true;
    }
    scanner->stopped = scanner->at == start;
    return SN_OK;
}

/* Once the size is reached, the format still takes what it skips, up to its next conversion. */
static SnStatus scan_format(Scanner *scanner, SnChars format) {
    for (int64_t at = 0; at < format.length && !scanner->stopped;) {
        uint16_t unit = format.units[at++];
        if (unit == '%' && unit_at(format, at) != '%') {
            Field field;
            SN_TRY(read_field(scanner->cx, format, &at, &field));
            scanner->stopped = is_full(scanner) && !field.skipped;
            SN_TRY(scanner->stopped ? SN_OK : scan_field(scanner, &field));
            continue;
        }
        at += unit == '%';
        skip_spaces(scanner);
        if (!sn_char_is_space(unit)) {
            scanner->stopped = unit_at(scanner->text, scanner->at) != unit || unit == 0;
            scanner->at += !scanner->stopped;
        }
    }
    return SN_OK;
}

static SnStatus return_elements(SnCall *call, const Scanner *scanner) {
    int64_t count = (int64_t)scanner->elements.count;
    bool is_text = scanner->type == SN_CHAR;
    SnShape shape = sn_read_shape(scanner->size, count);
    if (is_text && (scanner->size.rows == 0 || count < scanner->size.rows)) {
        shape = sn_shape_matrix(count > 0, count);
    }
    void *elements = NULL;
    SnArray *array = sn_array_new(call->cx, is_text ? SN_F64 : scanner->type, &shape, &elements);
    for (int64_t i = 0; array && i < shape.count; i++) {
        Element element = i < count ? scanner->elements.items[i] : (Element){0};
        if (is_text || scanner->type == SN_F64) {
            ((double *)elements)[i] = element.number;
        } else {
            ((uint64_t *)elements)[i] = element.exact;
        }
    }
    return sn_return_array(call, 0, is_text ? sn_array_cast(call->cx, array, SN_CHAR) : array);
}

static SnStatus scan(SnCall *call, Scanner *scanner) {
    SnChars format;
    SN_TRY(sn_value_chars(call->cx, call->args[0], &scanner->text));
    SN_TRY(sn_arg_chars(call, 1, &format));
    SnCharBuffer *expanded = sn_char_buffer_scratch(call->cx);
    SN_TRY(sn_status_of(call->cx, expanded));
    sn_expand_escapes(format, expanded);
    SN_TRY(sn_text_status(call->cx, &expanded->bytes));
    SN_TRY(call->nargin > 2 ? sn_arg_read_size(call, 2, &scanner->size) : SN_OK);
    for (int64_t before = -1; !scanner->stopped && !is_full(scanner) && scanner->at > before;) {
        before = scanner->at;
        SN_TRY(scan_format(scanner, sn_char_buffer_chars(expanded)));
    }
    bool failed = scanner->at < scanner->text.length && !is_full(scanner);
    SN_TRY(sn_return_number(call, 1, (double)scanner->conversions));
    SN_TRY(sn_return_text(call, 2, failed ? "Matching failure in format." : ""));
    SN_TRY(sn_return_number(call, 3, (double)scanner->at + 1));
    return return_elements(call, scanner);
}

static SnStatus scan_text(SnCall *call) {
    Scanner scanner = {.cx = call->cx, .size = SN_READ_ALL, .type = SN_F64};
    SnStatus status = scan(call, &scanner);
    free(scanner.elements.items);
    return status;
}

static const SnBuiltin builtins[] = {
    {"sscanf",
     scan_text,
     {2, 3},
     4,
     .help = "[A, count, message, next] = sscanf(text, format)\n"
             "[A, count, message, next] = sscanf(text, format, size)\n"
             "Reads numbers and characters, reusing the format until it no longer matches.\n"
             "Example:\n  numbers = sscanf('3 4.5', '%f')"},
};
SN_BUILTIN_TABLE(sscanf, builtins);
