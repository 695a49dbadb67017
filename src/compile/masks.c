/* Finds the work on selections in `x(m) = f(y(m), z(m))`, for vm/masked.c. */
#include "compile/compiler.h"

#include <string.h>

enum {
    LONGEST_STATEMENT = 256 /* in instructions, as each mark takes a search */
};

typedef struct Marking {
    SnCompiler *compiler;
    const SnNode *subscripts; /* of the target */
    size_t first;             /* the statement's first instruction */
} Marking;

static bool is_spelt_alike(const SnNode *a, const SnNode *b) {
    if (a->kind != b->kind || a->token != b->token || a->count != b->count ||
        strcmp(a->text ? a->text : "", b->text ? b->text : "") != 0) {
        return false;
    }
    const SnNode *other = b->first;
    SN_EACH_CHILD(child, a) {
        if (!is_spelt_alike(child, other)) {
            return false;
        }
        other = other->next;
    }
    return true;
}

/* The parentheses of `x(m, :)` or `s.a.b(m)`, or NULL. */
static const SnNode *subscripts_of(const SnNode *node) {
    if (node->kind != SN_NODE_ACCESS) {
        return NULL;
    }
    const SnNode *step = node->first->next;
    while (step != node->last && step->kind == SN_NODE_FIELD) {
        step = step->next;
    }
    bool are_plain = step == node->last && step->kind == SN_NODE_PARENS &&
                     !sn_node_find(step, SN_NODE_NAMED_ARGUMENT);
    return are_plain ? step : NULL;
}

static bool may_share_mask(const SnNode *subscripts, const SnNode *others) {
    SN_EACH_CHILD(subscript, subscripts) {
        bool may_be_mask = subscript->kind != SN_NODE_COLON && subscript->kind != SN_NODE_NUMBER &&
                           subscript->kind != SN_NODE_RANGE;
        SN_EACH_CHILD(other, others) {
            if (may_be_mask && is_spelt_alike(subscript, other)) {
                return true;
            }
        }
    }
    return false;
}

/* The node whose children an element-wise operation or function would take, or NULL. */
static const SnNode *operands_of(const SnNode *node) {
    switch (node->kind) {
    case SN_NODE_GROUP:
    case SN_NODE_UNARY:
        return node;
    case SN_NODE_BINARY:
        return node->token == SN_TOKEN_AND_THEN || node->token == SN_TOKEN_OR_ELSE ? NULL : node;
    case SN_NODE_ACCESS: {
        const SnNode *arguments = node->last;
        bool is_call = node->count == 2 && arguments->kind == SN_NODE_PARENS &&
                       arguments->count <= 2 && !sn_node_find(arguments, SN_NODE_NAMED_ARGUMENT);
        return is_call && !sn_node_mentions_end(arguments) ? arguments : NULL;
    }
    default:
        return NULL;
    }
}

static void mark_instruction(const Marking *marking, const SnNode *node) {
    SnCompiler *compiler = marking->compiler;
    for (size_t i = marking->first; i < compiler->instructions.count; i++) {
        if (compiler->places.items[i].node == node) {
            compiler->instructions.items[i].flags |= SN_UNDER_MASK;
        }
    }
}

/* Tells whether the node's value may be a selection. */
static bool mark_work(const Marking *marking, const SnNode *node) {
    const SnNode *subscripts = subscripts_of(node);
    bool selects = subscripts && may_share_mask(subscripts, marking->subscripts);
    const SnNode *operands = selects ? NULL : operands_of(node);
    for (const SnNode *child = operands ? operands->first : NULL; child; child = child->next) {
        selects |= mark_work(marking, child);
    }
    if (selects) {
        mark_instruction(marking, node);
    }
    return selects;
}

void sn_compiler_mark_masked_work(SnCompiler *compiler, const SnNode *statement,
                                  const SnNode *target, size_t first) {
    Marking marking = {compiler, subscripts_of(target), first};
    bool is_short = compiler->instructions.count - first <= LONGEST_STATEMENT;
    if (compiler->status == SN_OK && marking.subscripts && is_short &&
        mark_work(&marking, statement->last)) {
        mark_instruction(&marking, statement);
    }
}
