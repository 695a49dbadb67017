/* The commands of TeX and LaTeX. */
#include "plot/draw/setter.h"

#include <ctype.h>
#include <string.h>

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
static void take_parameter(SnSetter *setter, char *text, size_t size) {
    const char *close = memchr(setter->at, '}', (size_t)(setter->end - setter->at));
    *text = '\0';
    if (!close || !sn_setter_take(setter, '{')) {
        setter->is_faulty = true;
        return;
    }
    snprintf(text, size, "%.*s", (int)(close - setter->at), setter->at);
    setter->at = close + 1;
}

static void set_color(SnSetter *setter, SnTextStyle *style) {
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
static bool change_style(SnSetter *setter, SnTextStyle *style, Word word) {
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
static bool set_styled(SnSetter *setter, SnTextStyle style, Word word) {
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
            sn_setter_argument(setter, style);
            return true;
        }
    }
    return false;
}

static bool set_construction(SnSetter *setter, const SnTextStyle *style, Word word) {
    static const int32_t accents[] = {0, 0, 0x2C6, 0x2C6, 0x2DC, 0x2DC, 0x2D9, 0xA8, 0x2192};
    int accent = place_in(word, "bar overline hat widehat tilde widetilde dot ddot vec ");
    int gap = place_in(word, "quad qquad ");
    if (accent >= 0) {
        sn_setter_accent(setter, style, accents[accent]);
    } else if (gap >= 0) {
        sn_setter_skip(setter, style, gap + 1);
    } else if (place_in(word, "frac dfrac tfrac ") >= 0) {
        sn_setter_fraction(setter, style);
    } else if (place_in(word, "sqrt ") >= 0) {
        sn_setter_root(setter, style);
    } else if (place_in(word, "sin cos tan cot sec csc sinh cosh tanh arcsin arccos arctan exp log "
                              "ln lim max min sup inf det arg dim deg Pr ") >= 0) {
        sn_setter_skip(setter, style, style->is_math && setter->follows_operand ? 0.17 : 0);
        for (size_t i = 0; i < word.length; i++) {
            sn_setter_put(setter, style, word.letters[i], style->font.flags);
        }
        bool is_operand_next = setter->at < setter->end && strchr(" \\", *setter->at);
        sn_setter_skip(setter, style, style->is_math && is_operand_next ? 0.17 : 0);
        setter->follows_operand = false;
    } else {
        return false;
    }
    return true;
}

static bool set_named(SnSetter *setter, SnTextStyle *style, Word word) {
    int32_t symbol = sn_glyph_named(word.letters, word.length);
    if (symbol) {
        bool is_degree =
            symbol == 0x2218 && style->font.markup == SN_MARKUP_TEX && !style->is_script;
        sn_setter_character(setter, style, is_degree ? 0xB0 : symbol);
        return true;
    }
    return change_style(setter, style, word) || set_styled(setter, *style, word) ||
           set_construction(setter, style, word);
}

static void set_escape(SnSetter *setter, SnTextStyle *style) {
    static const char spaces[] = "!,:; ";
    static const double widths[] = {-0.17, 0.17, 0.22, 0.28, 0.3};
    bool is_latex = style->font.markup == SN_MARKUP_LATEX;
    const char *space = strchr(spaces, *setter->at);
    if (space) {
        sn_setter_skip(setter, style, widths[space - spaces]);
    } else if (is_latex && (*setter->at == '(' || *setter->at == ')')) {
        style->is_math = *setter->at == '(';
    } else {
        sn_setter_character(setter, style, *setter->at == '|' ? 0x2016 : (uint8_t)*setter->at);
    }
    setter->is_faulty |= (uint8_t)*setter->at++ >= 0x80;
}

/* In MATLAB's TeX a command may run straight into letters, as in \Deltat: the longest one wins. */
void sn_setter_command(SnSetter *setter, SnTextStyle *style) {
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
