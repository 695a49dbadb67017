/* Source text, in the one form that the lexer reads. */
#ifndef SN_SYNTAX_SOURCE_H
#define SN_SYNTAX_SOURCE_H

#include "base/text.h"

typedef struct SnSourceText {
    const char *file; /* for sites */
    const char *text; /* lines end with a line feed, and a zero byte ends the text */
} SnSourceText;

/* Drops a byte order mark, and turns CRLF and CR into line feeds. */
SnStatus sn_source_normalize(SnContext *cx, const char *file, SnText *text);

/* Records an error in the code at `site`. */
SnStatus sn_fail_syntax(SnContext *cx, SnSite site, const char *format, va_list arguments);

/* The start of a line, counted from 1, or the end of the text. */
const char *sn_source_line(const char *text, int32_t line);

/* Appends a line and, under it, a caret at the column. Both end with a line feed. */
void sn_source_quote(const char *text, SnSite site, SnText *out);

/* Appends the first block of comment lines, without their percent signs. */
void sn_source_help(const char *text, SnText *out);

/* The block just below the statement that starts on `line`, or else the one just above it. */
void sn_source_help_at(const char *text, int32_t line, SnText *out);

#endif
