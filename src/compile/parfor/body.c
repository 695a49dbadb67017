/* Rewrites the body of a loop to work on parts of slices and on accumulators. */
#include "compile/parfor/lowering.h"

static bool is_associative_function(const SnLowering *lowering, const char *name) {
    static const char *const names[] = {"min", "max",    "plus",  "times",  "and",   "or",
                                        "xor", "bitand", "bitor", "bitxor", "union", "intersect"};
    for (size_t i = 0; i < SN_COUNT_OF(names); i++) {
        if (strcmp(name, names[i]) == 0) {
            return !sn_compiler_name(lowering->parfor.compiler, name)->is_assigned;
        }
    }
    return false;
}

SnAccumulatorStart sn_join_start(const SnLowering *lowering, SnJoin join) {
    if (join.kind == SN_JOIN_FUNCTION) {
        return is_associative_function(lowering, join.function) ? SN_START_UNSET : SN_START_LIST;
    }
    if (join.kind != SN_JOIN_OPERATOR) {
        return SN_START_EMPTY;
    }
    SnPrecedence precedence = sn_tokens[join.token].precedence;
    return precedence == SN_PRECEDENCE_SUM       ? SN_START_ZERO
           : precedence == SN_PRECEDENCE_PRODUCT ? SN_START_ONE
                                                 : SN_START_UNSET;
}

SnJoin sn_join_among_terms(const SnLowering *lowering, SnJoin join) {
    if (sn_join_start(lowering, join) == SN_START_LIST) {
        return (SnJoin){.kind = SN_JOIN_BESIDE};
    }
    join.token = join.token == SN_TOKEN_MINUS ? SN_TOKEN_PLUS : join.token;
    return join;
}

SnNode *sn_lower_join(SnLowering *lowering, SnJoin join, SnNode *total, SnNode *term) {
    SnNode *left = join.is_prefix ? term : total;
    SnNode *right = join.is_prefix ? total : term;
    switch (join.kind) {
    case SN_JOIN_BESIDE:
        return NODE(MATRIX, NODE(LIST, left, right));
    case SN_JOIN_BELOW:
        return NODE(MATRIX, NODE(LIST, left), NODE(LIST, right));
    case SN_JOIN_FUNCTION:
        return NODE(ACCESS, NAME(join.function), NODE(PARENS, left, right));
    default:
        return sn_node_with_token(NODE(BINARY, left, right), join.token);
    }
}

static SnNode *term_value(SnLowering *lowering, SnTerm term) {
    SnNode *value = sn_lower_rewrite(lowering, term.node);
    if (sn_join_start(lowering, term.join) == SN_START_LIST) {
        return NODE(CELL, NODE(LIST, value));
    }
    if (term.join.kind == SN_JOIN_BELOW) {
        return NODE(MATRIX, value);
    }
    bool is_list = term.join.kind == SN_JOIN_BESIDE && sn_node_may_be_list(term.node);
    return is_list ? NODE(MATRIX, NODE(LIST, value)) : value;
}

/* if begun, total = total + term; else, total = term; begun = 1; end */
static SnNode *accumulation(SnLowering *lowering, const SnParforVariable *variable, SnTerm term) {
    size_t join = 0;
    while (!sn_joins_are_same(variable->joins.items[join], term.join)) {
        join++;
    }
    SnNode *sum =
        sn_lower_join(lowering, sn_join_among_terms(lowering, term.join),
                      sn_lower_total(lowering, variable, join), term_value(lowering, term));
    SnNode *go_on = NODE(BLOCK, NODE(ASSIGN, sn_lower_total(lowering, variable, join), sum));
    SnNode *begin = NODE(
        BLOCK, NODE(ASSIGN, sn_lower_total(lowering, variable, join), term_value(lowering, term)),
        NODE(ASSIGN, sn_lower_has_begun(lowering, variable, join), sn_lower_number(lowering, 1)));
    return NODE(IF, sn_lower_has_begun(lowering, variable, join), go_on, begin);
}

static const SnParforVariable *variable_named(const SnLowering *lowering, const SnNode *name) {
    static const SnParforVariable none = {.role = SN_PARFOR_BROADCAST};
    const SnParforVariable *variable =
        name->kind == SN_NODE_NAME ? sn_parfor_variable(&lowering->parfor, name->text) : NULL;
    return variable ? variable : &none;
}

static void append_statement(SnLowering *lowering, SnNode *block, const SnNode *statement) {
    bool assigns = statement->kind == SN_NODE_ASSIGN;
    const SnParforVariable *variable = variable_named(lowering, assigns ? statement->first : block);
    if (variable->role != SN_PARFOR_REDUCTION) {
        sn_node_append(block, sn_lower_rewrite(lowering, statement));
        return;
    }
    SnTerms terms = {0};
    sn_parfor_match_reduction(lowering->parfor.compiler, statement, &terms);
    lowering->place = statement;
    for (size_t i = 0; i < terms.count; i++) {
        sn_node_append(block, accumulation(lowering, variable, terms.items[i]));
    }
    free(terms.items);
}

/* A worker holds only its part of a sliced variable, so the subscript moves by an offset. */
static SnNode *rewrite_slice(SnLowering *lowering, const SnNode *step,
                             const SnParforVariable *variable) {
    SnNode *copy = sn_lower_stem(lowering, step);
    SN_EACH_CHILD(subscript, step) {
        SnNode *own = sn_lower_rewrite(lowering, subscript);
        if (copy->count == variable->slicing.position) {
            lowering->place = subscript;
            own = sn_node_with_token(NODE(BINARY, own, sn_lower_offset(lowering, variable)),
                                     SN_TOKEN_MINUS);
        }
        sn_node_append(copy, own);
    }
    return copy;
}

SnNode *sn_lower_rewrite(SnLowering *lowering, const SnNode *node) {
    if (node->kind == SN_NODE_LAMBDA) {
        return sn_lower_copy(lowering, node, NULL);
    }
    SnNode *copy = sn_lower_stem(lowering, node);
    if (node->kind == SN_NODE_FOR) {
        copy->token = SN_TOKEN_FOR; /* only the outermost loop is spread */
    }
    bool is_slice =
        node->kind == SN_NODE_ACCESS && sn_parfor_is_sliced(variable_named(lowering, node->first));
    SN_EACH_CHILD(child, node) {
        if (node->kind == SN_NODE_BLOCK) {
            append_statement(lowering, copy, child);
        } else if (is_slice && child == node->first->next) {
            sn_node_append(copy,
                           rewrite_slice(lowering, child, variable_named(lowering, node->first)));
        } else {
            sn_node_append(copy, sn_lower_rewrite(lowering, child));
        }
    }
    return copy;
}
