#include "syntax/lexer.h"

#include "base/utf8.h"

#include <ctype.h>
#include <string.h>

typedef enum Bracket {
    BRACKET_PLAIN,      /* parentheses, and braces that index */
    BRACKET_MATRIX,     /* [] and cell literals */
    BRACKET_PARAMETERS, /* of an anonymous function: no operand ends with them */
} Bracket;

static const char blanks[] = " \t\f\v";

void sn_lexer_stop(SnLexer *lexer, SnStatus status) {
    if (lexer->status == SN_OK) {
        lexer->status = status;
    }
    lexer->token.kind = SN_TOKEN_EOF;
    lexer->next = lexer->line_start = "";
}

void sn_lexer_fail(SnLexer *lexer, const SnToken *at, const char *format, ...) {
    if (lexer->status != SN_OK) {
        return;
    }
    lexer->ran_out = !*lexer->token.start;
    va_list arguments;
    va_start(arguments, format);
    SnSite site = {lexer->file, at->line, at->column};
    sn_lexer_stop(lexer, sn_fail_syntax(lexer->cx, site, format, arguments));
    va_end(arguments);
}

void sn_lexer_skip_line(SnLexer *lexer) {
    lexer->next += strcspn(lexer->next, "\n");
}

static void start_next_line(SnLexer *lexer) {
    sn_lexer_skip_line(lexer);
    if (*lexer->next) {
        lexer->line_start = ++lexer->next;
        lexer->line++;
        lexer->trailing_bytes = 0;
    }
}

static bool line_is_only(const char *line, const char *marker) {
    line += strspn(line, blanks);
    if (strncmp(line, marker, 2) != 0) {
        return false;
    }
    line += 2 + strspn(line + 2, blanks);
    return *line == '\n' || !*line;
}

/* Stops before the line feed. A block comment that is never closed runs to the end. */
static void skip_comment(SnLexer *lexer) {
    int depth = line_is_only(lexer->line_start, "%{");
    while (depth > 0 && *lexer->next) {
        start_next_line(lexer);
        depth += line_is_only(lexer->next, "%{") - line_is_only(lexer->next, "%}");
    }
    lexer->ran_out |= depth > 0;
    sn_lexer_skip_line(lexer);
}

static bool is_continuation(const char *text) {
    return text[0] == '.' && text[1] == '.' && text[2] == '.';
}

/* A continued statement goes on past lines that hold only a comment. */
static void skip_continuation(SnLexer *lexer) {
    start_next_line(lexer);
    while (lexer->next[strspn(lexer->next, blanks)] == '%') {
        skip_comment(lexer);
        start_next_line(lexer);
    }
    lexer->ran_out |= !*lexer->next;
}

static void skip_space(SnLexer *lexer) {
    lexer->next += strspn(lexer->next, blanks);
    while (is_continuation(lexer->next)) {
        skip_continuation(lexer);
        lexer->next += strspn(lexer->next, blanks);
    }
}

static const char *skip_digits(const char *text) {
    while (isdigit((unsigned char)*text)) {
        text++;
    }
    return text;
}

static const char *end_of_decimal(const char *text) {
    text = skip_digits(text);
    bool dot_is_operator = *text == '.' && text[1] && strchr("*/\\^'", text[1]);
    if (*text == '.' && !dot_is_operator && !is_continuation(text)) {
        text = skip_digits(text + 1);
    }
    if (*text && strchr("eEdD", *text)) {
        const char *digits = text + 1 + (text[1] == '+' || text[1] == '-');
        text = isdigit((unsigned char)*digits) ? skip_digits(digits) : text;
    }
    return text + (*text && strchr("ijIJ", *text));
}

static SnTokenKind scan_number(SnLexer *lexer) {
    const char *text = lexer->next;
    bool has_radix = text[0] == '0' && text[1] && strchr("xXbB", text[1]);
    lexer->next = has_radix ? text + 1 + sn_name_length(text + 1) : end_of_decimal(text);
    if (sn_name_length(lexer->next) > 0 || *lexer->next == '_') {
        sn_lexer_fail(lexer, &lexer->token, "A number runs into a name. Is an operator missing?");
    }
    return SN_TOKEN_NUMBER;
}

