/* Turns source text into tokens, one at a time. */
#ifndef SN_SYNTAX_LEXER_H
#define SN_SYNTAX_LEXER_H

#include "syntax/source.h"
#include "syntax/token.h"

enum {
    SN_MAX_NESTING = 200
};

/* After its first error a lexer gives only SN_TOKEN_EOF, so its users unwind without checks. */
typedef struct SnLexer {
    SnContext *cx;
    const char *file;
    const char *next;       /* just after `token` */
    const char *line_start; /* of the line that holds `next` */
    int32_t line;
    int32_t trailing_bytes; /* of multi-byte characters so far on this line */
    SnToken token;
    bool after_value; /* `token` can end an operand, so a quote after it transposes */
    SnStatus status;
    bool ran_out; /* the text ended where more had to follow */
    int depth;
    uint8_t brackets[SN_MAX_NESTING]; /* what each open bracket is for */
} SnLexer;

/* Reads the first token. */
void sn_lexer_start(SnLexer *lexer, SnContext *cx, const SnSourceText *source);
void sn_lexer_advance(SnLexer *lexer);

/* The first character after the current token, past spaces. A comment reads as a line feed. */
char sn_lexer_peek(const SnLexer *lexer);

/* Whether the token after the current one is `kind`, which is punctuation. */
bool sn_lexer_precedes(const SnLexer *lexer, SnTokenKind kind);

/* Records a syntax error at a token, unless there is an error already. */
void sn_lexer_fail(SnLexer *lexer, const SnToken *at, const char *format, ...) SN_PRINTF(3);

/* Stops for an error that is in the context. */
void sn_lexer_stop(SnLexer *lexer, SnStatus status);

/* Whether the current token, a name that starts a statement, is a command, as in `hold on`. */
bool sn_lexer_at_command(const SnLexer *lexer);

/* Appends the next word of a command without its quotes. False if the command has no more. */
bool sn_lexer_command_word(SnLexer *lexer, SnText *word);

/* Makes the current token, an opening brace, start a list even where it seems to index. */
void sn_lexer_open_as_matrix(SnLexer *lexer);

/* Leaves the rest of the line unread. */
void sn_lexer_skip_line(SnLexer *lexer);

#endif
