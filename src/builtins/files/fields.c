/* Splits delimited text into fields, for `readmatrix` and its kin. They decide what it means. */
#include "builtins/arguments.h"
#include "builtins/files/numerals.h"
#include "value/container.h"

#include <inttypes.h>
#include <string.h>

enum {
    BYTES,
    NAME,
    DELIMITER,
    COMMENT,
    SKIPPED_LINES,
    MOST_ROWS,
};

enum {
    END_OF_TEXT_MARK = 0x1A /* as DOS wrote it */
};

typedef struct Row {
    int64_t width;
    int64_t line; /* from 1 */
} Row;

typedef struct Splitter {
    SnContext *cx;
    const char *name;
    const char *at;
    const char *end;
    const char *comment;
    bool ends_field[UINT8_MAX + 1];
    bool is_blank[UINT8_MAX + 1];
    int64_t line;
    int64_t width;
    SN_LIST(double) values; /* row by row, as are the kinds */
    SN_LIST(uint8_t) kinds;
    SN_LIST(Row) rows;
    SnValueList *texts;
    SnText *unquoted;
} Splitter;

/* `at` lies before the end. */
static inline bool is_comment(const Splitter *splitter, const char *at) {
    if (*at != *splitter->comment) {
        return false;
    }
    size_t length = strlen(splitter->comment);
    return length > 0 && length <= (size_t)(splitter->end - at) &&
           memcmp(at, splitter->comment, length) == 0;
}

static bool is_at_line_end(const Splitter *splitter) {
    return splitter->at == splitter->end || *splitter->at == '\n' || *splitter->at == '\r';
}

static void pass_line(Splitter *splitter) {
    while (!is_at_line_end(splitter)) {
        splitter->at++;
    }
    splitter->at += splitter->at < splitter->end && *splitter->at == '\r';
    splitter->at += splitter->at < splitter->end && *splitter->at == '\n';
    splitter->line++;
}

static void pass_blanks(Splitter *splitter) {
    while (splitter->at < splitter->end && splitter->is_blank[(uint8_t)*splitter->at]) {
        splitter->at++;
    }
}

static void pass_plain_text(Splitter *splitter) {
    const char *at = splitter->at;
    while (at < splitter->end && !splitter->ends_field[(uint8_t)*at] && !is_comment(splitter, at)) {
        at++;
    }
    splitter->at = at;
}

/* The length of the blank that the bytes start or end with: a space, a tab or a no-break space. */
static inline size_t blank_length(const char *start, const char *end, bool at_end) {
    static const char no_break[] = "\u00A0";
    if (start == end) {
        return 0;
    }
    char outermost = *(at_end ? end - 1 : start);
    if (outermost == ' ' || outermost == '\t') {
        return 1;
    }
    return end - start >= 2 && memcmp(at_end ? end - 2 : start, no_break, 2) == 0 ? 2 : 0;
}

static SnStatus add_field(Splitter *splitter, const char *start, const char *end) {
    SnContext *cx = splitter->cx;
    for (size_t length = 0; (length = blank_length(start, end, false)) > 0;) {
        start += length;
    }
    for (size_t length = 0; (length = blank_length(start, end, true)) > 0;) {
        end -= length;
    }
    double number = 0;
    SnFieldKind kind = sn_classify_field(start, (size_t)(end - start), &number);
    bool is_text = kind != SN_FIELD_EMPTY && kind < SN_FIELD_WHOLE;
    SN_TRY(
        SN_LIST_PUSH(cx, &splitter->values, is_text ? (double)splitter->texts->count + 1 : number));
    SN_TRY(SN_LIST_PUSH(cx, &splitter->kinds, (uint8_t)kind));
    if (!is_text) {
        return SN_OK;
    }
    SnValue text;
    SN_TRY(sn_value_from_utf8(cx, start, (size_t)(end - start), &text));
    return sn_value_list_take(cx, splitter->texts, text);
}

