/* Recognises the statements that add terms to a reduction variable. */
#include "compile/parfor/parfor.h"

typedef struct Match {
    SnCompiler *compiler;
    const char *name;
    SnTerms *terms;
} Match;

static bool add_term(const Match *match, SnJoin join, const SnNode *node) {
    if (sn_find_mention(node, match->name)) {
        return false;
    }
    SnStatus status = SN_LIST_PUSH(match->compiler->cx, match->terms, (SnTerm){join, node});
    sn_compiler_check(match->compiler, status);
    return status == SN_OK;
}

static bool is_reducing(SnTokenKind token) {
    static const SnTokenKind tokens[] = {SN_TOKEN_PLUS,     SN_TOKEN_MINUS,  SN_TOKEN_TIMES,
                                         SN_TOKEN_MTIMES,   SN_TOKEN_AND,    SN_TOKEN_OR,
                                         SN_TOKEN_AND_THEN, SN_TOKEN_OR_ELSE};
    for (size_t i = 0; i < SN_COUNT_OF(tokens); i++) {
        if (token == tokens[i]) {
            return true;
        }
    }
    return false;
}

static bool match_value(const Match *match, const SnNode *value);

/* One of two operands leads to the variable, and the other is a term. */
static bool match_pair(const Match *match, SnJoin join, const SnNode *left) {
    join.is_prefix = !sn_find_mention(left, match->name);
    if (join.is_prefix && join.token == SN_TOKEN_MINUS) {
        return false;
    }
    return match_value(match, join.is_prefix ? left->next : left) &&
           add_term(match, join, join.is_prefix ? left : left->next);
}

/* The variable is the first or last of the parts, which are a row's items or a matrix's rows. */
static bool match_parts(const Match *match, SnJoinKind kind, const SnNode *parts) {
    SnJoin join = {kind, .is_prefix = !sn_find_mention(parts->first, match->name)};
    const SnNode *end = join.is_prefix ? parts->last : parts->first;
    if (!sn_node_is_name(kind == SN_JOIN_BELOW && end->count == 1 ? end->first : end,
                         match->name)) {
        return false;
    }
    for (int32_t i = 1; i < parts->count; i++) {
        int32_t position = join.is_prefix ? parts->count - 1 - i : i;
        if (!add_term(match, join, sn_node_child(parts, position))) {
            return false;
        }
    }
    return true;
}

static bool is_plain_argument(const SnNode *node) {
    return node->kind != SN_NODE_COLON && node->kind != SN_NODE_NAMED_ARGUMENT &&
           !(node->kind == SN_NODE_ACCESS && sn_node_find(node->last, SN_NODE_COLON) &&
             node->last->kind == SN_NODE_BRACES);
}

static bool match_call(const Match *match, const SnNode *call) {
    const SnNode *arguments = call->last;
    SnJoin join = {SN_JOIN_FUNCTION, .function = call->first->text};
    return call->count == 2 && arguments->kind == SN_NODE_PARENS && arguments->count == 2 &&
           !sn_node_is_name(call->first, match->name) && is_plain_argument(arguments->first) &&
           is_plain_argument(arguments->last) && match_pair(match, join, arguments->first);
}

static bool match_value(const Match *match, const SnNode *value) {
    switch (value->kind) {
    case SN_NODE_GROUP:
        return match_value(match, value->first);
    case SN_NODE_BINARY:
        return is_reducing(value->token) &&
               match_pair(match, (SnJoin){SN_JOIN_OPERATOR, .token = value->token}, value->first);
    case SN_NODE_MATRIX:
        if (value->count > 1) {
            return match_parts(match, SN_JOIN_BELOW, value);
        }
        return value->count == 1 && value->first->count > 1 &&
               match_parts(match, SN_JOIN_BESIDE, value->first);
    case SN_NODE_ACCESS:
        return match_call(match, value);
    default:
        return sn_node_is_name(value, match->name);
    }
}

bool sn_parfor_match_reduction(SnCompiler *compiler, const SnNode *statement, SnTerms *terms) {
    size_t before = terms->count;
    if (statement->kind == SN_NODE_ASSIGN && statement->first->kind == SN_NODE_NAME &&
        match_value(&(Match){compiler, statement->first->text, terms}, statement->last)) {
        return true;
    }
    terms->count = before;
    return false;
}

static SnTokenKind family_of(SnTokenKind token) {
    return token == SN_TOKEN_MINUS ? SN_TOKEN_PLUS : token;
}

bool sn_joins_agree(SnJoin a, SnJoin b) {
    if (a.kind == SN_JOIN_FUNCTION && b.kind == SN_JOIN_FUNCTION) {
        return strcmp(a.function, b.function) == 0 && a.is_prefix == b.is_prefix;
    }
    return a.kind == b.kind && family_of(a.token) == family_of(b.token);
}

bool sn_joins_are_same(SnJoin a, SnJoin b) {
    return sn_joins_agree(a, b) && a.token == b.token && a.is_prefix == b.is_prefix;
}
