/* Where the body of a loop reads and assigns one variable. */
#include "compile/parfor/parfor.h"

/* What is known of a variable at one point of a trip. */
typedef struct Assigned {
    bool surely;
    bool perhaps;
} Assigned;

typedef struct Search {
    const char *name;
    const SnNode *early_read;
    bool is_doubtful;
} Search;

const SnNode *sn_find_mention(const SnNode *node, const char *name) {
    if (node->kind == SN_NODE_LAMBDA && sn_find_mention(node->first, name)) {
        return NULL;
    }
    const SnNode *found = sn_node_is_name(node, name) ? node : NULL;
    for (const SnNode *child = node->first; child && !found; child = child->next) {
        found = sn_find_mention(child, name);
    }
    return found;
}

static const SnNode *find_among_targets(const SnNode *target, const char *name, bool only_whole) {
    if (target->kind != SN_NODE_LIST) {
        bool is_part = target->kind == SN_NODE_ACCESS && !only_whole;
        return sn_node_is_name(is_part ? target->first : target, name) ? target : NULL;
    }
    const SnNode *found = NULL;
    for (const SnNode *child = target->first; child && !found; child = child->next) {
        found = find_among_targets(child, name, only_whole);
    }
    return found;
}

const SnNode *sn_find_target(const SnNode *node, const char *name, bool only_whole) {
    const SnNode *found = NULL;
    if (node->kind == SN_NODE_ASSIGN || node->kind == SN_NODE_FOR) {
        found = find_among_targets(node->first, name, only_whole);
    } else if (node->kind == SN_NODE_TRY) {
        found = find_among_targets(node->last, name, only_whole);
    }
    for (const SnNode *child = node->first; child && !found; child = child->next) {
        found = sn_find_target(child, name, only_whole);
    }
    return found;
}

static void note_reads(Search *search, const SnNode *node, Assigned assigned) {
    const SnNode *read = assigned.surely ? NULL : sn_find_mention(node, search->name);
    if (read && !assigned.perhaps && !search->early_read) {
        search->early_read = read;
    }
    search->is_doubtful |= read != NULL;
}

/* Assigning to a part of a variable reads the rest of it. */
static Assigned pass_target(Search *search, const SnNode *target, Assigned assigned) {
    if (target->kind == SN_NODE_LIST) {
        SN_EACH_CHILD(child, target) {
            assigned = pass_target(search, child, assigned);
        }
    } else if (sn_node_is_name(target, search->name)) {
        assigned = (Assigned){true, true};
    } else {
        note_reads(search, target, assigned);
    }
    return assigned;
}

static Assigned pass(Search *search, const SnNode *node, Assigned assigned);

/* A clause is a condition and a block, or the last block alone. */
static Assigned pass_clauses(Search *search, const SnNode *clause, Assigned before) {
    Assigned after = {.surely = true};
    for (; clause && clause->next; clause = clause->next->next) {
        note_reads(search, clause, before);
        Assigned taken = pass(search, clause->next, before);
        after = (Assigned){after.surely && taken.surely, after.perhaps || taken.perhaps};
    }
    Assigned otherwise = clause ? pass(search, clause, before) : before;
    return (Assigned){after.surely && otherwise.surely, after.perhaps || otherwise.perhaps};
}

static Assigned after_any_part_of(const Search *search, const SnNode *block, Assigned assigned) {
    assigned.perhaps |= sn_find_target(block, search->name, true) != NULL;
    return assigned;
}

static Assigned pass_loop_body(Search *search, const SnNode *body, Assigned assigned) {
    assigned = after_any_part_of(search, body, assigned);
    pass(search, body, assigned);
    return assigned;
}

static Assigned pass_try(Search *search, const SnNode *node, Assigned before) {
    Assigned tried = pass(search, node->first, before);
    Assigned caught = after_any_part_of(search, node->first, before);
    if (node->last->kind == SN_NODE_NAME) {
        caught = pass_target(search, node->last, caught);
    }
    caught = pass(search, node->first->next, caught);
    return (Assigned){tried.surely && caught.surely, caught.perhaps};
}

static Assigned pass(Search *search, const SnNode *node, Assigned assigned) {
    switch (node->kind) {
    case SN_NODE_BLOCK:
        SN_EACH_CHILD(statement, node) {
            assigned = pass(search, statement, assigned);
        }
        return assigned;
    case SN_NODE_ASSIGN:
        note_reads(search, node->last, assigned);
        return pass_target(search, node->first, assigned);
    case SN_NODE_IF:
        return pass_clauses(search, node->first, assigned);
    case SN_NODE_SWITCH:
        note_reads(search, node->first, assigned);
        return pass_clauses(search, node->first->next, assigned);
    case SN_NODE_WHILE:
        note_reads(search, node->first, assigned);
        return pass_loop_body(search, node->last, assigned);
    case SN_NODE_FOR:
        note_reads(search, node->first->next, assigned);
        return pass_loop_body(search, sn_node_child(node, 2),
                              pass_target(search, node->first, assigned));
    case SN_NODE_TRY:
        return pass_try(search, node, assigned);
    default:
        note_reads(search, node, assigned);
        return assigned;
    }
}

const SnNode *sn_find_early_read(const SnNode *body, const char *name, bool *is_doubtful) {
    Search search = {.name = name};
    pass(&search, body, (Assigned){0});
    *is_doubtful |= search.is_doubtful;
    return search.early_read;
}
