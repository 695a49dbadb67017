#include "syntax/parser.h"

#include "base/map.h"

#include <string.h>

enum {
    /* Generated code has sums of thousands of terms, and each term adds a level. */
    MAX_HEIGHT = 5000
};

bool sn_parser_at_word(const SnParser *parser, const char *word) {
    const SnToken *token = &parser->lexer.token;
    return token->kind == SN_TOKEN_NAME && token->length == strlen(word) &&
           memcmp(token->start, word, token->length) == 0;
}

bool sn_parser_at_separator(const SnParser *parser) {
    return sn_parser_at(parser, SN_TOKEN_NEWLINE) || sn_parser_at(parser, SN_TOKEN_SEMICOLON) ||
           sn_parser_at(parser, SN_TOKEN_COMMA);
}

bool sn_parser_accept(SnParser *parser, SnTokenKind kind) {
    bool found = sn_parser_at(parser, kind);
    if (found) {
        sn_lexer_advance(&parser->lexer);
    }
    return found;
}

void sn_parser_skip_separators(SnParser *parser) {
    while (sn_parser_at_separator(parser)) {
        sn_lexer_advance(&parser->lexer);
    }
}

/* Slips that are known by the text of the unexpected token, and the character just before it. The
 * first that fits counts. */
static const struct {
    char before; /* 0 for any */
    const char *text;
    const char *advice;
} slips[] = {
    {0, "=<", " Write '<='."},
    {0, "=>", " Write '>='."},
    {0, "=", " To compare, write '=='."},
    {'<', ">", " Write '~='."},
    {0, ">>", " Leave out the prompt."},
    {0, "//", " Start a comment with '%'."},
    {'/', "/", " Start a comment with '%'."},
    {0, "[", " To index, write x(k)."},
};

static const char *advice_for(const SnLexer *lexer) {
    const char *start = lexer->token.start;
    bool follows_text = start > lexer->line_start;
    if (lexer->token.kind == SN_TOKEN_NAME && follows_text && start[-1] == '\'') {
        return " Inside text, write a quote twice.";
    }
    for (size_t i = 0; i < SN_COUNT_OF(slips); i++) {
        if (strncmp(start, slips[i].text, strlen(slips[i].text)) == 0 &&
            (!slips[i].before || (follows_text && start[-1] == slips[i].before))) {
            return slips[i].advice;
        }
    }
    return "";
}

void sn_parser_reject(SnParser *parser, const char *wanted) {
    SnLexer *lexer = &parser->lexer;
    const SnToken *token = &lexer->token;
    if (token->kind == SN_TOKEN_BANG) {
        bool compares = *lexer->next == '=';
        sn_lexer_fail(lexer, token, "'%s' is Octave syntax. Write '%s'.", compares ? "!=" : "!",
                      compares ? "~=" : "~");
    } else if (token->kind == SN_TOKEN_EOF || token->kind == SN_TOKEN_NEWLINE) {
        sn_lexer_fail(lexer, token, "Expected %s, but found %s.", wanted,
                      sn_tokens[token->kind].spelling);
    } else {
        sn_lexer_fail(lexer, token, "Expected %s, but found '%.*s'.%s", wanted, (int)token->length,
                      token->start, advice_for(lexer));
    }
}

void sn_parser_expect(SnParser *parser, SnTokenKind kind) {
    if (!sn_parser_accept(parser, kind)) {
        char wanted[sizeof "'persistent'"];
        snprintf(wanted, sizeof wanted, "'%s'", sn_tokens[kind].spelling);
        sn_parser_reject(parser, wanted);
    }
}

void sn_parser_fail_at(SnParser *parser, const SnNode *node, const char *message) {
    SnToken at = {.line = node->line, .column = node->column};
    sn_lexer_fail(&parser->lexer, &at, "%s", message);
}

static bool has_else_if(const SnNode *node) {
    const SnNode *otherwise = node->kind == SN_NODE_IF && node->count % 2 == 1 ? node->last : NULL;
    const SnNode *first = otherwise ? otherwise->first : NULL;
    return first && first->kind == SN_NODE_IF && first->line == otherwise->line;
}

void sn_parser_expect_end(SnParser *parser, const SnNode *opener) {
    if (sn_parser_at(parser, SN_TOKEN_EOF) || sn_parser_at(parser, SN_TOKEN_FUNCTION)) {
        sn_parser_fail_at(parser, opener,
                          has_else_if(opener) ? "This block has no matching 'end'. Its 'else if' "
                                                "opens another block: write 'elseif'."
                                              : "This block has no matching 'end'.");
    }
    sn_parser_expect(parser, SN_TOKEN_END);
}

void sn_parser_enter(SnParser *parser) {
    if (++parser->depth > 2 * SN_MAX_NESTING) {
        sn_lexer_fail(&parser->lexer, &parser->lexer.token, "The code nests too deeply.");
    }
}

void sn_parser_leave(SnParser *parser) {
    parser->depth--;
}