/* A doubled quote stands for one, and what follows the closing quote belongs to the field. */
static SnStatus split_quoted(Splitter *splitter) {
    SnText *text = splitter->unquoted;
    text->length = 0;
    int64_t first_line = splitter->line;
    for (splitter->at++;; splitter->at++) {
        if (splitter->at == splitter->end) {
            return sn_fail(splitter->cx, "Sinter:file:damaged",
                           "'%s' is cut short or damaged: a quote in line %" PRId64
                           " is never closed.",
                           splitter->name, first_line);
        }
        if (*splitter->at == '"' && (++splitter->at == splitter->end || *splitter->at != '"')) {
            break;
        }
        splitter->line += *splitter->at == '\n';
        sn_text_append(text, splitter->at, 1);
    }
    const char *rest = splitter->at;
    pass_plain_text(splitter);
    sn_text_append(text, rest, (size_t)(splitter->at - rest));
    SN_TRY(sn_text_status(splitter->cx, text));
    return add_field(splitter, sn_text_string(text), sn_text_string(text) + text->length);
}

static SnStatus split_field(Splitter *splitter) {
    if (splitter->at < splitter->end && *splitter->at == '"') {
        return split_quoted(splitter);
    }
    const char *start = splitter->at;
    pass_plain_text(splitter);
    return add_field(splitter, start, splitter->at);
}

/* A line whose fields are all empty makes no row. */
static SnStatus split_row(Splitter *splitter) {
    Row row = {.line = splitter->line};
    size_t first = splitter->kinds.count;
    bool is_empty = true;
    pass_blanks(splitter);
    for (bool has_more = true; has_more; row.width++) {
        SN_TRY(split_field(splitter));
        is_empty &= splitter->kinds.items[splitter->kinds.count - 1] == SN_FIELD_EMPTY;
        pass_blanks(splitter);
        has_more = !is_at_line_end(splitter) && !is_comment(splitter, splitter->at);
        splitter->at += has_more && splitter->ends_field[(uint8_t)*splitter->at];
        pass_blanks(splitter);
    }
    pass_line(splitter);
    if (is_empty) {
        splitter->kinds.count = splitter->values.count = first;
        return SN_OK;
    }
    splitter->width = SN_MAX(splitter->width, row.width);
    return SN_LIST_PUSH(splitter->cx, &splitter->rows, row);
}

static SnStatus read_dialect(SnCall *call, Splitter *splitter) {
    SnElements bytes;
    if (!sn_value_has_class(call->args[BYTES], SN_U8)) {
        return sn_fail_argument(call, BYTES, "bytes");
    }
    SN_TRY(sn_value_elements(call->cx, &call->args[BYTES], &bytes));
    int64_t length = sn_value_count(call->args[BYTES]);
    splitter->at = length > 0 ? bytes.data : "";
    splitter->end = splitter->at + length;
    splitter->end -= length > 0 && splitter->end[-1] == END_OF_TEXT_MARK;
    splitter->name = sn_arg_text(call, NAME);
    splitter->comment = splitter->name ? sn_arg_text(call, COMMENT) : NULL;
    const char *delimiters = splitter->comment ? sn_arg_text(call, DELIMITER) : NULL;
    SN_TRY(sn_status_of(call->cx, delimiters));
    for (const char *at = delimiters; *at; at++) {
        splitter->ends_field[(uint8_t)*at] = true;
    }
    splitter->is_blank[' '] = true;
    splitter->is_blank['\t'] = splitter->ends_field[' '] || !splitter->ends_field['\t'];
    splitter->ends_field['\t'] |= splitter->ends_field[' '];
    splitter->ends_field['\n'] = splitter->ends_field['\r'] = true;
    return SN_OK;
}

