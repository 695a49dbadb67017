/* A trip runs apart from its function, with only the variables that the body names. */
#include "compile/parfor/parfor.h"

static bool is_one_of(const char *name, const char *const *names) {
    while (*names && strcmp(name, *names) != 0) {
        names++;
    }
    return *names != NULL;
}

static bool is_variable(const SnParfor *parfor, const SnNode *name) {
    return sn_compiler_name(parfor->compiler, name->text)->is_assigned;
}

static bool reaches_variables(const SnParfor *parfor, const SnNode *name) {
    static const char *const names[] = {"assignin", "clear", "clearvars", "who", NULL};
    return !is_variable(parfor, name) &&
           (is_one_of(name->text, names) ||
            sn_compiler_name(parfor->compiler, name->text)->role == SN_ROLE_WORKSPACE);
}

/* Without a result, `load` makes variables. Without an argument, `nargin` asks about the caller. */
static const SnNode *find_opaque_call(const SnParfor *parfor, const SnNode *node,
                                      const SnNode *parent) {
    static const char *const counts[] = {"nargin", "nargout", NULL};
    if (node->kind == SN_NODE_EXPRESSION) {
        const SnNode *name = node->first->kind == SN_NODE_ACCESS ? node->first->first : node->first;
        return sn_node_is_name(name, "load") && !is_variable(parfor, name) ? name : NULL;
    }
    if (node->kind != SN_NODE_NAME) {
        return NULL;
    }
    bool has_arguments = parent->kind == SN_NODE_ACCESS && node->next->count > 0;
    bool counts_arguments =
        is_one_of(node->text, counts) && !has_arguments && !is_variable(parfor, node);
    return counts_arguments || reaches_variables(parfor, node) ? node : NULL;
}

static bool leaves_loop(const SnNode *node, bool is_in_inner_loop) {
    return node->kind == SN_NODE_JUMP &&
           (node->token == SN_TOKEN_RETURN || (node->token == SN_TOKEN_BREAK && !is_in_inner_loop));
}

static void check_children(const SnParfor *parfor, const SnNode *parent, bool is_in_inner_loop) {
    SN_EACH_CHILD(node, parent) {
        const SnNode *call = find_opaque_call(parfor, node, parent);
        if (call) {
            sn_compiler_fail(parfor->compiler, call,
                             "'%s' cannot be used directly in a parfor loop, whose trips see only "
                             "the variables that they name. Call it from a function.",
                             call->text);
        } else if (leaves_loop(node, is_in_inner_loop) || node->kind == SN_NODE_DECLARE) {
            sn_compiler_fail(parfor->compiler, node, "A parfor loop cannot contain '%s'.",
                             sn_tokens[node->token].spelling);
        }
        bool is_loop = node->kind == SN_NODE_FOR || node->kind == SN_NODE_WHILE;
        if (node->kind != SN_NODE_LAMBDA) {
            check_children(parfor, node, is_in_inner_loop || is_loop);
        }
    }
}

void sn_parfor_check_statements(const SnParfor *parfor) {
    check_children(parfor, parfor->body, false);
}