void *sn_parser_alloc(SnParser *parser, size_t bytes) {
    void *memory = sn_arena_alloc(parser->lexer.cx, parser->arena, 1, bytes);
    if (!memory) {
        sn_lexer_stop(&parser->lexer, SN_ERROR_MEMORY);
    }
    return memory;
}

const char *sn_parser_copy(SnParser *parser, const char *text, size_t length) {
    char *copy = sn_parser_alloc(parser, length + 1);
    return copy ? memcpy(copy, text, length) : "";
}

SnNode *sn_parser_node(SnParser *parser, SnNodeKind kind) {
    SnNode *node = sn_parser_alloc(parser, sizeof *node);
    node = node ? node : parser->spare;
    const SnToken *token = &parser->lexer.token;
    *node = (SnNode){kind, token->kind, token->line, token->column, .text = ""};
    return node;
}

SnNode *sn_parser_take(SnParser *parser, SnNodeKind kind) {
    SnNode *node = sn_parser_node(parser, kind);
    sn_lexer_advance(&parser->lexer);
    return node;
}

SnNode *sn_parser_name(SnParser *parser, SnNodeKind kind) {
    const SnToken *token = &parser->lexer.token;
    if (token->kind != SN_TOKEN_NAME) {
        sn_parser_reject(parser, "a name");
        return sn_parser_node(parser, kind);
    }
    const char *text = sn_parser_copy(parser, token->start, token->length);
    SnNode *node = sn_parser_take(parser, kind);
    node->text = text;
    return node;
}

SnNode *sn_parser_dotted_name(SnParser *parser, SnNodeKind kind) {
    SnLexer *lexer = &parser->lexer;
    while (lexer->token.kind == SN_TOKEN_NAME && *lexer->next == '.' &&
           sn_name_length(lexer->next + 1) > 0) {
        size_t part = 1 + sn_name_length(lexer->next + 1);
        lexer->next += part;
        lexer->token.length += part;
    }
    return sn_parser_name(parser, kind);
}

SnNode *sn_parser_add(SnParser *parser, SnNode *parent, SnNode *child) {
    if (child->height >= MAX_HEIGHT) {
        sn_parser_fail_at(parser, child, "This expression is too long. Split it into statements.");
    }
    if (parser->lexer.status != SN_OK) {
        return parent;
    }
    *(parent->last ? &parent->last->next : &parent->first) = child;
    parent->last = child;
    parent->count++;
    parent->height = (int16_t)SN_MAX(parent->height, child->height + 1);
    return parent;
}

static SnNode *parse_local_function(SnParser *parser, SnMap *names) {
    SnNode *function = sn_parse_function(parser);
    size_t known = names->count;
    if (parser->lexer.status == SN_OK &&
        !sn_map_entry(parser->lexer.cx, names, function->text, strlen(function->text))) {
        sn_lexer_stop(&parser->lexer, SN_ERROR_MEMORY);
    } else if (names->count == known) {
        sn_parser_fail_at(parser, function, "This file already has a function of this name.");
    }
    return function;
}

static SnNode *parse_file(SnParser *parser) {
    SnNode *file = sn_parser_node(parser, SN_NODE_BLOCK);
    sn_parser_skip_separators(parser);
    if (sn_parser_at(parser, SN_TOKEN_CLASSDEF)) {
        parser->functions_end = true;
        sn_parser_add(parser, file, sn_parse_class(parser));
        sn_parser_skip_separators(parser);
    }
    SnMap function_names = {0};
    while (!sn_parser_at(parser, SN_TOKEN_EOF) && !parser->saw_function_end) {
        bool defines = sn_parser_at(parser, SN_TOKEN_FUNCTION);
        sn_parser_add(parser, file,
                      defines ? parse_local_function(parser, &function_names)
                              : sn_parse_statement(parser));
        sn_parser_skip_separators(parser);
    }
    sn_map_free(&function_names);
    return file;
}

/* Either all of a file's functions close with `end` or none does, and only the first such `end`
 * tells which. */
static const SnNode *parse_source(SnParser *parser, SnContext *cx, const SnSourceText *source) {
    parser->spare = sn_arena_alloc(cx, parser->arena, 1, sizeof *parser->spare);
    if (!parser->spare) {
        return NULL;
    }
    sn_lexer_start(&parser->lexer, cx, source);
    const SnNode *file = parse_file(parser);
    if (parser->saw_function_end) {
        *parser = (SnParser){.arena = parser->arena, .spare = parser->spare, .functions_end = true};
        sn_lexer_start(&parser->lexer, cx, source);
        file = parse_file(parser);
    }
    return parser->lexer.status == SN_OK ? file : NULL;
}

const SnNode *sn_parse(SnContext *cx, SnArena *arena, const SnSourceText *source) {
    return parse_source(&(SnParser){.arena = arena}, cx, source);
}

bool sn_parse_runs_out(SnContext *cx, const char *text) {
    SnArena arena = {0};
    SnParser parser = {.arena = &arena, .functions_end = true};
    parse_source(&parser, cx, &(SnSourceText){"", text});
    sn_arena_free(&arena);
    return parser.lexer.ran_out;
}
