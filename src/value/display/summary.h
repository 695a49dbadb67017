/* One-line summaries of the values inside cells and structs. They use the innermost scope. */
#ifndef SN_VALUE_DISPLAY_SUMMARY_H
#define SN_VALUE_DISPLAY_SUMMARY_H

#include "value/display.h"

/* Such as "2×3". */
void sn_summarise_shape(const SnShape *shape, SnText *text);

/* What goes between a cell's braces: `[1]`, `'abc'` or `2×2 double`. */
SnStatus sn_summarise_cell(SnContext *cx, SnValue value, SnDisplayFormat format, SnText *text);

/* What follows a field's name: `1`, `'abc'` or `[2×2 double]`. */
SnStatus sn_summarise_field(SnContext *cx, SnValue value, SnDisplayFormat format, SnText *text);

/* A char row or a string scalar between two of `quote`. */
SnStatus sn_summarise_text(SnContext *cx, SnValue value, const char *quote, SnText *text);

#endif
