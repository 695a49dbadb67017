#include "builtins/text/regexp/dialect.h"

#include <ctype.h>
#include <string.h>

typedef struct Translator {
    SnContext *cx;
    SnChars pattern;
    int64_t at;
    SnCharBuffer *out;
    SnGroups *groups;
    int depth;       /* of parentheses */
    int token_depth; /* that of the token which is open, or 0 */
    int64_t branch_start;
} Translator;

static uint16_t peek(const Translator *translator, int64_t ahead) {
    int64_t at = translator->at + ahead;
    return at < translator->pattern.length ? translator->pattern.units[at] : 0;
}

/* 0 for anything beyond ASCII. */
static char peek_ascii(const Translator *translator, int64_t ahead) {
    return (char)(peek(translator, ahead) < 128 ? peek(translator, ahead) : 0);
}

static bool is_done(const Translator *translator) {
    return translator->at >= translator->pattern.length;
}

static void emit(Translator *translator, const char *text) {
    sn_char_buffer_append_utf8(translator->out, text, strlen(text));
}

static void copy(Translator *translator, int64_t count) {
    for (; count > 0 && !is_done(translator); count--) {
        sn_char_buffer_repeat(translator->out, translator->pattern.units[translator->at++], 1);
    }
}

static void copy_through(Translator *translator, uint16_t last) {
    while (!is_done(translator) && peek(translator, 0) != last) {
        copy(translator, 1);
    }
    copy(translator, 1);
}

/* `\x41` and `\o101` take any number of digits, which PCRE2 wants in braces. */
static void translate_code(Translator *translator) {
    const char *digits = peek(translator, 1) == 'x' ? "0123456789abcdefABCDEF" : "01234567";
    copy(translator, 2);
    if (peek(translator, 0) == '{') {
        copy_through(translator, '}');
        return;
    }
    emit(translator, "{");
    while (peek_ascii(translator, 0) && strchr(digits, peek_ascii(translator, 0))) {
        copy(translator, 1);
    }
    emit(translator, "}");
}

/* NULL if PCRE2 spells it the same, or if it means nothing. */
static const char *respelling(char letter, bool in_class) {
    switch (letter) {
    case '<':
        return in_class ? NULL : "\\b(?=\\w)";
    case '>':
        return in_class ? NULL : "\\b(?<=\\w)";
    case 'b':
        return "\\x{8}";
    case 'v':
        return "\\x{b}";
    default:
        return NULL;
    }
}

static void translate_escape(Translator *translator, bool in_class) {
    char letter = peek_ascii(translator, 1);
    if (respelling(letter, in_class)) {
        emit(translator, respelling(letter, in_class));
        translator->at += 2;
    } else if (letter == 'x' || letter == 'o') {
        translate_code(translator);
    } else if (isalpha(letter) && !strchr("afnrtdDsSwWk", letter)) {
        translator->at++;
    } else if (translator->at + 1 == translator->pattern.length) {
        emit(translator, "\\");
        copy(translator, 1);
    } else {
        copy(translator, 2);
    }
}

/* A `-` beside a set such as `\w` is no range. */
static bool is_set_at(const Translator *translator, int64_t ahead) {
    char letter = peek_ascii(translator, ahead + 1);
    return peek(translator, ahead) == '\\' && letter && strchr("dDsSwW", letter);
}

static void translate_class(Translator *translator) {
    copy(translator, peek(translator, 1) == '^' ? 2 : 1);
    copy(translator, peek(translator, 0) == ']');
    bool after_set = false;
    while (!is_done(translator) && peek(translator, 0) != ']') {
        uint16_t unit = peek(translator, 0);
        bool is_literal = unit == '[' || (unit == '-' && (after_set || is_set_at(translator, 1)));
        after_set = is_set_at(translator, 0);
        if (unit == '\\') {
            translate_escape(translator, true);
        } else {
            emit(translator, is_literal ? "\\" : "");
            copy(translator, 1);
        }
    }
    copy(translator, 1);
}

