/* The arguments and results of `textscan`. */
#include "base/utf8.h"
#include "builtins/files/textscan/scanner.h"
#include "value/container.h"

#include <inttypes.h>
#include <string.h>

/* The argument that holds each option's value, or 0. */
typedef struct Options {
    int collect, comment, delimiter, empty_value, line_end, header_lines;
    int merge, return_on_error, text_type, empties, whitespace;
} Options;

static const char *expanded_text(SnContext *cx, SnValue value) {
    SnChars chars;
    SnCharBuffer *buffer = sn_char_buffer_scratch(cx);
    if (!buffer || sn_value_chars(cx, value, &chars) != SN_OK) {
        return NULL;
    }
    sn_expand_escapes(chars, buffer);
    return sn_text_status(cx, &buffer->bytes) == SN_OK
               ? sn_chars_text(cx, sn_char_buffer_chars(buffer))
               : NULL;
}

/* A text or a list of them, without the empty ones. With an index of 0 `words` stays. */
static SnStatus read_words(SnCall *call, int index, SnScanWords *words) {
    if (index == 0) {
        return SN_OK;
    }
    const SnValue *value = &call->args[index];
    bool is_list = value->kind == SN_VALUE_CELL || value->kind == SN_VALUE_STRING;
    size_t count = is_list ? (size_t)sn_value_count(*value) : 1;
    *words = (SnScanWords){.items = sn_scratch(call->cx, count, sizeof(char *))};
    SN_TRY(sn_status_of(call->cx, words->items));
    for (size_t i = 0; i < count; i++) {
        SnValue item = is_list ? sn_container_items(*value)[i] : *value;
        if (!sn_value_is_text(item)) {
            return sn_fail_argument(call, index, "text or a list of texts");
        }
        const char *word = expanded_text(call->cx, item);
        SN_TRY(sn_status_of(call->cx, word));
        words->items[words->count] = word;
        words->count += *word != 0;
    }
    return SN_OK;
}

/* Each character of a single text is a delimiter. */
static SnStatus read_delimiters(SnCall *call, int index, SnScanWords *words) {
    SN_TRY(read_words(call, index, words));
    if (index > 0 && words->count == 0) {
        /* With an empty delimiter, only the end of a line ends a text. */
        static const char *const nothing[] = {""};
        *words = (SnScanWords){(const char **)nothing, 1};
        return SN_OK;
    }
    if (index == 0 || !sn_value_is_text(call->args[index])) {
        return SN_OK;
    }
    const char *at = words->items[0];
    char *next = sn_scratch(call->cx, strlen(at), 2);
    *words = (SnScanWords){.items = next ? sn_scratch(call->cx, strlen(at), sizeof at) : NULL};
    SN_TRY(sn_status_of(call->cx, words->items));
    while (*at) {
        words->items[words->count++] = next;
        do {
            *next++ = *at++;
        } while (sn_utf8_continues(*at));
        *next++ = '\0';
    }
    return SN_OK;
}

static SnStatus read_separators(SnCall *call, const Options *options, SnScanRules *rules) {
    SnScanWords whitespace = {(const char *[]){" \b\t"}, 1};
    SnScanWords line_ends = rules->line_ends;
    SN_TRY(read_delimiters(call, options->delimiter, &rules->delimiters));
    SN_TRY(read_words(call, options->line_end, &line_ends));
    SN_TRY(read_words(call, options->comment, &rules->comment));
    SN_TRY(read_words(call, options->empties, &rules->empties));
    SN_TRY(read_words(call, options->whitespace, &whitespace));
    if (whitespace.count > 1 || rules->comment.count > 2) {
        return sn_fail(call->cx, "MATLAB:textscan:BadOption",
                       "Whitespace takes one text, and CommentStyle one or two.");
    }
    rules->whitespace = whitespace.count > 0 ? whitespace.items[0] : "";
    if (line_ends.count == 0 || strcmp(line_ends.items[0], "\r\n") != 0) {
        rules->line_ends = line_ends;
    }
    return sn_arg_switch(call, options->merge, &rules->merges_delimiters);
}

static SnStatus read_values(SnCall *call, const Options *options, SnScanRules *rules) {
    if (options->header_lines) {
        SN_TRY(sn_arg_count(call, options->header_lines, &rules->header_lines));
    }
    if (options->empty_value) {
        SN_TRY(sn_arg_number(call, options->empty_value, &rules->empty_value));
    }
    if (options->text_type && sn_arg_is_word(call, options->text_type, "string")) {
        rules->text_kind = SN_VALUE_STRING;
    } else if (options->text_type && !sn_arg_is_word(call, options->text_type, "char")) {
        return sn_fail_argument(call, options->text_type, "'char' or 'string'");
    }
    return SN_OK;
}

