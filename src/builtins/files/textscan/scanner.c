#include "builtins/files/textscan/scanner.h"

#include "base/utf8.h"
#include "builtins/files/numerals.h"
#include "builtins/files/textscan/columns.h"

#include <ctype.h>
#include <string.h>

typedef struct Scanner {
    SnContext *cx;
    const SnScanRules *rules;
    SnScanFormat format;
    SnScanColumn *columns; /* one for each item */
    SnText *unquoted;
    const char *at;
    const char *end;
    bool is_blank[UINT8_MAX + 1];
    bool may_end_field[UINT8_MAX + 1];
    bool lines_delimit; /* a line end is among the delimiters */
    bool is_field_due;  /* a delimiter has just been passed */
    bool has_failed;
} Scanner;

static bool comes_next(const Scanner *scanner, const char *text, size_t length) {
    return length > 0 && *scanner->at == *text && length <= (size_t)(scanner->end - scanner->at) &&
           memcmp(scanner->at, text, length) == 0;
}

/* The length of the longest of the words that comes next, or 0. */
static size_t match(const Scanner *scanner, SnScanWords words) {
    size_t longest = 0;
    for (size_t i = 0; i < words.count; i++) {
        size_t length = *words.items[i] == *scanner->at ? strlen(words.items[i]) : 0;
        longest =
            length > longest && comes_next(scanner, words.items[i], length) ? length : longest;
    }
    return longest;
}

static bool pass(Scanner *scanner, SnScanWords words) {
    size_t length = match(scanner, words);
    scanner->at += length;
    return length > 0;
}

static void move_up_to(Scanner *scanner, SnScanWords words) {
    while (scanner->at < scanner->end && !match(scanner, words)) {
        scanner->at++;
    }
}

static bool pass_comment(Scanner *scanner) {
    SnScanWords comment = scanner->rules->comment;
    if (comment.count == 0 || !pass(scanner, (SnScanWords){comment.items, 1})) {
        return false;
    }
    SnScanWords closer = {comment.items + 1, comment.count - 1};
    move_up_to(scanner, closer.count > 0 ? closer : scanner->rules->line_ends);
    pass(scanner, closer);
    return true;
}

static void pass_blanks(Scanner *scanner) {
    do {
        while (scanner->is_blank[(uint8_t)*scanner->at]) {
            scanner->at++;
        }
    } while (pass_comment(scanner));
}

static void pass_blank_lines(Scanner *scanner) {
    const SnScanRules *rules = scanner->rules;
    do {
        pass_blanks(scanner);
    } while (pass(scanner, rules->line_ends) ||
             (rules->merges_delimiters && pass(scanner, rules->delimiters)));
}

static bool is_at_line_end(const Scanner *scanner) {
    return scanner->at == scanner->end || match(scanner, scanner->rules->line_ends);
}

static bool is_at_field_end(const Scanner *scanner) {
    uint8_t next = (uint8_t)*scanner->at;
    if (!scanner->may_end_field[next]) {
        return false;
    }
    SnScanWords delimiters = scanner->rules->delimiters;
    return is_at_line_end(scanner) ||
           (delimiters.count > 0 ? match(scanner, delimiters) > 0 : scanner->is_blank[next]);
}

static void pass_delimiter(Scanner *scanner) {
    const SnScanRules *rules = scanner->rules;
    scanner->is_field_due = false;
    if (rules->delimiters.count == 0) {
        return;
    }
    do {
        pass_blanks(scanner);
        if (!(scanner->lines_delimit && pass(scanner, rules->line_ends)) &&
            !pass(scanner, rules->delimiters)) {
            return;
        }
        scanner->is_field_due = true;
    } while (rules->merges_delimiters);
}

static void pass_character(Scanner *scanner) {
    do {
        scanner->at++;
    } while (sn_utf8_continues(*scanner->at));
}

static SnStatus keep_text(Scanner *scanner, size_t index, const char *bytes, size_t length) {
    if (!scanner->format.items[index].is_kept) {
        return SN_OK;
    }
    SnValue text;
    SN_TRY(sn_value_from_utf8(scanner->cx, bytes, length, &text));
    return sn_value_list_take(scanner->cx, scanner->columns[index].texts, text);
}

/* A doubled quote stands for one. */
static SnStatus scan_quoted(Scanner *scanner, size_t index) {
    SnText *text = scanner->unquoted;
    text->length = 0;
    for (scanner->at++; scanner->at < scanner->end; scanner->at++) {
        if (*scanner->at == '"' && *++scanner->at != '"') {
            break;
        }
        sn_text_append(text, scanner->at, 1);
    }
    SN_TRY(sn_text_status(scanner->cx, text));
    return keep_text(scanner, index, sn_text_string(text), text->length);
}

