/* The syntax tree. Every node has the same shape, so that one walk serves all kinds. */
#ifndef SN_SYNTAX_TREE_H
#define SN_SYNTAX_TREE_H

#include "base/memory.h"
#include "syntax/source.h"
#include "syntax/token.h"

/* Each comment gives what the node holds: its `text` in quotes, then its children. */
typedef enum SnNodeKind {
    SN_NODE_LIST, /* any number of nodes */

    SN_NODE_NUMBER,         /* "spelling", with `number` */
    SN_NODE_CHARS,          /* "contents" */
    SN_NODE_STRING,         /* "contents" */
    SN_NODE_NAME,           /* "name", or "method@dotted.superclass" */
    SN_NODE_COLON,          /* a whole dimension */
    SN_NODE_END,            /* the last subscript */
    SN_NODE_TILDE,          /* an input or output that is ignored */
    SN_NODE_GROUP,          /* the expression in parentheses */
    SN_NODE_UNARY,          /* operand; `token` is the operator, a transpose too */
    SN_NODE_BINARY,         /* left, right; `token` is the operator */
    SN_NODE_RANGE,          /* first, [step], last */
    SN_NODE_MATRIX,         /* a LIST for each row */
    SN_NODE_CELL,           /* likewise */
    SN_NODE_HANDLE,         /* "dotted.name" */
    SN_NODE_LAMBDA,         /* LIST of inputs, body; for `parfor`, "name", inputs, outputs, BLOCK */
    SN_NODE_METACLASS,      /* "dotted.name" */
    SN_NODE_NAMED_ARGUMENT, /* "name", value */
    SN_NODE_ACCESS,         /* a NAME, then one or more of the next four */
    SN_NODE_PARENS,         /* arguments */
    SN_NODE_BRACES,         /* arguments */
    SN_NODE_FIELD,          /* "name" */
    SN_NODE_DYNAMIC_FIELD,  /* the expression that gives the name */

    SN_NODE_BLOCK,      /* statements */
    SN_NODE_EXPRESSION, /* expression. A command is the call that it stands for. */
    SN_NODE_ASSIGN,     /* target, value. The target of `[a, b] = ...` is a LIST. */
    SN_NODE_SHELL,      /* "command line" */
    SN_NODE_IF,         /* condition and BLOCK, repeated; [BLOCK] */
    SN_NODE_SWITCH,     /* subject; label and BLOCK, repeated; [BLOCK] */
    SN_NODE_WHILE,      /* condition, BLOCK */
    SN_NODE_FOR,        /* NAME, values, BLOCK, [workers]; `token` tells parfor */
    SN_NODE_SPMD,       /* PARENS, BLOCK */
    SN_NODE_TRY,        /* BLOCK, BLOCK, [NAME] */
    SN_NODE_JUMP,       /* `token` is break, continue or return */
    SN_NODE_DECLARE,    /* NAMEs; `token` is global or persistent */

    SN_NODE_FUNCTION,    /* "name", then the parts that SnFunctionPart lists */
    SN_NODE_CLASS,       /* "name", LIST of attributes, LIST of superclass NAMEs, SECTIONs */
    SN_NODE_SECTION,     /* "properties", "arguments" and so on; LIST of attributes, members */
    SN_NODE_DECLARATION, /* "dotted.name"; any of PARENS (size or enumeration arguments), NAME
                          * (class), METACLASS, CELL (validators), NAMED_ARGUMENT (default) */
} SnNodeKind;

typedef enum SnFunctionPart {
    SN_FUNCTION_OUTPUTS,    /* LIST */
    SN_FUNCTION_INPUTS,     /* LIST */
    SN_FUNCTION_VALIDATION, /* LIST of `arguments` SECTIONs; this and the rest are absent from a
                             * method that is only declared */
    SN_FUNCTION_BODY,       /* BLOCK, with any nested FUNCTIONs among its statements */
} SnFunctionPart;

typedef struct SnNumeral {
    double value;
    uint64_t bits;        /* of a hexadecimal or binary literal */
    uint8_t integer_size; /* its size in bytes, or 0 for a double */
    bool is_signed;
    bool is_imaginary;
} SnNumeral;

typedef struct SnNode SnNode;

struct SnNode {
    SnNodeKind kind;
    SnTokenKind token;
    int32_t line;
    int32_t column;
    int32_t count;  /* of children */
    int16_t height; /* bounded, so that walks may recurse */
    bool prints;    /* a statement without a semicolon */
    bool is_command;
    const char *text; /* UTF-8 */
    const SnNumeral *number;
    SnNode *first;
    SnNode *last;
    SnNode *next;
};

#define SN_EACH_CHILD(child, node) \
    for (const SnNode *(child) = (node)->first; (child) != NULL; (child) = (child)->next)

/* NULL if the node has too few children. */
static inline const SnNode *sn_node_child(const SnNode *node, int index) {
    const SnNode *child = node->first;
    for (; child && index > 0; index--) {
        child = child->next;
    }
    return child;
}

/* The first child of a kind, or NULL. */
static inline const SnNode *sn_node_find(const SnNode *node, SnNodeKind kind) {
    const SnNode *child = node->first;
    while (child && child->kind != kind) {
        child = child->next;
    }
    return child;
}

static inline bool sn_node_is_parfor_body(const SnNode *node) {
    return node->kind == SN_NODE_LAMBDA && node->last->kind == SN_NODE_BLOCK;
}

/* A BLOCK of statements, FUNCTIONs and at most one CLASS. The arena owns it. */
const SnNode *sn_parse(SnContext *cx, SnArena *arena, const SnSourceText *source);

/* Whether the text, which ends with a line feed, is only the start of some code. It may leave an
 * error in the context. */
bool sn_parse_runs_out(SnContext *cx, const char *text);

/* Appends an expression as func2str spells it. */
void sn_unparse(const SnNode *node, SnText *out);

#endif
