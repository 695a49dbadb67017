/* One line of TeX or LaTeX, as runs of text and rules. */
#include "plot/draw/glyphs.h"
#include "plot/draw/text.h"

#include <ctype.h>
#include <string.h>
#include <utf8proc.h>

enum {
    DEEPEST = 24, /* of groups and commands */
    MINUS_SIGN = 0x2212,
    FIRST_SYMBOL = 0x2000, /* from here on, a character may need another font */
};

/* In ems. */
static const double usual_ascent = 0.87;
static const double usual_descent = 0.18;
static const double axis_height = 0.27;
static const double rule_thickness = 0.05;
static const double script_scale = 0.72;

typedef struct Style {
    SnFont font;
    double rise; /* of the baseline */
    bool is_math;
    bool is_upright; /* in mathematics */
    bool is_script;
} Style;

typedef struct Setter {
    SnCanvas *canvas;
    const char *at, *end;
    double x;
    double top, bottom; /* the least and the greatest y so far */
    size_t open_run;    /* the number of marks, if the last one may take more text */
    bool follows_operand;
    bool is_faulty;
    int depth;
} Setter;

static void set_item(Setter *setter, Style *style);

static bool is_at(const Setter *setter, char character) {
    return setter->at < setter->end && *setter->at == character;
}

static bool take(Setter *setter, char character) {
    bool found = is_at(setter, character);
    setter->at += found;
    return found;
}

static void skip(Setter *setter, const Style *style, double ems) {
    setter->x += ems * style->font.size;
    setter->open_run = 0;
}

static bool continues(const SnMark *last, const SnMark *run) {
    return last->flags == run->flags && last->size == run->size &&
           memcmp(&last->fill, &run->fill, sizeof run->fill) == 0;
}

