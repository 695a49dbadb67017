/* The widths of characters, and the characters that TeX's commands stand for. */
#ifndef SN_PLOT_DRAW_GLYPHS_H
#define SN_PLOT_DRAW_GLYPHS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* In ems, for the SnMarkFlag bits of a font. Outside ASCII and Greek it is an estimate. */
double sn_glyph_width(int32_t character, uint32_t flags);

/* For the `length` letters after a backslash; or 0. */
int32_t sn_glyph_named(const char *name, size_t length);

bool sn_glyph_is_among(int32_t character, const char *characters);

#endif