static bool belongs_to_text(const Scanner *scanner, const SnScanItem *item) {
    if (item->kind == SN_SCAN_SET) {
        return sn_scan_set_has(item, *scanner->at);
    }
    return item->kind == SN_SCAN_CHARACTERS || !is_at_field_end(scanner);
}

static SnStatus scan_text(Scanner *scanner, size_t index) {
    const SnScanItem *item = &scanner->format.items[index];
    if (item->kind == SN_SCAN_QUOTED && *scanner->at == '"') {
        return scan_quoted(scanner, index);
    }
    const char *start = scanner->at;
    for (size_t left = item->width;
         left > 0 && scanner->at < scanner->end && belongs_to_text(scanner, item); left--) {
        pass_character(scanner);
    }
    scanner->has_failed = scanner->at == start && !is_at_field_end(scanner);
    return scanner->has_failed ? SN_OK
                               : keep_text(scanner, index, start, (size_t)(scanner->at - start));
}

static size_t read_number(const Scanner *scanner, const SnScanItem *item, double *number) {
    const char *start = scanner->at;
    size_t length =
        sn_read_numeral(start, SN_MIN(item->width, (size_t)(scanner->end - start)), number);
    if (length > 0 && isalpha((uint8_t)start[length - 1]) && isalpha((uint8_t)start[length])) {
        return 0; /* a word such as "information" */
    }
    const char *point = item->precision < SIZE_MAX ? memchr(start, '.', length) : NULL;
    if (point && strspn(point + 1, "0123456789") >= length - (size_t)(point + 1 - start)) {
        sn_read_numeral(start, SN_MIN(length, (size_t)(point + 1 - start) + item->precision),
                        number);
    }
    return length;
}

static bool is_matching_literal(const Scanner *scanner, size_t index) {
    const SnScanItem *item = &scanner->format.items[index];
    return item->kind == SN_SCAN_LITERAL && comes_next(scanner, item->text, item->length);
}

/* Whether the rest of a complex number follows, such as `i` or `+2i`. */
static bool is_before_imaginary(Scanner scanner) {
    double part = 0;
    if (*scanner.at == '+' || *scanner.at == '-') {
        scanner.at += sn_read_numeral(scanner.at, (size_t)(scanner.end - scanner.at), &part);
    }
    bool has_unit = *scanner.at == 'i' || *scanner.at == 'j';
    scanner.at += has_unit;
    return has_unit && is_at_field_end(&scanner);
}

static SnStatus scan_number(Scanner *scanner, size_t index) {
    const SnScanItem *item = &scanner->format.items[index];
    const char *start = scanner->at;
    double number = scanner->rules->empty_value;
    size_t length = 0;
    if (!is_at_field_end(scanner)) {
        length = read_number(scanner, item, &number);
        size_t empty_length = match(scanner, scanner->rules->empties);
        scanner->at += SN_MAX(length, empty_length);
        scanner->has_failed = scanner->at == start;
        if (empty_length >= length) {
            number = scanner->rules->empty_value;
            length = 0;
        }
    }
    if (length > 0 && !is_at_field_end(scanner) && is_before_imaginary(*scanner) &&
        !is_matching_literal(scanner, (index + 1) % scanner->format.count)) {
        return sn_fail(scanner->cx, "Sinter:unsupported",
                       "'textscan' does not support complex numbers. readmatrix does.");
    }
    if (item->is_kept && !scanner->has_failed) {
        sn_scan_column_add_number(&scanner->columns[index], item->type, number, start, length);
    }
    return SN_OK;
}

static SnStatus scan_item(Scanner *scanner, size_t index) {
    const SnScanItem *item = &scanner->format.items[index];
    if (item->kind == SN_SCAN_LITERAL) {
        bool matches = is_matching_literal(scanner, index);
        scanner->has_failed = !matches && !is_at_line_end(scanner);
        scanner->at += matches ? item->length : 0;
    } else {
        SN_TRY(item->kind == SN_SCAN_NUMBER ? scan_number(scanner, index)
                                            : scan_text(scanner, index));
    }
    if (!scanner->has_failed &&
        !is_matching_literal(scanner, (index + 1) % scanner->format.count)) {
        pass_delimiter(scanner);
    }
    return SN_OK;
}