static SnTokenKind scan_quoted(SnLexer *lexer) {
    char quote = *lexer->next;
    const char *text = lexer->next + 1;
    for (; *text != quote || text[1] == quote; text += *text == quote ? 2 : 1) {
        if (*text == '\n' || !*text) {
            sn_lexer_fail(lexer, &lexer->token, "This text has no closing %c on its line.", quote);
            return SN_TOKEN_EOF;
        }
        lexer->trailing_bytes += sn_utf8_continues(*text);
    }
    lexer->next = text + 1;
    return quote == '"' ? SN_TOKEN_STRING : SN_TOKEN_CHARS;
}

static void reject_character(SnLexer *lexer) {
    char c = *lexer->next;
    if (c == '#') {
        sn_lexer_fail(lexer, &lexer->token, "'#' is Octave syntax. Start a comment with '%%'.");
    } else if (c >= ' ' && c <= '~') {
        sn_lexer_fail(lexer, &lexer->token, "Invalid character '%c'.", c);
    } else {
        sn_lexer_fail(lexer, &lexer->token,
                      "Invalid character. Outside comments and quotes, code must be ASCII: look "
                      "for a curly quote, a long dash or a non-breaking space.");
    }
}

static SnTokenKind scan(SnLexer *lexer, bool continues_operand, SnTokenKind previous) {
    const char *text = lexer->next;
    if (!*text) {
        return SN_TOKEN_EOF;
    }
    if (*text == '\n') {
        start_next_line(lexer);
        return SN_TOKEN_NEWLINE;
    }
    size_t length = sn_name_length(text);
    if (length > 0) {
        lexer->next += length;
        return previous == SN_TOKEN_DOT ? SN_TOKEN_NAME : sn_keyword(text, length);
    }
    if (isdigit((unsigned char)text[*text == '.'])) {
        return scan_number(lexer);
    }
    if (*text == '"' || (*text == '\'' && !continues_operand)) {
        return scan_quoted(lexer);
    }
    SnTokenKind kind = sn_punctuation(text);
    if (kind == SN_TOKEN_EOF) {
        reject_character(lexer);
    } else {
        lexer->next += strlen(sn_tokens[kind].spelling);
    }
    return kind;
}

static void open_bracket(SnLexer *lexer, Bracket bracket) {
    if (lexer->depth == SN_MAX_NESTING) {
        sn_lexer_fail(lexer, &lexer->token, "Brackets nest more than %d deep.", SN_MAX_NESTING);
    } else {
        lexer->brackets[lexer->depth++] = (uint8_t)bracket;
    }
}

void sn_lexer_open_as_matrix(SnLexer *lexer) {
    lexer->brackets[lexer->depth - 1] = BRACKET_MATRIX;
}

/* Follows the brackets, and tells whether an operand can end with the current token. */
static bool track(SnLexer *lexer, bool continues_operand, SnTokenKind previous) {
    switch (lexer->token.kind) {
    case SN_TOKEN_OPEN_PAREN:
        open_bracket(lexer, previous == SN_TOKEN_AT ? BRACKET_PARAMETERS : BRACKET_PLAIN);
        return false;
    case SN_TOKEN_OPEN_BRACKET:
        open_bracket(lexer, BRACKET_MATRIX);
        return false;
    case SN_TOKEN_OPEN_BRACE:
        open_bracket(lexer, continues_operand ? BRACKET_PLAIN : BRACKET_MATRIX);
        return false;
    case SN_TOKEN_CLOSE_PAREN:
    case SN_TOKEN_CLOSE_BRACKET:
    case SN_TOKEN_CLOSE_BRACE:
        return lexer->depth > 0 && lexer->brackets[--lexer->depth] != BRACKET_PARAMETERS;
    case SN_TOKEN_END:
        return lexer->depth > 0;
    case SN_TOKEN_NAME:
    case SN_TOKEN_NUMBER:
    case SN_TOKEN_CHARS:
    case SN_TOKEN_STRING:
    case SN_TOKEN_TRANSPOSE:
    case SN_TOKEN_CTRANSPOSE:
        return true;
    default:
        return false;
    }
}

