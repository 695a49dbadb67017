/* Gives each variable of a `parfor` loop its role. One that has none could carry a value from trip
 * to trip, so the loop is refused. */
#include "compile/parfor/parfor.h"

SnParforVariable *sn_parfor_variable(const SnParfor *parfor, const char *name) {
    for (size_t i = 0; i < parfor->variables.count; i++) {
        if (strcmp(parfor->variables.items[i].name, name) == 0) {
            return &parfor->variables.items[i];
        }
    }
    return NULL;
}

static const char *counter_of(const SnParfor *parfor) {
    return parfor->loop->first->text;
}

static void gather(SnParfor *parfor, const SnNode *node) {
    if (node->kind == SN_NODE_NAME && !sn_node_is_name(node, counter_of(parfor)) &&
        !sn_parfor_variable(parfor, node->text)) {
        SnParforVariable variable = {
            node->text, .is_assigned = sn_find_target(parfor->body, node->text, false) != NULL};
        sn_compiler_check(parfor->compiler,
                          SN_LIST_PUSH(parfor->compiler->cx, &parfor->variables, variable));
    }
    SN_EACH_CHILD(child, node) {
        gather(parfor, child);
    }
}

/* Arithmetic on numbers and on variables that the loop leaves alone. */
static bool is_constant(const SnParfor *parfor, const SnNode *node) {
    switch (node->kind) {
    case SN_NODE_NUMBER:
        return true;
    case SN_NODE_NAME: {
        const SnParforVariable *variable = sn_parfor_variable(parfor, node->text);
        return variable && !variable->is_assigned;
    }
    case SN_NODE_GROUP:
    case SN_NODE_UNARY:
    case SN_NODE_BINARY:
        return is_constant(parfor, node->first) && is_constant(parfor, node->last);
    default:
        return false;
    }
}

/* The loop's variable, plus or minus constants. */
static bool follows_loop(const SnParfor *parfor, const SnNode *node) {
    if (node->kind == SN_NODE_GROUP) {
        return follows_loop(parfor, node->first);
    }
    bool adds = node->token == SN_TOKEN_PLUS;
    if (node->kind != SN_NODE_BINARY || !(adds || node->token == SN_TOKEN_MINUS)) {
        return sn_node_is_name(node, counter_of(parfor));
    }
    return (follows_loop(parfor, node->first) && is_constant(parfor, node->last)) ||
           (adds && is_constant(parfor, node->first) && follows_loop(parfor, node->last));
}

/* It has no subscript unless the step after the name makes a slice. */
static SnSlicing slicing_of(const SnParfor *parfor, const SnNode *access) {
    const SnNode *step = access->first->next;
    SnSlicing slicing = {.count = step->count};
    if (step->kind != SN_NODE_PARENS && step->kind != SN_NODE_BRACES) {
        return slicing;
    }
    int32_t position = 0;
    SN_EACH_CHILD(subscript, step) {
        bool is_list = subscript->kind == SN_NODE_ACCESS &&
                       subscript->last->kind == SN_NODE_BRACES &&
                       sn_node_find(subscript->last, SN_NODE_COLON);
        if (is_list || subscript->kind == SN_NODE_NAMED_ARGUMENT) {
            return (SnSlicing){0};
        }
        if (!slicing.subscript && follows_loop(parfor, subscript)) {
            slicing = (SnSlicing){subscript, position, step->count};
        }
        position++;
    }
    return slicing;
}

static bool are_same_expression(const SnNode *a, const SnNode *b) {
    return a->kind == b->kind && a->token == b->token && strcmp(a->text, b->text) == 0 &&
           (!a->first ||
            (are_same_expression(a->first, b->first) && are_same_expression(a->last, b->last)));
}

/* Whether a use makes the same slice as those before it. */
static bool keeps_slicing(const SnParfor *parfor, const SnNode *access, SnSlicing *slicing) {
    SnSlicing own = slicing_of(parfor, access);
    if (!slicing->subscript) {
        *slicing = own;
    }
    return own.subscript && own.position == slicing->position && own.count == slicing->count &&
           are_same_expression(own.subscript, slicing->subscript);
}

static bool deletes_from(const SnNode *node, const char *name) {
    return node->kind == SN_NODE_ASSIGN && node->first->kind == SN_NODE_ACCESS &&
           node->first->count == 2 && node->first->last->kind == SN_NODE_PARENS &&
           sn_node_is_name(node->first->first, name) && node->last->count == 0 &&
           (node->last->kind == SN_NODE_MATRIX ||
            (node->last->kind == SN_NODE_CHARS && !*node->last->text));
}

