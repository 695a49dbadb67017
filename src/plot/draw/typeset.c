/* One line of TeX or LaTeX, as runs of text: characters, groups and scripts. */
#include "plot/draw/setter.h"

#include <ctype.h>
#include <string.h>
#include <utf8proc.h>

enum {
    DEEPEST = 24, /* of groups and commands */
    MINUS_SIGN = 0x2212,
};

/* In ems. */
static const double usual_ascent = 0.87;
static const double usual_descent = 0.18;
static const double script_scale = 0.72;

static void set_item(SnSetter *setter, SnTextStyle *style);

static bool continues(const SnMark *last, const SnMark *run) {
    return last->flags == run->flags && last->size == run->size &&
           memcmp(&last->fill, &run->fill, sizeof run->fill) == 0;
}

void sn_setter_put(SnSetter *setter, const SnTextStyle *style, int32_t character, uint32_t flags) {
    SnCanvas *canvas = setter->canvas;
    double size = style->font.size;
    uint8_t bytes[4];
    size_t length = (size_t)utf8proc_encode_char(character, bytes);
    if (!sn_canvas_check(canvas,
                         SN_LIST_RESERVE(canvas->cx, &canvas->text, canvas->text.count + length))) {
        return;
    }
    SnMark run = {SN_MARK_TEXT,
                  flags,
                  .data = {(uint32_t)canvas->text.count, (uint32_t)length},
                  .fill = style->font.color,
                  .size = (float)size,
                  .width = (float)(size * sn_glyph_width(character, flags))};
    memcpy(canvas->text.items + canvas->text.count, bytes, length);
    canvas->text.count += length;
    bool stands_alone = character >= SN_FIRST_SYMBOL && character != MINUS_SIGN &&
                        utf8proc_category(character) == UTF8PROC_CATEGORY_SM;
    SnMark *last = setter->open_run ? &canvas->marks.items[setter->open_run - 1] : NULL;
    if (last && !stands_alone && continues(last, &run)) {
        last->data.count += run.data.count;
        last->width += run.width;
    } else {
        sn_canvas_add(canvas, run, &(SnPoint){(float)setter->x, (float)-style->rise}, 1);
    }
    setter->open_run = stands_alone ? 0 : canvas->marks.count;
    setter->x += run.width;
    setter->top = fmin(setter->top, -style->rise - usual_ascent * size);
    setter->bottom = fmax(setter->bottom, -style->rise + usual_descent * size);
}

/* Mathematics slants its letters, and spaces its operators. */
static void put_mathematics(SnSetter *setter, const SnTextStyle *style, int32_t character) {
    character = character == '-' ? MINUS_SIGN : character;
    character = character == '\'' ? 0x2032 : character;
    bool is_relation = sn_glyph_is_among(character, "=<>≤≥≠≈∼≃≅≡∝≪≫∈∉⊂⊆→←↦⇒⇔");
    bool is_operator = sn_glyph_is_among(character, "+−±∓×÷·∩∪⊕⊗");
    double space = is_relation ? 0.25 : 0.18 * (is_operator && setter->follows_operand);
    bool is_letter = character < 0x80 ? isalpha(character) : character > 0x3A9 && character < 0x400;
    bool is_spaced = space > 0 && !style->is_script;
    if (is_spaced) {
        sn_setter_skip(setter, style, space);
    }
    sn_setter_put(setter, style, character,
                  style->font.flags | (is_letter && !style->is_upright ? SN_MARK_ITALIC : 0));
    if (is_spaced || (character == ',' && !style->is_script)) {
        sn_setter_skip(setter, style, is_spaced ? space : 0.17);
    } else if (character == 'f' && !style->is_upright) {
        sn_setter_skip(setter, style, 0.12);
    }
    setter->follows_operand = !is_relation && !is_operator && !sn_glyph_is_among(character, "([{,");
}

void sn_setter_character(SnSetter *setter, const SnTextStyle *style, int32_t character) {
    if (!style->is_math) {
        bool is_minus = character == '-' && style->is_script;
        sn_setter_put(setter, style, is_minus ? MINUS_SIGN : character, style->font.flags);
    } else if (character != ' ') {
        put_mathematics(setter, style, character);
    }
}

static void set_literal(SnSetter *setter, const SnTextStyle *style) {
    int32_t character = 0;
    ptrdiff_t length =
        utf8proc_iterate((const uint8_t *)setter->at, setter->end - setter->at, &character);
    setter->at += length > 0 ? length : 1;
    bool is_printable = length > 0 && character != 0xFFFE && character != 0xFFFF;
    character = is_printable ? character : 0xFFFD;
    sn_setter_character(setter, style,
                        utf8proc_category(character) == UTF8PROC_CATEGORY_CC ? ' ' : character);
}

