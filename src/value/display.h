/* Values as text. Each function appends UTF-8. */
#ifndef SN_VALUE_DISPLAY_H
#define SN_VALUE_DISPLAY_H

#include "value/chars.h"

/* What `format` sets. All zeros is the default. */
typedef struct SnDisplayFormat {
    bool is_long;
    bool is_compact;
    char notation; /* 0, 'e', 'g', 'r' for ratios or 'b' for bank */
} SnDisplayFormat;

/* As after a statement without a semicolon. With a NULL name, as `disp`. */
SnStatus sn_value_display(SnContext *cx, const char *name, SnValue value, SnDisplayFormat format,
                          SnText *text);

/* `sprintf(arguments{:})`: the first argument is the format. */
SnStatus sn_value_sprintf(SnContext *cx, const SnValue *arguments, int count, SnText *text);

/* The same in UTF-16. */
SnStatus sn_value_sprintf_chars(SnContext *cx, const SnValue *arguments, int count,
                                SnCharBuffer *buffer);

/* The character for the escape whose backslash is at `*at`, which moves past it. An unknown one
 * is just the backslash. */
uint16_t sn_read_escape(SnChars text, int64_t *at);

/* Appends `text` with each escape such as \n replaced by its character. */
void sn_expand_escapes(SnChars text, SnCharBuffer *buffer);

#endif