/* The first use that reaches beyond the trip's own slice, or NULL. */
static const SnNode *find_unsliced(const SnParfor *parfor, const SnNode *node,
                                   SnParforVariable *variable) {
    const SnNode *child = node->first;
    if (node->kind == SN_NODE_LAMBDA || node->kind == SN_NODE_NAME ||
        deletes_from(node, variable->name)) {
        return sn_find_mention(node, variable->name);
    }
    if (node->kind == SN_NODE_ACCESS && sn_node_is_name(child, variable->name)) {
        if (!keeps_slicing(parfor, node, &variable->slicing)) {
            return child;
        }
        child = child->next;
    }
    const SnNode *found = NULL;
    for (; child && !found; child = child->next) {
        found = find_unsliced(parfor, child, variable);
    }
    return found;
}

/* Gathers the terms that join a variable, and gives its first use of any other kind, or NULL. */
static const SnNode *find_unreduced(const SnParfor *parfor, const SnNode *node, const char *name,
                                    SnTerms *terms) {
    if (node->kind == SN_NODE_ASSIGN && sn_node_is_name(node->first, name) &&
        sn_parfor_match_reduction(parfor->compiler, node, terms)) {
        return NULL;
    }
    if (node->kind == SN_NODE_LAMBDA || node->kind == SN_NODE_NAME) {
        return sn_find_mention(node, name);
    }
    const SnNode *found = NULL;
    for (const SnNode *child = node->first; child && !found; child = child->next) {
        found = find_unreduced(parfor, child, name, terms);
    }
    return found;
}

static void add_join(const SnParfor *parfor, SnParforVariable *variable, SnTerm term) {
    SnCompiler *compiler = parfor->compiler;
    const SnParforVariable *function =
        term.join.function ? sn_parfor_variable(parfor, term.join.function) : NULL;
    bool is_new = true;
    bool agrees = !term.join.function || (function && !function->is_assigned);
    for (size_t i = 0; i < variable->joins.count; i++) {
        is_new = is_new && !sn_joins_are_same(variable->joins.items[i], term.join);
        agrees = agrees && sn_joins_agree(variable->joins.items[i], term.join);
    }
    if (!agrees) {
        sn_compiler_fail(compiler, term.node,
                         "'%s' makes each trip of this parfor loop depend on the one before. A "
                         "reduction must always use the same operation.",
                         variable->name);
    } else if (is_new) {
        sn_compiler_check(compiler, SN_LIST_PUSH(compiler->cx, &variable->joins, term.join));
    }
}

static void classify_whole(SnParfor *parfor, SnParforVariable *variable) {
    SnTerms terms = {0};
    bool is_reduction = !find_unreduced(parfor, parfor->body, variable->name, &terms);
    for (size_t i = 0; is_reduction && i < terms.count; i++) {
        add_join(parfor, variable, terms.items[i]);
    }
    free(terms.items);
    variable->role = is_reduction ? SN_PARFOR_REDUCTION : SN_PARFOR_TEMPORARY;
    const SnNode *read =
        is_reduction ? NULL
                     : sn_find_early_read(parfor->body, variable->name, &parfor->isolates_trips);
    if (read) {
        sn_compiler_fail(parfor->compiler, read,
                         "'%s' makes each trip of this parfor loop depend on the one before: it is "
                         "used before the trip sets it. Set it first, or use a for loop.",
                         variable->name);
    }
}

static void classify(SnParfor *parfor, SnParforVariable *variable) {
    const char *name = variable->name;
    if (sn_find_target(parfor->body, name, true)) {
        classify_whole(parfor, variable);
        return;
    }
    const SnNode *unsliced = find_unsliced(parfor, parfor->body, variable);
    if (variable->is_assigned && unsliced) {
        sn_compiler_fail(parfor->compiler, unsliced,
                         "The trips of this parfor loop may depend on each other through '%s'. "
                         "Every use of it must index the same slice, such as %s(%s) or %s(%s, :).",
                         name, name, counter_of(parfor), name, counter_of(parfor));
    } else if (variable->is_assigned) {
        variable->role = SN_PARFOR_SLICED_OUTPUT;
    } else if (!unsliced && variable->slicing.subscript &&
               sn_compiler_name(parfor->compiler, name)->is_assigned) {
        variable->role = SN_PARFOR_SLICED_INPUT;
    }
}

void sn_parfor_classify(SnParfor *parfor) {
    const SnNode *target = sn_find_target(parfor->body, counter_of(parfor), false);
    if (target) {
        sn_compiler_fail(parfor->compiler, target,
                         "A parfor loop cannot assign to its own variable '%s'.",
                         counter_of(parfor));
    }
    gather(parfor, parfor->body);
    for (size_t i = 0; i < parfor->variables.count; i++) {
        classify(parfor, &parfor->variables.items[i]);
    }
}
