/* The state of setting one line of TeX or LaTeX, and its steps. */
#ifndef SN_PLOT_DRAW_SETTER_H
#define SN_PLOT_DRAW_SETTER_H

#include "plot/draw/glyphs.h"
#include "plot/draw/text.h"

enum {
    SN_FIRST_SYMBOL = 0x2000 /* from here on, a character may need another font */
};

typedef struct SnTextStyle {
    SnFont font;
    double rise; /* of the baseline */
    bool is_math;
    bool is_upright; /* in mathematics */
    bool is_script;
} SnTextStyle;

typedef struct SnSetter {
    SnCanvas *canvas;
    const char *at, *end;
    double x;
    double top, bottom; /* the least and the greatest y so far */
    size_t open_run;    /* the number of marks, if the last one may take more text */
    bool follows_operand;
    bool is_faulty;
    int depth;
} SnSetter;

/* What an argument came to: its marks, and where they lie. */
typedef struct SnTextArgument {
    size_t first, end;
    double left, width, top, bottom;
} SnTextArgument;

static inline bool sn_setter_is_at(const SnSetter *setter, char character) {
    return setter->at < setter->end && *setter->at == character;
}

static inline bool sn_setter_take(SnSetter *setter, char character) {
    bool found = sn_setter_is_at(setter, character);
    setter->at += found;
    return found;
}

static inline void sn_setter_skip(SnSetter *setter, const SnTextStyle *style, double ems) {
    setter->x += ems * style->font.size;
    setter->open_run = 0;
}

/* typeset.c */

/* One glyph, with those SnMarkFlag bits. */
void sn_setter_put(SnSetter *setter, const SnTextStyle *style, int32_t character, uint32_t flags);

/* The same in the style's own font, or by the rules of mathematics. */
void sn_setter_character(SnSetter *setter, const SnTextStyle *style, int32_t character);

/* Sets the next group, command or character. */
SnTextArgument sn_setter_argument(SnSetter *setter, SnTextStyle style);

/* The style of a script that is raised by so many ems. */
SnTextStyle sn_style_reduced(SnTextStyle style, double ems);

/* commands.c: what follows a backslash. */
void sn_setter_command(SnSetter *setter, SnTextStyle *style);

/* formulas.c: each takes its arguments from the text. */

void sn_setter_fraction(SnSetter *setter, const SnTextStyle *style);
void sn_setter_root(SnSetter *setter, const SnTextStyle *style);

/* Without a character it is a line. */
void sn_setter_accent(SnSetter *setter, const SnTextStyle *style, int32_t accent);

#endif
