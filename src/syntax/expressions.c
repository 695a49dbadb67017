/* Expressions, by precedence climbing. */
#include "syntax/parser.h"

#include <string.h>

static SnNode *parse_binary(SnParser *parser, SnPrecedence lowest);

/* In a matrix, a space before the current token starts another element. */
static bool at_gap(const SnParser *parser) {
    return parser->lexer.token.in_matrix && parser->lexer.token.after_space;
}

static bool at_sign(const SnParser *parser) {
    return sn_parser_at(parser, SN_TOKEN_PLUS) || sn_parser_at(parser, SN_TOKEN_MINUS);
}

static bool ends_item(char c) {
    return strchr(",;)]}\n", c) != NULL;
}

static SnNode *parse_argument(SnParser *parser) {
    if (sn_parser_at(parser, SN_TOKEN_COLON) && ends_item(sn_lexer_peek(&parser->lexer))) {
        return sn_parser_take(parser, SN_NODE_COLON);
    }
    if (sn_parser_at(parser, SN_TOKEN_NAME) && sn_lexer_precedes(&parser->lexer, SN_TOKEN_ASSIGN)) {
        SnNode *named = sn_parser_name(parser, SN_NODE_NAMED_ARGUMENT);
        sn_parser_expect(parser, SN_TOKEN_ASSIGN);
        return sn_parser_add(parser, named, sn_parse_expression(parser));
    }
    return sn_parse_expression(parser);
}

SnNode *sn_parse_arguments(SnParser *parser) {
    bool braces = sn_parser_at(parser, SN_TOKEN_OPEN_BRACE);
    SnTokenKind closer = braces ? SN_TOKEN_CLOSE_BRACE : SN_TOKEN_CLOSE_PAREN;
    SnNode *list = sn_parser_take(parser, braces ? SN_NODE_BRACES : SN_NODE_PARENS);
    parser->subscript_depth++;
    if (!sn_parser_at(parser, closer)) {
        do {
            sn_parser_add(parser, list, parse_argument(parser));
        } while (sn_parser_accept(parser, SN_TOKEN_COMMA));
    }
    parser->subscript_depth--;
    sn_parser_expect(parser, closer);
    return list;
}

SnNode *sn_parse_inputs(SnParser *parser) {
    SnNode *list = sn_parser_node(parser, SN_NODE_LIST);
    if (!sn_parser_accept(parser, SN_TOKEN_OPEN_PAREN) ||
        sn_parser_accept(parser, SN_TOKEN_CLOSE_PAREN)) {
        return list;
    }
    do {
        bool ignored = sn_parser_at(parser, SN_TOKEN_NOT);
        sn_parser_add(parser, list,
                      ignored ? sn_parser_take(parser, SN_NODE_TILDE)
                              : sn_parser_name(parser, SN_NODE_NAME));
    } while (sn_parser_accept(parser, SN_TOKEN_COMMA));
    if (sn_parser_at(parser, SN_TOKEN_ASSIGN)) {
        sn_lexer_fail(&parser->lexer, &parser->lexer.token,
                      "A default value here is Octave syntax. Test 'nargin' in the function.");
    }
    sn_parser_expect(parser, SN_TOKEN_CLOSE_PAREN);
    return list;
}

static bool at_row_end(const SnParser *parser, SnTokenKind closer) {
    return sn_parser_at(parser, closer) || sn_parser_at(parser, SN_TOKEN_SEMICOLON) ||
           sn_parser_at(parser, SN_TOKEN_NEWLINE) || sn_parser_at(parser, SN_TOKEN_EOF);
}

static SnNode *parse_row(SnParser *parser, SnTokenKind closer) {
    SnNode *row = sn_parser_node(parser, SN_NODE_LIST);
    while (!at_row_end(parser, closer)) {
        bool ignored =
            sn_parser_at(parser, SN_TOKEN_NOT) && ends_item(sn_lexer_peek(&parser->lexer));
        sn_parser_add(parser, row,
                      ignored ? sn_parser_take(parser, SN_NODE_TILDE)
                              : sn_parse_expression(parser));
        if (!sn_parser_accept(parser, SN_TOKEN_COMMA) && !at_gap(parser) &&
            !at_row_end(parser, closer)) {
            sn_parser_expect(parser, closer);
        }
    }
    return row;
}

SnNode *sn_parse_matrix(SnParser *parser) {
    bool cell = sn_parser_at(parser, SN_TOKEN_OPEN_BRACE);
    SnTokenKind closer = cell ? SN_TOKEN_CLOSE_BRACE : SN_TOKEN_CLOSE_BRACKET;
    SnNode *matrix = sn_parser_take(parser, cell ? SN_NODE_CELL : SN_NODE_MATRIX);
    sn_parser_skip_separators(parser);
    while (!at_row_end(parser, closer)) {
        sn_parser_add(parser, matrix, parse_row(parser, closer));
        sn_parser_skip_separators(parser);
    }
    if (!sn_parser_accept(parser, closer)) {
        sn_parser_fail_at(parser, matrix, "This bracket is never closed.");
    }
    return matrix;
}