static SnStatus add_group(Translator *translator, SnGroup group) {
    group.is_token = translator->token_depth == 0;
    if (group.is_token) {
        translator->token_depth = translator->depth;
    }
    return SN_LIST_PUSH(translator->cx, &translator->groups->list, group);
}

static SnStatus translate_named_group(Translator *translator) {
    SnGroup group = {0};
    copy(translator, 3);
    for (size_t i = 0; i + 1 < sizeof group.name && peek(translator, (int64_t)i) != '>'; i++) {
        group.name[i] = peek_ascii(translator, (int64_t)i);
    }
    return add_group(translator, group);
}

static SnStatus translate_opening(Translator *translator) {
    uint16_t kind = peek(translator, 1) == '?' ? peek(translator, 2) : 0;
    if (kind == '@' || kind == '?') {
        return sn_fail(translator->cx, "Sinter:unsupported",
                       "Commands inside a regular expression, (?@...) and (?\?...), are not "
                       "supported.");
    }
    if (kind == '#') {
        copy_through(translator, ')');
        return SN_OK;
    }
    translator->depth++;
    if (kind == '<' && isalpha(peek_ascii(translator, 3))) {
        return translate_named_group(translator);
    }
    if (kind == '(' && peek(translator, 3) != '?') {
        copy_through(translator, ')');
        return SN_OK;
    }
    copy(translator, 1);
    translator->branch_start = kind == 0 ? translator->at : translator->branch_start;
    if (kind == 0 && translator->token_depth > 0) {
        emit(translator, "?:");
    } else if (kind == 0) {
        return add_group(translator, (SnGroup){0});
    }
    return SN_OK;
}

/* The length of the class that starts `ahead`, or 0 if it never ends. */
static int64_t measure_class(const Translator *translator, int64_t ahead) {
    int64_t end = ahead + 1 + (peek(translator, ahead + 1) == '^');
    end += peek(translator, end) == ']';
    for (; translator->at + end < translator->pattern.length; end++) {
        if (peek(translator, end) == ']') {
            return end + 1 - ahead;
        }
        end += peek(translator, end) == '\\';
    }
    return 0;
}

static bool is_group_closed(const Translator *translator) {
    int64_t depth = 0;
    for (int64_t ahead = 0; translator->at + ahead < translator->pattern.length; ahead++) {
        uint16_t unit = peek(translator, ahead);
        depth += (unit == '(') - (unit == ')');
        if (depth == 0) {
            return true;
        }
        ahead += unit == '[' ? SN_MAX(measure_class(translator, ahead) - 1, 0) : unit == '\\';
    }
    return false;
}

/* As in MATLAB, a bracket without a partner, or a quantifier of nothing, stands for itself. */
static bool is_stray(const Translator *translator) {
    switch (peek(translator, 0)) {
    case '(':
        return !is_group_closed(translator);
    case ')':
        return translator->depth == 0;
    case '[':
        return measure_class(translator, 0) == 0;
    case '*':
    case '+':
    case '?':
        return translator->at == translator->branch_start;
    default:
        return false;
    }
}

static void translate_plain(Translator *translator) {
    if (peek(translator, 0) == '|') {
        translator->branch_start = translator->at + 1;
    }
    if (peek(translator, 0) == '|' && translator->token_depth == 0) {
        translator->groups->have_rivals = true;
    } else if (peek(translator, 0) == ')' && translator->depth-- == translator->token_depth) {
        translator->token_depth = 0;
    }
    copy(translator, 1);
}

SnStatus sn_dialect_translate(SnContext *cx, SnChars pattern, SnCharBuffer *translation,
                              SnGroups *groups) {
    Translator translator = {.cx = cx, .pattern = pattern, .out = translation, .groups = groups};
    while (!is_done(&translator)) {
        if (is_stray(&translator)) {
            emit(&translator, "\\");
            copy(&translator, 1);
            continue;
        }
        switch (peek(&translator, 0)) {
        case '\\':
            translate_escape(&translator, false);
            break;
        case '[':
            translate_class(&translator);
            break;
        case '(':
            SN_TRY(translate_opening(&translator));
            break;
        default:
            translate_plain(&translator);
        }
    }
    return sn_text_status(cx, &translation->bytes);
}