static SnStatus read_rules(SnCall *call, Options *options, SnScanRules *rules) {
    const char *format = "";
    if (sn_value_count(call->args[1]) > 0) {
        format = sn_arg_text(call, 1) ? expanded_text(call->cx, call->args[1]) : NULL;
    }
    SN_TRY(sn_status_of(call->cx, format));
    SN_TRY(sn_scan_format_parse(call->cx, format, &rules->format));
    bool has_repeats = call->nargin > 2 && !sn_arg_is_text(call, 2);
    double repeats = INFINITY;
    SN_TRY(has_repeats ? sn_arg_number(call, 2, &repeats) : SN_OK);
    rules->repeats = repeats >= 0 && repeats < 0x1p62 ? (int64_t)repeats : INT64_MAX;
    SN_TRY(SN_ARG_OPTIONS(call, 2 + has_repeats,
                          {"CollectOutput", &options->collect, SN_OPTION_VALUE},
                          {"CommentStyle", &options->comment, SN_OPTION_VALUE},
                          {"Delimiter", &options->delimiter, SN_OPTION_VALUE},
                          {"EmptyValue", &options->empty_value, SN_OPTION_VALUE},
                          {"EndOfLine", &options->line_end, SN_OPTION_VALUE},
                          {"HeaderLines", &options->header_lines, SN_OPTION_VALUE},
                          {"MultipleDelimsAsOne", &options->merge, SN_OPTION_VALUE},
                          {"ReturnOnError", &options->return_on_error, SN_OPTION_VALUE},
                          {"TextType", &options->text_type, SN_OPTION_VALUE},
                          {"TreatAsEmpty", &options->empties, SN_OPTION_VALUE},
                          {"Whitespace", &options->whitespace, SN_OPTION_VALUE}));
    SN_TRY(read_separators(call, options, rules));
    return read_values(call, options, rules);
}

static SnStatus scan_argument(SnCall *call, SnScanRules *rules) {
    const char *text = sn_arg_text(call, 0);
    SnCharBuffer *used = text ? sn_char_buffer_scratch(call->cx) : NULL;
    SN_TRY(sn_status_of(call->cx, used));
    SnWindow window = {.bytes = text, .length = strlen(text)};
    SN_TRY(sn_scan_records(call, rules, &window));
    sn_char_buffer_append_utf8(used, text, call->nargout > 1 ? window.used : 0);
    SN_TRY(sn_text_status(call->cx, &used->bytes));
    return sn_return_number(call, 1, (double)sn_char_buffer_chars(used).length);
}

static SnStatus scan_file(SnCall *call, SnScanRules *rules) {
    SN_TRY(sn_parse_file(call, sn_scan_records, rules, rules->repeats < INT64_MAX));
    return sn_return_number(call, 1, (double)ftello(sn_arg_file(call)->stream));
}

static SnStatus collect_columns(SnCall *call, double empty_value) {
    SnValue collected;
    const SnValue args[] = {call->results[0], sn_value_double(empty_value)};
    SN_TRY(sn_call_named(call, "sinter_collect_columns", args, 2, &collected, 1));
    sn_value_store(call->cx, call->results, collected);
    return SN_OK;
}

static SnStatus textscan(SnCall *call) {
    Options options = {0};
    SnScanRules rules = {.line_ends = {(const char *[]){"\n", "\r\n", "\r"}, 3},
                         .empty_value = NAN,
                         .text_kind = SN_VALUE_CELL};
    bool collects = false;
    bool returns_on_error = true;
    SN_TRY(read_rules(call, &options, &rules));
    SN_TRY(sn_arg_switch(call, options.collect, &collects));
    SN_TRY(sn_arg_switch(call, options.return_on_error, &returns_on_error));
    SN_TRY(sn_arg_is_text(call, 0) ? scan_argument(call, &rules) : scan_file(call, &rules));
    if (rules.failed_row > 0 && !returns_on_error) {
        return sn_fail(call->cx, "MATLAB:textscan:handleErrorAndShowInfo",
                       "The text does not match the format at row %" PRId64 ", field %zu.",
                       rules.failed_row, rules.failed_field);
    }
    return collects ? collect_columns(call, rules.empty_value) : SN_OK;
}

// clang-format off
static const SnBuiltin builtins[] = {
    {"textscan", textscan, {2, SN_MANY}, 2, SN_EFFECT_OUTPUT,
     .help = "[C, position] = textscan(fid_or_text, format, repeats, Name, value, ...)\n"
             "Reads a column for each of %f, %d, %u, %s, %q, %c and %[...] in the format.\n"
             "The options are CollectOutput, CommentStyle, Delimiter, EmptyValue, EndOfLine, "
             "HeaderLines, MultipleDelimsAsOne, ReturnOnError, TextType, TreatAsEmpty and "
             "Whitespace.\n"
             "Example:\n  C = textscan('a,1,b,2', '%s %f', 'Delimiter', ',')"},
};
// clang-format on
SN_BUILTIN_TABLE(textscan, builtins);
