/* native2unicode and unicode2native. */
#include "builtins/arguments.h"
#include "value/operators.h"

#include <strings.h>

/* An encoding has the characters up to `last` as its bytes; or, where that is 0, it is UTF-8. */
static const struct {
    const char *name;
    uint16_t last;
} encodings[] = {
    {"", 0},         {"UTF-8", 0},      {"UTF8", 0},    {"ISO-8859-1", 255},
    {"latin1", 255}, {"US-ASCII", 127}, {"ASCII", 127},
};

static SnStatus read_encoding(SnCall *call, uint16_t *last) {
    const char *name = call->nargin > 1 ? sn_arg_text(call, 1) : "";
    SN_TRY(sn_status_of(call->cx, name));
    for (size_t i = 0; i < SN_COUNT_OF(encodings); i++) {
        if (strcasecmp(name, encodings[i].name) == 0) {
            *last = encodings[i].last;
            return SN_OK;
        }
    }
    return sn_fail_argument(call, 1, "'UTF-8', 'ISO-8859-1' or 'US-ASCII'");
}

/* A column gives a column. */
static SnStatus return_oriented(SnCall *call, SnValue row) {
    return sn_value_shape(call->args[0])->extents[0] > 1
               ? sn_value_transpose(call->cx, row, false, call->results)
               : sn_return_value(call, 0, row);
}

static SnStatus decode(SnCall *call) {
    SnContext *cx = call->cx;
    uint16_t last = 0;
    SN_TRY(read_encoding(call, &last));
    if (sn_value_has_class(call->args[0], SN_CHAR) || call->args[0].kind == SN_VALUE_STRING) {
        return sn_return_value(call, 0, call->args[0]);
    }
    SnValue *values = sn_value_slots(cx, 2);
    SN_TRY(values ? sn_value_cast(cx, call->args[0], SN_U8, &values[0]) : SN_ERROR_MEMORY);
    if (last > 0) {
        return sn_value_cast(cx, values[0], SN_CHAR, call->results);
    }
    SnElements bytes;
    SN_TRY(sn_value_elements(cx, &values[0], &bytes));
    SN_TRY(sn_value_from_utf8(cx, bytes.data, (size_t)sn_value_count(values[0]), &values[1]));
    return return_oriented(call, values[1]);
}

static SnStatus encode(SnCall *call) {
    enum {
        SUBSTITUTE = 26
    };
    SnContext *cx = call->cx;
    uint16_t last = 0;
    SnChars chars;
    SN_TRY(read_encoding(call, &last));
    SN_TRY(sn_value_has_class(call->args[0], SN_CHAR) ? sn_value_chars(cx, call->args[0], &chars)
                                                      : sn_arg_chars(call, 0, &chars));
    SnText *bytes = sn_text_scratch(cx);
    SnValue *row = bytes ? sn_value_slots(cx, 1) : NULL;
    SN_TRY(sn_status_of(cx, row));
    if (last == 0) {
        sn_text_append_chars(bytes, chars);
    }
    for (int64_t i = 0; last > 0 && i < chars.length; i++) {
        char byte = (char)(chars.units[i] > last ? SUBSTITUTE : chars.units[i]);
        sn_text_append(bytes, &byte, 1);
    }
    SN_TRY(sn_text_status(cx, bytes));
    SnShape shape = sn_shape_matrix(bytes->length > 0, (int64_t)bytes->length);
    SN_TRY(sn_value_new(cx, SN_U8, &shape, sn_text_string(bytes), row));
    return return_oriented(call, *row);
}

// clang-format off
static const SnBuiltin builtins[] = {
    {"native2unicode", decode, {1, 2}, 1,
     .help = "text = native2unicode(bytes, 'UTF-8' | 'ISO-8859-1' | 'US-ASCII')\n"
             "Text from its bytes.\n"
             "Example:\n  text = native2unicode([104 195 169])"},
    {"unicode2native", encode, {1, 2}, 1,
     .help = "bytes = unicode2native(text, 'UTF-8' | 'ISO-8859-1' | 'US-ASCII')\n"
             "The bytes of a text. A character that the encoding lacks becomes 26.\n"
             "Example:\n  bytes = unicode2native(char([104 233]))"},
};
// clang-format on
SN_BUILTIN_TABLE(encodings, builtins);