static SnNode *parse_handle(SnParser *parser) {
    SnNode *node = sn_parser_take(parser, SN_NODE_LAMBDA);
    if (!sn_parser_at(parser, SN_TOKEN_OPEN_PAREN)) {
        return sn_parser_dotted_name(parser, SN_NODE_HANDLE);
    }
    sn_parser_add(parser, node, sn_parse_inputs(parser));
    return sn_parser_add(parser, node, sn_parse_expression(parser));
}

static SnNode *parse_enclosed(SnParser *parser, SnNodeKind kind) {
    SnNode *node = sn_parser_take(parser, kind);
    sn_parser_add(parser, node, sn_parse_expression(parser));
    sn_parser_expect(parser, SN_TOKEN_CLOSE_PAREN);
    return node;
}

static bool at_subscripts(const SnParser *parser) {
    return !at_gap(parser) &&
           (sn_parser_at(parser, SN_TOKEN_OPEN_PAREN) || sn_parser_at(parser, SN_TOKEN_OPEN_BRACE));
}

static bool at_step(const SnParser *parser) {
    return at_subscripts(parser) || sn_parser_at(parser, SN_TOKEN_DOT);
}

static SnNode *parse_step(SnParser *parser) {
    if (!sn_parser_accept(parser, SN_TOKEN_DOT)) {
        return sn_parse_arguments(parser);
    }
    if (sn_parser_at(parser, SN_TOKEN_OPEN_PAREN)) {
        return parse_enclosed(parser, SN_NODE_DYNAMIC_FIELD);
    }
    return sn_parser_name(parser, SN_NODE_FIELD);
}

static void append_superclass(SnParser *parser, SnNode *name) {
    const char *superclass = sn_parser_dotted_name(parser, SN_NODE_NAME)->text;
    SnText joined = {0};
    sn_text_printf(&joined, "%s@%s", name->text, superclass);
    name->text = sn_parser_copy(parser, sn_text_string(&joined), joined.length);
    sn_text_free(&joined);
}

static SnNode *parse_access(SnParser *parser) {
    SnNode *access = sn_parser_node(parser, SN_NODE_ACCESS);
    SnNode *base = sn_parser_name(parser, SN_NODE_NAME);
    if (!parser->lexer.token.after_space && sn_parser_accept(parser, SN_TOKEN_AT)) {
        append_superclass(parser, base);
    }
    if (!at_step(parser)) {
        return base;
    }
    sn_parser_add(parser, access, base);
    bool after_parens = false;
    while (at_step(parser) && !(after_parens && at_subscripts(parser))) {
        SnNode *step = parse_step(parser);
        after_parens = step->kind == SN_NODE_PARENS;
        sn_parser_add(parser, access, step);
    }
    const SnNode *arguments = base->next;
    bool is_wide =
        base->text && (strcmp(base->text, "int64") == 0 || strcmp(base->text, "uint64") == 0);
    if (is_wide && arguments && arguments->kind == SN_NODE_PARENS && arguments->count == 1) {
        sn_keep_all_digits(parser, arguments->first);
    }
    return access;
}

static SnNode *parse_primary(SnParser *parser) {
    switch (parser->lexer.token.kind) {
    case SN_TOKEN_NAME:
        return parse_access(parser);
    case SN_TOKEN_NUMBER:
        return sn_parse_number(parser);
    case SN_TOKEN_CHARS:
    case SN_TOKEN_STRING:
        return sn_parse_quoted(parser);
    case SN_TOKEN_OPEN_PAREN:
        return parse_enclosed(parser, SN_NODE_GROUP);
    case SN_TOKEN_OPEN_BRACKET:
    case SN_TOKEN_OPEN_BRACE:
        return sn_parse_matrix(parser);
    case SN_TOKEN_AT:
        return parse_handle(parser);
    case SN_TOKEN_QUESTION:
        sn_lexer_advance(&parser->lexer);
        return sn_parser_dotted_name(parser, SN_NODE_METACLASS);
    default:
        break;
    }
    if (!sn_parser_at(parser, SN_TOKEN_END) || parser->subscript_depth == 0) {
        sn_parser_reject(parser, "an expression");
    }
    return sn_parser_take(parser, SN_NODE_END);
}

static bool at_prefix(const SnParser *parser) {
    return at_sign(parser) || sn_parser_at(parser, SN_TOKEN_NOT);
}