static void put(Setter *setter, const Style *style, int32_t character, uint32_t flags) {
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
    bool stands_alone = character >= FIRST_SYMBOL && character != MINUS_SIGN &&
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

static bool is_among(int32_t character, const char *characters) {
    char bytes[5] = {0};
    utf8proc_encode_char(character, (uint8_t *)bytes);
    return strstr(characters, bytes);
}

/* Mathematics slants its letters, and spaces its operators. */
static void put_mathematics(Setter *setter, const Style *style, int32_t character) {
    character = character == '-' ? MINUS_SIGN : character;
    character = character == '\'' ? 0x2032 : character;
    bool is_relation = is_among(character, "=<>≤≥≠≈∼≃≅≡∝≪≫∈∉⊂⊆→←↦⇒⇔");
    bool is_operator = is_among(character, "+−±∓×÷·∩∪⊕⊗");
    double space = is_relation ? 0.25 : 0.18 * (is_operator && setter->follows_operand);
    bool is_letter = character < 0x80 ? isalpha(character) : character > 0x3A9 && character < 0x400;
    bool is_spaced = space > 0 && !style->is_script;
    if (is_spaced) {
        skip(setter, style, space);
    }
    put(setter, style, character,
        style->font.flags | (is_letter && !style->is_upright ? SN_MARK_ITALIC : 0));
    if (is_spaced || (character == ',' && !style->is_script)) {
        skip(setter, style, is_spaced ? space : 0.17);
    } else if (character == 'f' && !style->is_upright) {
        skip(setter, style, 0.12);
    }
    setter->follows_operand = !is_relation && !is_operator && !is_among(character, "([{,");
}

static void put_character(Setter *setter, const Style *style, int32_t character) {
    if (!style->is_math) {
        bool is_minus = character == '-' && style->is_script;
        put(setter, style, is_minus ? MINUS_SIGN : character, style->font.flags);
    } else if (character != ' ') {
        put_mathematics(setter, style, character);
    }
}

static void set_literal(Setter *setter, const Style *style) {
    int32_t character = 0;
    ptrdiff_t length =
        utf8proc_iterate((const uint8_t *)setter->at, setter->end - setter->at, &character);
    setter->at += length > 0 ? length : 1;
    bool is_printable = length > 0 && character != 0xFFFE && character != 0xFFFF;
    character = is_printable ? character : 0xFFFD;
    put_character(setter, style,
                  utf8proc_category(character) == UTF8PROC_CATEGORY_CC ? ' ' : character);
}

static void set_group(Setter *setter, Style style) {
    while (setter->at < setter->end && !setter->is_faulty && !is_at(setter, '}')) {
        set_item(setter, &style);
    }
    setter->is_faulty |= !take(setter, '}');
}

/* What an argument came to: its marks, and where they lie. */
typedef struct Argument {
    size_t first, end;
    double left, width, top, bottom;
} Argument;

static Argument set_argument(Setter *setter, Style style) {
    Setter outer = *setter;
    size_t first = setter->canvas->marks.count;
    while (style.is_math && take(setter, ' ')) {
    }
    setter->is_faulty |= setter->at == setter->end;
    setter->open_run = 0;
    setter->follows_operand = false;
    setter->top = setter->bottom = -style.rise;
    if (!setter->is_faulty) {
        set_item(setter, &style);
    }
    Argument argument = {first,       setter->canvas->marks.count,
                         outer.x,     setter->x - outer.x,
                         setter->top, setter->bottom};
    setter->open_run = 0;
    setter->follows_operand = true;
    setter->top = fmin(setter->top, outer.top);
    setter->bottom = fmax(setter->bottom, outer.bottom);
    return argument;
}

static Style reduced(Style style, double ems) {
    style.rise += ems * style.font.size;
    style.font.size *= style.is_script ? 0.82 : script_scale;
    style.is_script = true;
    return style;
}

/* A subscript and a superscript in a row share their place. */
static void set_scripts(Setter *setter, const Style *style) {
    double left = setter->x;
    double right = left;
    for (char last = 0; !is_at(setter, last) && (is_at(setter, '^') || is_at(setter, '_'));) {
        last = *setter->at++;
        setter->x = left + (last == '^' && style->is_math ? 0.06 * style->font.size : 0);
        static const char ring[] = "\\circ";
        bool is_degree = last == '^' && (size_t)(setter->end - setter->at) >= strlen(ring) &&
                         strncmp(setter->at, ring, strlen(ring)) == 0;
        if (is_degree) {
            setter->at += strlen(ring);
            put(setter, style, 0xB0, style->font.flags);
        } else {
            set_argument(setter, reduced(*style, last == '^' ? 0.42 : -0.2));
        }
        right = fmax(right, setter->x);
    }
    setter->x = right;
    skip(setter, style, 0.03);
}

static void draw_rule(Setter *setter, const Style *style, const SnSpot *spots, size_t count) {
    SnPoint points[5];
    for (size_t i = 0; i < count; i++) {
        points[i] = sn_point_at(spots[i]);
        setter->top = fmin(setter->top, spots[i].y - 0.1 * style->font.size);
    }
    SnInk ink = {.stroke = style->font.color, .width = (float)(rule_thickness * style->font.size)};
    sn_canvas_path(setter->canvas, points, count, &ink);
    setter->open_run = 0;
}

static void set_fraction(Setter *setter, const Style *style) {
    double size = style->font.size;
    double bar = -style->rise - axis_height * size;
    skip(setter, style, 0.12);
    Setter before = *setter;
    Argument parts[2];
    for (int i = 0; i < 2; i++) {
        setter->x = before.x;
        parts[i] = set_argument(setter, reduced(*style, 0));
    }
    double width = fmax(parts[0].width, parts[1].width) + 0.1 * size;
    double shifts[] = {bar - 0.06 * size - parts[0].bottom, bar + 0.02 * size - parts[1].top};
    for (int i = 0; i < 2; i++) {
        sn_canvas_move(setter->canvas, parts[i].first, parts[i].end, 0,
                       (SnSpot){(width - parts[i].width) / 2, shifts[i]});
    }
    setter->top = fmin(before.top, parts[0].top + shifts[0]);
    setter->bottom = fmax(before.bottom, parts[1].bottom + shifts[1]);
    draw_rule(setter, style, (SnSpot[]){{before.x, bar}, {before.x + width, bar}}, 2);
    setter->x = before.x + width + 0.12 * size;
}

static void set_root(Setter *setter, const Style *style) {
    double size = style->font.size;
    double left = setter->x + 0.05 * size;
    setter->is_faulty |= is_at(setter, '[');
    skip(setter, style, 0.7);
    Argument inside = set_argument(setter, *style);
    double knee = inside.bottom - 0.5 * size;
    skip(setter, style, 0.08);
    SnSpot sign[] = {{left, knee + 0.07 * size},
                     {left + 0.12 * size, knee},
                     {left + 0.3 * size, inside.bottom - 0.05 * size},
                     {left + 0.58 * size, inside.top},
                     {setter->x, inside.top}};
    draw_rule(setter, style, sign, SN_COUNT_OF(sign));
}

/* Whether the argument is one letter with no ascender. */
static bool is_short(const SnCanvas *canvas, Argument argument) {
    const SnMark *run = argument.end > argument.first ? &canvas->marks.items[argument.first] : NULL;
    int32_t letter = 0;
    return run && run->kind == SN_MARK_TEXT && argument.end == argument.first + 1 &&
           utf8proc_iterate((const uint8_t *)canvas->text.items + run->data.first, run->data.count,
                            &letter) == (ptrdiff_t)run->data.count &&
           is_among(letter, "acegmnopqrsuvwxyzαγεηικμνπρστυφχω");
}

/* Without a character it is a line. */
static void set_accented(Setter *setter, const Style *style, int32_t accent) {
    double size = style->font.size;
    Argument base = set_argument(setter, *style);
    double lift = is_short(setter->canvas, base) ? 0 : 0.22 * size;
    double middle = base.left + base.width / 2 + (style->is_math ? 0.06 * size : 0);
    if (accent == 0) {
        double y = -style->rise - lift - 0.6 * size;
        draw_rule(setter, style,
                  (SnSpot[]){{middle - 0.45 * base.width, y}, {middle + 0.45 * base.width, y}}, 2);
        return;
    }
    Style raised = *style;
    bool is_arrow = accent >= FIRST_SYMBOL;
    raised.font.size *= is_arrow ? 0.55 : 1;
    raised.rise += lift + (is_arrow ? 0.48 * size : 0);
    double top = setter->top;
    setter->x = middle - raised.font.size * sn_glyph_width(accent, style->font.flags) / 2;
    put(setter, &raised, accent, style->font.flags);
    setter->top = fmin(top, -style->rise - lift - 0.75 * size);
    setter->x = base.left + base.width;
    setter->open_run = 0;
}

/* Commands. */

typedef struct Word {
    const char *letters;
    size_t length;
} Word;

/* The place of the word in a list of words that each end with a blank, or -1. */
static int place_in(Word word, const char *list) {
    for (int place = 0; *list; place++, list += strcspn(list, " ") + 1) {
        if (strcspn(list, " ") == word.length && strncmp(list, word.letters, word.length) == 0) {
            return place;
        }
    }
    return -1;
}

/* Copies the text between braces. */
static void take_parameter(Setter *setter, char *text, size_t size) {
    const char *close = memchr(setter->at, '}', (size_t)(setter->end - setter->at));
    *text = '\0';
    if (!close || !take(setter, '{')) {
        setter->is_faulty = true;
        return;
    }
    snprintf(text, size, "%.*s", (int)(close - setter->at), setter->at);
    setter->at = close + 1;
}

static void set_color(Setter *setter, Style *style) {
    static const SnColor named[] = {{255, 0, 0, 255},   {0, 255, 0, 255},     {0, 0, 255, 255},
                                    {0, 255, 255, 255}, {255, 0, 255, 255},   {255, 255, 0, 255},
                                    {0, 0, 0, 255},     {255, 255, 255, 255}, {128, 128, 128, 255},
                                    {0, 128, 0, 255},   {255, 165, 0, 255},   {173, 216, 230, 255}};
    bool is_triple = setter->end - setter->at > 5 && strncmp(setter->at, "[rgb]", 5) == 0;
    setter->at += is_triple ? 5 : 0;
    char text[96];
    take_parameter(setter, text, sizeof text);
    if (is_triple) {
        double rgb[3];
        char *at = text;
        for (int i = 0; i < 3; i++) {
            rgb[i] = strtod(at + strspn(at, ", "), &at);
        }
        style->font.color = sn_color(rgb[0], rgb[1], rgb[2], 1);
        return;
    }
    int place = place_in((Word){text, strlen(text)}, "red green blue cyan magenta yellow black "
                                                     "white gray darkGreen orange lightBlue ");
    setter->is_faulty |= place < 0;
    style->font.color = place < 0 ? style->font.color : named[place];
}

/* The commands that change the style for the rest of their group. */
static bool change_style(Setter *setter, Style *style, Word word) {
    const uint32_t faces = SN_MARK_BOLD | SN_MARK_ITALIC;
    char text[96];
    switch (place_in(word, "bf it sl rm color fontsize fontname ")) {
    case 0:
        style->font.flags |= SN_MARK_BOLD;
        style->is_upright = true;
        break;
    case 1:
    case 2:
        style->font.flags |= SN_MARK_ITALIC;
        break;
    case 3:
        style->font.flags &= ~faces;
        style->is_upright = true;
        break;
    case 4:
        set_color(setter, style);
        break;
    case 5:
        take_parameter(setter, text, sizeof text);
        style->font.size = sn_clamp(strtod(text, NULL), 1, 1000) * SN_UNITS_PER_POINT;
        break;
    case 6:
        take_parameter(setter, text, sizeof text);
        style->font.flags = (style->font.flags & faces) | sn_font_family(text);
        break;
    default:
        return place_in(word, "left right big Big bigg Bigg bigl bigr displaystyle textstyle "
                              "limits ") >= 0;
    }
    return true;
}

/* The commands that set their argument in another style. */
static bool set_styled(Setter *setter, Style style, Word word) {
    static const struct {
        const char *names;
        uint32_t flags;
        bool is_math, is_upright;
    } commands[] = {
        {"mathrm operatorname mathsf mathtt ", 0, true, true},
        {"mathbf mathbb ", SN_MARK_BOLD, true, true},
        {"boldsymbol bm ", SN_MARK_BOLD, true, false},
        {"mathit mathcal ", 0, true, false},
        {"text textrm textsf textnormal mbox ", 0, false, true},
        {"textbf ", SN_MARK_BOLD, false, true},
        {"textit emph ", SN_MARK_ITALIC, false, true},
        {"texttt ", SN_MARK_MONOSPACE, false, true},
    };
    for (size_t i = 0; i < SN_COUNT_OF(commands); i++) {
        if (place_in(word, commands[i].names) >= 0) {
            style.font.flags |= commands[i].flags;
            style.font.flags &=
                commands[i].flags & SN_MARK_MONOSPACE ? ~(uint32_t)SN_MARK_SERIF : ~0U;
            style.is_math &= commands[i].is_math;
            style.is_upright = commands[i].is_upright;
            set_argument(setter, style);
            return true;
        }
    }
    return false;
}

static bool set_construction(Setter *setter, const Style *style, Word word) {
    static const int32_t accents[] = {0, 0, 0x2C6, 0x2C6, 0x2DC, 0x2DC, 0x2D9, 0xA8, 0x2192};
    int accent = place_in(word, "bar overline hat widehat tilde widetilde dot ddot vec ");
    int gap = place_in(word, "quad qquad ");
    if (accent >= 0) {
        set_accented(setter, style, accents[accent]);
    } else if (gap >= 0) {
        skip(setter, style, gap + 1);
    } else if (place_in(word, "frac dfrac tfrac ") >= 0) {
        set_fraction(setter, style);
    } else if (place_in(word, "sqrt ") >= 0) {
        set_root(setter, style);
    } else if (place_in(word, "sin cos tan cot sec csc sinh cosh tanh arcsin arccos arctan exp log "
                              "ln lim max min sup inf det arg dim deg Pr ") >= 0) {
        skip(setter, style, style->is_math && setter->follows_operand ? 0.17 : 0);
        for (size_t i = 0; i < word.length; i++) {
            put(setter, style, word.letters[i], style->font.flags);
        }
        bool is_operand_next = setter->at < setter->end && strchr(" \\", *setter->at);
        skip(setter, style, style->is_math && is_operand_next ? 0.17 : 0);
        setter->follows_operand = false;
    } else {
        return false;
    }
    return true;
}

static bool set_named(Setter *setter, Style *style, Word word) {
    int32_t symbol = sn_glyph_named(word.letters, word.length);
    if (symbol) {
        bool is_degree =
            symbol == 0x2218 && style->font.markup == SN_MARKUP_TEX && !style->is_script;
        put_character(setter, style, is_degree ? 0xB0 : symbol);
        return true;
    }
    return change_style(setter, style, word) || set_styled(setter, *style, word) ||
           set_construction(setter, style, word);
}

static void set_escape(Setter *setter, Style *style) {
    static const char spaces[] = "!,:; ";
    static const double widths[] = {-0.17, 0.17, 0.22, 0.28, 0.3};
    bool is_latex = style->font.markup == SN_MARKUP_LATEX;
    const char *space = strchr(spaces, *setter->at);
    if (space) {
        skip(setter, style, widths[space - spaces]);
    } else if (is_latex && (*setter->at == '(' || *setter->at == ')')) {
        style->is_math = *setter->at == '(';
    } else {
        put_character(setter, style, *setter->at == '|' ? 0x2016 : (uint8_t)*setter->at);
    }
    setter->is_faulty |= (uint8_t)*setter->at++ >= 0x80;
}

/* In MATLAB's TeX a command may run straight into letters, as in \Deltat: the longest one wins. */
static void set_command(Setter *setter, Style *style) {
    Word word = {setter->at, 0};
    while (word.letters + word.length < setter->end &&
           isalpha((uint8_t)word.letters[word.length])) {
        word.length++;
    }
    if (word.length == 0 && setter->at < setter->end) {
        set_escape(setter, style);
        return;
    }
    for (; word.length > 0; word.length--) {
        setter->at = word.letters + word.length;
        if (set_named(setter, style, word)) {
            return;
        }
        if (style->font.markup == SN_MARKUP_LATEX || word.length <= 2) {
            break;
        }
    }
    setter->is_faulty = true;
}

static void set_item(Setter *setter, Style *style) {
    bool is_latex = style->font.markup == SN_MARKUP_LATEX;
    if (++setter->depth > DEEPEST || is_at(setter, '}')) {
        setter->is_faulty = true;
    } else if (take(setter, '{')) {
        set_group(setter, *style);
    } else if (take(setter, '\\')) {
        set_command(setter, style);
    } else if (is_at(setter, '^') || is_at(setter, '_')) {
        set_scripts(setter, style);
    } else if (is_latex && take(setter, '$')) {
        take(setter, '$');
        style->is_math = !style->is_math;
        style->is_upright = setter->follows_operand = false;
    } else if (is_latex && take(setter, '~')) {
        skip(setter, style, 0.25);
    } else {
        set_literal(setter, style);
    }
    setter->depth--;
}

SnTextExtent sn_typeset(SnCanvas *canvas, const char *text, size_t length, SnFont *font) {
    SnCanvasMoment before = sn_canvas_now(canvas);
    Style style = {.font = *font};
    if (font->markup == SN_MARKUP_LATEX) {
        style.font.flags = SN_MARK_SERIF;
        style.font.size *= 1.1; /* Times looks smaller than Helvetica */
    }
    Setter setter = {canvas, text, text + length, .top = -usual_ascent * font->size,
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
