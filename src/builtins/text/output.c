/* Printing. */
#include "builtins/files/open_files.h"
#include "builtins/text/texts.h"

#include <strings.h>

static SnStatus format_to_text(SnCall *call) {
    SnCharBuffer *buffer = sn_char_buffer_scratch(call->cx);
    SN_TRY(sn_status_of(call->cx, buffer));
    SN_TRY(sn_value_sprintf_chars(call->cx, call->args, call->nargin, buffer));
    SN_TRY(call->nargout > 1 ? sn_return_text(call, 1, "") : SN_OK);
    SnChars made = sn_char_buffer_chars(buffer);
    if (call->args[0].kind == SN_VALUE_STRING) {
        return sn_return_texts(call, 0, &(SnTexts){SN_VALUE_STRING, sn_scalar_shape, &made});
    }
    SnShape row = sn_shape_matrix(1, made.length);
    return sn_value_new(call->cx, SN_CHAR, &row, made.units, call->results);
}

static SnStatus format_to_stream(SnCall *call) {
    int first = call->nargin > 1 && sn_value_is_array(call->args[0]) &&
                sn_value_class(call->args[0]) != SN_CHAR;
    SnText *text = sn_text_scratch(call->cx);
    SN_TRY(sn_status_of(call->cx, text));
    SN_TRY(sn_value_sprintf(call->cx, call->args + first, call->nargin - first, text));
    SN_TRY(first > 0 ? sn_write_to_file(call, text) : sn_runtime_write(call->runtime, text));
    return call->nargout > 0 ? sn_return_number(call, 0, (double)text->length) : SN_OK;
}

static SnStatus display(SnCall *call) {
    const char *name = call->nargin > 1 ? sn_arg_text(call, 1) : "";
    SN_TRY(sn_status_of(call->cx, name));
    return sn_runtime_display(call->runtime, name[0] ? name : NULL, call->args[0]);
}

/* False for a word that is not known. */
static bool apply_style(const char *word, SnDisplayFormat *format) {
    static const struct {
        const char *word;
        bool is_long;
        char notation;
    } styles[] = {{"short", false, 0},  {"long", true, 0},        {"shortE", false, 'e'},
                  {"rat", false, 'r'},  {"rational", false, 'r'}, {"bank", false, 'b'},
                  {"longE", true, 'e'}, {"shortG", false, 'g'},   {"longG", true, 'g'}};
    for (size_t i = 0; i < SN_COUNT_OF(styles); i++) {
        if (strcasecmp(word, styles[i].word) == 0) {
            format->is_long = styles[i].is_long;
            format->notation = styles[i].notation;
            return true;
        }
    }
    if (strcasecmp(word, "compact") == 0 || strcasecmp(word, "loose") == 0) {
        format->is_compact = strcasecmp(word, "compact") == 0;
        return true;
    }
    if (word[0] == '\0' || strcasecmp(word, "default") == 0) {
        *format = (SnDisplayFormat){0};
        return true;
    }
    return false;
}

/* `format long g` is `format longG`. */
static SnStatus set_format(SnCall *call) {
    SnText *style = sn_text_scratch(call->cx);
    SN_TRY(sn_status_of(call->cx, style));
    for (int i = 0; i < call->nargin; i++) {
        SnChars word;
        SN_TRY(sn_arg_chars(call, i, &word));
        sn_text_append_chars(style, word);
    }
    SN_TRY(sn_text_status(call->cx, style));
    if (!apply_style(sn_text_string(style), &call->runtime->format)) {
        return sn_fail(call->cx, "MATLAB:format:UnknownOption",
                       "The display format '%s' is not supported.", sn_text_string(style));
    }
    return SN_OK;
}

static const SnBuiltin builtins[] = {
    {"sprintf",
     format_to_text,
     {1, SN_MANY},
     2,
     .help = "text = sprintf(format, A, ...)\n"
             "Formats the elements of the arrays, reusing the format until they run out.\n"
             "Example:\n  text = sprintf('%5.2f m', pi)"},
    {"fprintf",
     format_to_stream,
     {1, SN_MANY},
     1,
     SN_EFFECT_OUTPUT,
     .help = "fprintf(format, A, ...)\nbytes = fprintf(stream, format, A, ...)\n"
             "Prints as sprintf formats, to a file, standard output (1) or standard error (2).\n"
             "Example:\n  fprintf('%d squared is %d\\n', [1:3; (1:3) .^ 2])"},
    {"disp",
     display,
     {1, 1},
     0,
     SN_EFFECT_OUTPUT,
     .help = "disp(A)\nPrints a value without its name.\n"
             "Example:\n  disp([1 2 3])"},
    {"display",
     display,
     {1, 2},
     0,
     SN_EFFECT_OUTPUT,
     .help = "display(A)\ndisplay(A, name)\nPrints a value, under a name if one is given.\n"
             "Example:\n  x = 3;\n  display(x)"},
    {"format",
     set_format,
     {0, 2},
     0,
     SN_EFFECT_STATE,
     .help = "format\nformat style\n"
             "Sets how values are shown: short, long, shortE, longE, shortG, longG, rat, bank, "
             "compact, loose "
             "or default.\n"
             "Example:\n  format long\n  disp(pi)\n  format short"},
};
SN_BUILTIN_TABLE(text_output, builtins);
