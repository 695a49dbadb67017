/* Text on a canvas: lines of plain text, of TeX, or of LaTeX with mathematics between dollars. */
#ifndef SN_PLOT_DRAW_TEXT_H
#define SN_PLOT_DRAW_TEXT_H

#include "plot/draw/canvas.h"

typedef enum SnMarkup {
    SN_MARKUP_NONE,
    SN_MARKUP_TEX,
    SN_MARKUP_LATEX,
} SnMarkup;

typedef struct SnFont {
    double size;    /* in units */
    uint32_t flags; /* SnMarkFlag bits */
    SnColor color;
    SnMarkup markup;
} SnFont;

/* Which point of the text lies at `spot`. */
typedef struct SnAnchor {
    SnSpot spot;
    double across;       /* from 0 at its left to 1 at its right */
    double down;         /* from 0 at its top to 1 at its bottom */
    double angle;        /* in degrees anticlockwise */
    bool is_on_baseline; /* of the last line, in place of `down` */
    double room;         /* if positive, wider text gets smaller, down to two thirds */
    const SnInk *frame;  /* for a box behind the text, or NULL */
    double margin;       /* inside that box */
} SnAnchor;

/* text.c */

/* Gives what it covers, which for no text is SN_NO_RECT. */
SnRect sn_text_draw(SnCanvas *canvas, const char *text, const SnFont *font, SnAnchor anchor);

SnSpot sn_text_size(SnCanvas *canvas, const char *text, const SnFont *font);

/* The flags for a FontName. */
uint32_t sn_font_family(const char *name);

/* typeset.c */

typedef struct SnTextExtent {
    double width, ascent, descent;
} SnTextExtent;

/* Draws one line, with its baseline starting at the origin. Faulty markup shows as it is written.
 * As in MATLAB, what a line does to the font lasts into the next. */
SnTextExtent sn_typeset(SnCanvas *canvas, const char *text, size_t length, SnFont *font);

#endif