void sn_lexer_advance(SnLexer *lexer) {
    SnToken *token = &lexer->token;
    SnTokenKind previous = token->kind;
    const char *previous_end = lexer->next;
    skip_space(lexer);
    if (*lexer->next == '%') {
        skip_comment(lexer);
    }
    *token = (SnToken){
        .line = lexer->line,
        .column = (int32_t)(lexer->next - lexer->line_start) - lexer->trailing_bytes + 1,
        .after_space = lexer->next != previous_end,
        .in_matrix = lexer->depth > 0 && lexer->brackets[lexer->depth - 1] == BRACKET_MATRIX,
        .start = lexer->next,
    };
    bool continues_operand = lexer->after_value && !(token->in_matrix && token->after_space);
    SnTokenKind kind = scan(lexer, continues_operand, previous);
    if (lexer->status == SN_OK) {
        token->kind = kind;
        token->length = (size_t)(lexer->next - token->start);
        lexer->after_value = track(lexer, continues_operand, previous);
    }
}

void sn_lexer_start(SnLexer *lexer, SnContext *cx, const SnSourceText *source) {
    *lexer = (SnLexer){.cx = cx, .file = source->file, .line = 1};
    lexer->next = lexer->line_start = source->text;
    if (strncmp(source->text, "#!", 2) == 0) {
        sn_lexer_skip_line(lexer);
    }
    sn_lexer_advance(lexer);
}

static const char *upcoming_text(const SnLexer *lexer) {
    SnLexer ahead = {.next = lexer->next, .line_start = lexer->line_start};
    skip_space(&ahead);
    return ahead.next;
}

char sn_lexer_peek(const SnLexer *lexer) {
    char c = *upcoming_text(lexer);
    return (char)(!c || c == '%' ? '\n' : c);
}

bool sn_lexer_precedes(const SnLexer *lexer, SnTokenKind kind) {
    return sn_punctuation(upcoming_text(lexer)) == kind;
}

static bool ends_command(char c) {
    return !c || strchr("\n,;%", c);
}

/* MATLAB's rule: a space follows the name, and then anything but an assignment, a parenthesis, or
 * an operator with a space after it. */
bool sn_lexer_at_command(const SnLexer *lexer) {
    if (!*lexer->next || !strchr(blanks, *lexer->next)) {
        return false;
    }
    const char *text = upcoming_text(lexer);
    SnTokenKind kind = sn_punctuation(text);
    if (ends_command(*text) || kind == SN_TOKEN_ASSIGN || kind == SN_TOKEN_OPEN_PAREN) {
        return false;
    }
    if (*text == '!' && text[1] == '=') {
        return false;
    }
    if (sn_tokens[kind].precedence == SN_PRECEDENCE_NONE) {
        return true;
    }
    const char *after = text + strlen(sn_tokens[kind].spelling);
    bool octave_update = *after == '=';
    return !octave_update && !is_continuation(after) && *after != ' ' && *after != '\t';
}

/* Brackets keep a word together, and quotes inside them are part of it. */
bool sn_lexer_command_word(SnLexer *lexer, SnText *word) {
    skip_space(lexer);
    if (ends_command(*lexer->next)) {
        return false;
    }
    int depth = 0;
    bool quoted = false;
    for (char c; (c = *lexer->next) && c != '\n'; lexer->next++) {
        bool breaks = depth == 0 && (ends_command(c) || strchr(blanks, c));
        if (!quoted && (breaks || c == '%' || is_continuation(lexer->next))) {
            break;
        }
        lexer->trailing_bytes += sn_utf8_continues(c);
        if (c == '\'' && depth == 0 && !(quoted && lexer->next[1] == '\'')) {
            quoted = !quoted;
            continue;
        }
        if (quoted) {
            lexer->next += c == '\'';
        } else if (strchr("([{", c)) {
            depth++;
        } else if (strchr(")]}", c) && depth > 0) {
            depth--;
        }
        sn_text_append(word, &c, 1);
    }
    if (quoted) {
        sn_lexer_fail(lexer, &lexer->token, "A word of this command has no closing quote.");
    }
    return !quoted;
}