/* A sign may follow ^, and then binds tighter than another ^ does. */
static SnNode *parse_exponent(SnParser *parser) {
    if (!at_prefix(parser)) {
        return parse_primary(parser);
    }
    sn_parser_enter(parser);
    SnNode *node = sn_parser_take(parser, SN_NODE_UNARY);
    sn_parser_add(parser, node, parse_exponent(parser));
    sn_parser_leave(parser);
    return node;
}

/* Moves past a binary operator, unless it is the start of one that only Octave has. */
static SnNode *take_operator(SnParser *parser, SnNodeKind kind) {
    SnLexer *lexer = &parser->lexer;
    const SnToken *token = &lexer->token;
    const char *spelling = sn_tokens[token->kind].spelling;
    const char *after = lexer->next;
    if (*after == '=' && sn_tokens[token->kind].precedence != SN_PRECEDENCE_COMPARISON) {
        sn_lexer_fail(lexer, token, "'%s=' is Octave syntax. Write 'x = x %s y'.", spelling,
                      spelling);
    } else if (*after == '*' && after[-1] == '*') {
        sn_lexer_fail(lexer, token, "'%s*' is Octave syntax. Write '%s'.", spelling,
                      token->kind == SN_TOKEN_TIMES ? ".^" : "^");
    } else if (at_sign(parser) && *after == *spelling &&
               (!after[1] || ends_item(after[1 + strspn(after + 1, " ")]))) {
        sn_lexer_fail(lexer, token, "'%s%s' is Octave syntax. Write 'x = x %s 1'.", spelling,
                      spelling, spelling);
    }
    return sn_parser_take(parser, kind);
}

static void reject_subscripts(SnParser *parser, const SnNode *value) {
    bool may_be_product = sn_parser_at(parser, SN_TOKEN_OPEN_PAREN) &&
                          (value->kind == SN_NODE_NUMBER || value->kind == SN_NODE_GROUP);
    sn_lexer_fail(&parser->lexer, &parser->lexer.token,
                  "%sIndexing the result of an expression is Octave syntax. Assign the "
                  "result to a variable first.",
                  may_be_product ? "Is a '*' missing? " : "");
}

static SnNode *parse_power(SnParser *parser) {
    SnNode *left = parse_primary(parser);
    for (;;) {
        SnTokenKind kind = parser->lexer.token.kind;
        if (kind == SN_TOKEN_TRANSPOSE || kind == SN_TOKEN_CTRANSPOSE) {
            left = sn_parser_add(parser, sn_parser_take(parser, SN_NODE_UNARY), left);
        } else if (sn_tokens[kind].precedence == SN_PRECEDENCE_POWER) {
            left = sn_parser_add(parser, take_operator(parser, SN_NODE_BINARY), left);
            sn_parser_add(parser, left, parse_exponent(parser));
        } else if (at_subscripts(parser) && !parser->lexer.token.after_space) {
            reject_subscripts(parser, left);
        } else {
            return left;
        }
    }
}

static SnNode *parse_unary(SnParser *parser) {
    sn_parser_enter(parser);
    SnNode *node = NULL;
    if (at_prefix(parser)) {
        node = sn_parser_take(parser, SN_NODE_UNARY);
        sn_parser_add(parser, node, parse_unary(parser));
    } else {
        node = parse_power(parser);
    }
    sn_parser_leave(parser);
    return node;
}

/* `[a -b]` has two elements, and `[a - b]` has one. */
static SnPrecedence current_precedence(const SnParser *parser) {
    const char *after = parser->lexer.next;
    bool spaced = *after == ' ' || *after == '\t' || strncmp(after, "...", 3) == 0;
    if (at_sign(parser) && at_gap(parser) && !spaced) {
        return SN_PRECEDENCE_NONE;
    }
    return sn_tokens[parser->lexer.token.kind].precedence;
}

static SnNode *parse_binary(SnParser *parser, SnPrecedence lowest) {
    SnNode *left = parse_unary(parser);
    for (SnPrecedence level; (level = current_precedence(parser)) >= lowest;) {
        bool range = level == SN_PRECEDENCE_RANGE;
        SnNode *node = take_operator(parser, range ? SN_NODE_RANGE : SN_NODE_BINARY);
        sn_parser_add(parser, node, left);
        sn_parser_add(parser, node, parse_binary(parser, level + 1));
        if (range && sn_parser_accept(parser, SN_TOKEN_COLON)) {
            sn_parser_add(parser, node, parse_binary(parser, level + 1));
        }
        left = node;
    }
    return left;
}

SnNode *sn_parse_expression(SnParser *parser) {
    return parse_binary(parser, SN_PRECEDENCE_OR_ELSE);
}