static void set_group(SnSetter *setter, SnTextStyle style) {
    while (setter->at < setter->end && !setter->is_faulty && !sn_setter_is_at(setter, '}')) {
        set_item(setter, &style);
    }
    setter->is_faulty |= !sn_setter_take(setter, '}');
}

SnTextArgument sn_setter_argument(SnSetter *setter, SnTextStyle style) {
    SnSetter outer = *setter;
    size_t first = setter->canvas->marks.count;
    while (style.is_math && sn_setter_take(setter, ' ')) {
    }
    setter->is_faulty |= setter->at == setter->end;
    setter->open_run = 0;
    setter->follows_operand = false;
    setter->top = setter->bottom = -style.rise;
    if (!setter->is_faulty) {
        set_item(setter, &style);
    }
    SnTextArgument argument = {first,       setter->canvas->marks.count,
                               outer.x,     setter->x - outer.x,
                               setter->top, setter->bottom};
    setter->open_run = 0;
    setter->follows_operand = true;
    setter->top = fmin(setter->top, outer.top);
    setter->bottom = fmax(setter->bottom, outer.bottom);
    return argument;
}

SnTextStyle sn_style_reduced(SnTextStyle style, double ems) {
    style.rise += ems * style.font.size;
    style.font.size *= style.is_script ? 0.82 : script_scale;
    style.is_script = true;
    return style;
}

/* A subscript and a superscript in a row share their place. */
static void set_scripts(SnSetter *setter, const SnTextStyle *style) {
    double left = setter->x;
    double right = left;
    for (char last = 0; !sn_setter_is_at(setter, last) &&
                        (sn_setter_is_at(setter, '^') || sn_setter_is_at(setter, '_'));) {
        last = *setter->at++;
        setter->x = left + (last == '^' && style->is_math ? 0.06 * style->font.size : 0);
        static const char ring[] = "\\circ";
        bool is_degree = last == '^' && (size_t)(setter->end - setter->at) >= strlen(ring) &&
                         strncmp(setter->at, ring, strlen(ring)) == 0;
        if (is_degree) {
            setter->at += strlen(ring);
            sn_setter_put(setter, style, 0xB0, style->font.flags);
        } else {
            sn_setter_argument(setter, sn_style_reduced(*style, last == '^' ? 0.42 : -0.2));
        }
        right = fmax(right, setter->x);
    }
    setter->x = right;
    sn_setter_skip(setter, style, 0.03);
}

static void set_item(SnSetter *setter, SnTextStyle *style) {
    bool is_latex = style->font.markup == SN_MARKUP_LATEX;
    if (++setter->depth > DEEPEST || sn_setter_is_at(setter, '}')) {
        setter->is_faulty = true;
    } else if (sn_setter_take(setter, '{')) {
        set_group(setter, *style);
    } else if (sn_setter_take(setter, '\\')) {
        sn_setter_command(setter, style);
    } else if (sn_setter_is_at(setter, '^') || sn_setter_is_at(setter, '_')) {
        set_scripts(setter, style);
    } else if (is_latex && sn_setter_take(setter, '$')) {
        sn_setter_take(setter, '$');
        style->is_math = !style->is_math;
        style->is_upright = setter->follows_operand = false;
    } else if (is_latex && sn_setter_take(setter, '~')) {
        sn_setter_skip(setter, style, 0.25);
    } else {
        set_literal(setter, style);
    }
    setter->depth--;
}

SnTextExtent sn_typeset(SnCanvas *canvas, const char *text, size_t length, SnFont *font) {
    SnCanvasMoment before = sn_canvas_now(canvas);
    SnTextStyle style = {.font = *font};
    if (font->markup == SN_MARKUP_LATEX) {
        style.font.flags = SN_MARK_SERIF;
        style.font.size *= 1.1; /* Times looks smaller than Helvetica */
    }
    SnSetter setter = {canvas, text, text + length, .top = -usual_ascent * font->size,
                       .bottom = usual_descent * font->size};
    while (setter.at < setter.end && !setter.is_faulty) {
        if (font->markup == SN_MARKUP_NONE) {
            set_literal(&setter, &style);
        } else {
            set_item(&setter, &style);
        }
    }
    if (setter.is_faulty || style.is_math) {
        SnFont plain = *font;
        plain.markup = SN_MARKUP_NONE;
        sn_canvas_rewind(canvas, before);
        return sn_typeset(canvas, text, length, &plain);
    }
    *font = font->markup == SN_MARKUP_TEX ? style.font : *font;
    return (SnTextExtent){setter.x, -setter.top, setter.bottom};
}