/* A short line gets empty fields if there are delimiters, and otherwise runs on into the next. A
 * last record gets them only if its line is ended. */
static SnStatus scan_record(Scanner *scanner, size_t *index) {
    bool has_delimiters = scanner->rules->delimiters.count > 0;
    bool is_padded = false;
    for (*index = 0; *index < scanner->format.count; ++*index) {
        pass_blanks(scanner);
        if (scanner->at == scanner->end && !is_padded && !scanner->is_field_due &&
            scanner->format.items[*index].kind != SN_SCAN_SET) {
            return SN_OK;
        }
        if (!has_delimiters && scanner->format.items[*index].kind != SN_SCAN_SET) {
            pass_blank_lines(scanner);
            is_padded = scanner->at == scanner->end;
        }
        SN_TRY(scan_item(scanner, *index));
        if (scanner->has_failed) {
            return SN_OK;
        }
    }
    if (!scanner->lines_delimit) {
        pass_blanks(scanner);
        pass(scanner, scanner->rules->line_ends);
    }
    return SN_OK;
}

/* As when '%s' reads each line of a file. */
static bool keeps_blank_lines(const Scanner *scanner) {
    return scanner->lines_delimit && scanner->format.items[0].kind == SN_SCAN_WORD &&
           !scanner->rules->merges_delimiters && scanner->rules->comment.count == 0;
}

static size_t count_fields(Scanner scanner) {
    size_t count = 0;
    scanner.lines_delimit = false;
    for (pass_blank_lines(&scanner); !is_at_line_end(&scanner); pass_blanks(&scanner)) {
        while (!is_at_field_end(&scanner)) {
            scanner.at++;
        }
        pass_delimiter(&scanner);
        count++;
    }
    return SN_MAX(count, 1);
}

static void mark_first_bytes(bool *marks, SnScanWords words, bool mark) {
    for (size_t i = 0; i < words.count; i++) {
        marks[(uint8_t)*words.items[i]] = mark;
    }
}

static void classify_bytes(Scanner *scanner) {
    const SnScanRules *rules = scanner->rules;
    for (const char *blank = rules->whitespace; *blank; blank++) {
        scanner->is_blank[(uint8_t)*blank] = scanner->may_end_field[(uint8_t)*blank] = true;
    }
    mark_first_bytes(scanner->is_blank, rules->delimiters, false);
    mark_first_bytes(scanner->is_blank, rules->line_ends, false);
    mark_first_bytes(scanner->may_end_field, rules->delimiters, true);
    mark_first_bytes(scanner->may_end_field, rules->line_ends, true);
    scanner->may_end_field[0] = true;
    for (size_t i = 0; i < rules->delimiters.count; i++) {
        scanner->lines_delimit |= strchr(rules->delimiters.items[i], '\n') != NULL;
    }
}

static SnStatus prepare_columns(Scanner *scanner) {
    SnContext *cx = scanner->cx;
    if (scanner->format.count == 0) {
        SN_TRY(sn_scan_format_of_numbers(cx, count_fields(*scanner), &scanner->format));
    }
    scanner->unquoted = sn_text_scratch(cx);
    scanner->columns = scanner->unquoted ? sn_scan_columns_new(cx, scanner->format) : NULL;
    return sn_status_of(cx, scanner->columns);
}

SnStatus sn_scan_records(SnCall *call, void *state, SnWindow *window) {
    SnScanRules *rules = state;
    Scanner scanner = {.cx = call->cx,
                       .rules = rules,
                       .format = rules->format,
                       .at = window->bytes,
                       .end = window->bytes + window->length};
    classify_bytes(&scanner);
    for (int64_t i = 0; i < rules->header_lines && scanner.at < scanner.end; i++) {
        move_up_to(&scanner, rules->line_ends);
        pass(&scanner, rules->line_ends);
    }
    SN_TRY(prepare_columns(&scanner));
    int64_t row = 0;
    size_t field = 0;
    for (; row < rules->repeats && !scanner.has_failed; row++) {
        if (!keeps_blank_lines(&scanner)) {
            pass_blank_lines(&scanner);
        }
        const char *start = scanner.at;
        if (start == scanner.end) {
            break;
        }
        SN_TRY(scan_record(&scanner, &field));
        scanner.has_failed |= scanner.at == start;
    }
    rules->failed_row = scanner.has_failed ? row : 0;
    rules->failed_field = field + 1;
    window->used = (size_t)(scanner.at - window->bytes);
    return sn_return_scan_columns(call, scanner.format, scanner.columns, rules->text_kind);
}
