/* Tokens for an editor to colour. Code that is being typed is often faulty, so the lexer starts
 * again on the line after an error. */
#include "base/wasi/host.h"
#include "syntax/lexer.h"

#include <string.h>

/* As in web/module/lexer.ts. */
typedef enum Colour {
    KEYWORD,
    NAME,
    NUMBER,
    STRING,
    COMMENT,
    OPERATOR,
} Colour;

SN_IMPORT("lexer", "token") void sn_host_token(Colour colour, const char *start, const char *end);

static Colour colour_of(const SnLexer *lexer) {
    const SnToken *token = &lexer->token;
    switch (token->kind) {
    case SN_TOKEN_NAME:
        return NAME;
    case SN_TOKEN_NUMBER:
        return NUMBER;
    case SN_TOKEN_CHARS:
    case SN_TOKEN_STRING:
        return STRING;
    default:
        return sn_name_length(token->start) > 0 ? KEYWORD : OPERATOR;
    }
}

/* All that the lexer passes over, other than blanks, is a comment or a continuation. */
static void send_gap(const char *start, const char *end) {
    start += strspn(start, " \t\f\v");
    if (start < end) {
        sn_host_token(COMMENT, start, end);
    }
}

static void send_command_words(SnLexer *lexer) {
    const char *start = lexer->next + strspn(lexer->next, " \t");
    const char *end = start;
    SnText words = {0};
    while (sn_lexer_command_word(lexer, &words)) {
        end = lexer->next;
    }
    sn_text_free(&words);
    if (end > start) {
        sn_host_token(STRING, start, end);
    }
}

static bool ends_statement(const SnLexer *lexer) {
    SnTokenKind kind = lexer->token.kind;
    return lexer->depth == 0 &&
           (kind == SN_TOKEN_NEWLINE || kind == SN_TOKEN_SEMICOLON || kind == SN_TOKEN_COMMA);
}

/* Gives the start of the token at which it stopped. */
static const char *send_until_error(SnContext *cx, const char *text) {
    SnLexer lexer;
    sn_lexer_start(&lexer, cx, &(SnSourceText){"", text});
    for (bool starts_statement = true;; sn_lexer_advance(&lexer)) {
        send_gap(text, lexer.token.start);
        if (lexer.token.kind == SN_TOKEN_EOF) {
            return lexer.token.start;
        }
        if (lexer.token.kind != SN_TOKEN_NEWLINE) {
            sn_host_token(colour_of(&lexer), lexer.token.start, lexer.next);
        }
        if (starts_statement && lexer.token.kind == SN_TOKEN_NAME && sn_lexer_at_command(&lexer)) {
            send_command_words(&lexer);
        }
        if (lexer.status != SN_OK) {
            return lexer.token.start;
        }
        starts_statement = ends_statement(&lexer);
        text = lexer.next;
    }
}

SN_EXPORT("tokens") void sn_wasm_tokens(const char *text) {
    SnContext cx = {0};
    while (*text) {
        const char *fault = send_until_error(&cx, text);
        text = fault + strcspn(fault, "\n");
        if (*fault == '\'' || *fault == '"') {
            sn_host_token(STRING, fault, text);
        }
    }
    sn_context_close_base(&cx);
}