/* The lists become matrices, in which short rows end with empty fields. */
static SnStatus return_table(SnCall *call, const Splitter *splitter) {
    SnContext *cx = call->cx;
    int64_t height = (int64_t)splitter->rows.count;
    SnShape shape;
    SN_TRY(sn_shape_make(cx, (int64_t[]){height, splitter->width}, 2, &shape));
    SnShape by_row = sn_shape_matrix(height, 1);
    void *elements[4] = {0};
    SnArray *arrays[] = {sn_array_new(cx, SN_F64, &shape, &elements[0]),
                         sn_array_new(cx, SN_U8, &shape, &elements[1]),
                         sn_array_new(cx, SN_F64, &by_row, &elements[2]),
                         sn_array_new(cx, SN_F64, &by_row, &elements[3])};
    for (size_t i = 0; i < SN_COUNT_OF(arrays); i++) {
        SN_TRY(sn_status_of(cx, arrays[i]));
    }
    double *values = elements[0];
    uint8_t *kinds = elements[1];
    double *widths = elements[2];
    double *lines = elements[3];
    size_t next = 0;
    for (int64_t i = 0; i < height; i++) {
        Row row = splitter->rows.items[i];
        widths[i] = (double)row.width;
        lines[i] = (double)row.line;
        for (int64_t j = 0; j < splitter->width; j++) {
            bool is_there = j < row.width;
            values[i + j * height] = is_there ? splitter->values.items[next] : NAN;
            kinds[i + j * height] = is_there ? splitter->kinds.items[next++] : SN_FIELD_EMPTY;
        }
    }
    static const char *const names[] = {"values", "kinds", "widths", "lines", "texts"};
    SnValue *parts = sn_value_slots(cx, SN_COUNT_OF(names));
    SN_TRY(sn_status_of(cx, parts));
    for (size_t i = 0; i < SN_COUNT_OF(arrays); i++) {
        SN_TRY(sn_value_from_array(cx, arrays[i], &parts[i]));
    }
    SN_TRY(sn_cell_row(cx, splitter->texts->items, (int64_t)splitter->texts->count,
                       &parts[SN_COUNT_OF(arrays)]));
    return sn_struct_from(cx, names, parts, SN_COUNT_OF(names), call->results);
}

static SnStatus split(SnCall *call, Splitter *splitter) {
    int64_t skipped_lines = 0;
    double most_rows = 0;
    SN_TRY(read_dialect(call, splitter));
    SN_TRY(sn_arg_count(call, SKIPPED_LINES, &skipped_lines));
    SN_TRY(sn_arg_number(call, MOST_ROWS, &most_rows));
    splitter->texts = sn_value_list_scratch(call->cx);
    splitter->unquoted = splitter->texts ? sn_text_scratch(call->cx) : NULL;
    SN_TRY(sn_status_of(call->cx, splitter->unquoted));
    while (splitter->line <= skipped_lines && splitter->at < splitter->end) {
        pass_line(splitter);
    }
    while (splitter->at < splitter->end && (double)splitter->rows.count < most_rows) {
        SN_TRY(split_row(splitter));
    }
    return return_table(call, splitter);
}

static SnStatus split_fields(SnCall *call) {
    Splitter splitter = {.cx = call->cx, .line = 1};
    SnStatus status = split(call, &splitter);
    free(splitter.values.items);
    free(splitter.kinds.items);
    free(splitter.rows.items);
    return status;
}

static SnStatus list_kinds(SnCall *call) {
#define NAME_OF(name) #name,
#define CODE_OF(name) sn_value_double(SN_FIELD_##name),
    static const char *const names[] = {SN_FIELD_KINDS(NAME_OF)};
    const SnValue codes[] = {SN_FIELD_KINDS(CODE_OF)};
    return sn_struct_from(call->cx, names, codes, SN_COUNT_OF(names), call->results);
}

// clang-format off
static const SnBuiltin builtins[] = {
    {"sinter_split_fields", split_fields, {6, 6}, 1,
     .help = "T = sinter_split_fields(bytes, name, delimiters, comment, skipped_lines, most_rows)\n"
             "A struct with the `values` and `kinds` of the fields, the `widths` and `lines` of "
             "the rows, and the `texts`. A field of text has its index among those as its value.\n"
             "Each delimiter is a byte, and a space stands for any run of blanks."},
    {"sinter_field_kinds", list_kinds, {0, 0}, 1,
     .help = "K = sinter_field_kinds\nA struct with the code of each kind of field."},
};
// clang-format on
SN_BUILTIN_TABLE(fields, builtins);
