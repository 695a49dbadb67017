/* Gives each name a register, and finds out which are variables and who else may see them. */
#include "compile/compiler.h"
#include "compile/parfor/call.h"

#include <string.h>

/* The inputs of the anonymous functions around a node. */
typedef struct Shadow {
    const struct Shadow *outer;
    const SnNode *inputs;
} Shadow;

static SnName *find(const SnCompiler *compiler, const char *text) {
    return sn_map_get(&compiler->name_map, text, strlen(text));
}

const SnName *sn_compiler_name(const SnCompiler *compiler, const char *text) {
    const SnName *name = find(compiler, text);
    return name ? name : &compiler->spare_name;
}

static SnName *add(SnCompiler *compiler, const char *text) {
    SnName *name = sn_compiler_alloc(compiler, 1, sizeof *name);
    SnMapEntry *entry = sn_map_entry(compiler->cx, &compiler->name_map, text, strlen(text));
    SnStatus status =
        name && entry ? SN_LIST_PUSH(compiler->cx, &compiler->names, name) : SN_ERROR_MEMORY;
    if (status != SN_OK) {
        sn_compiler_check(compiler, status);
        return &compiler->spare_name;
    }
    *name = (SnName){.text = text, .index = (int32_t)compiler->names.count - 1};
    entry->value = name;
    return name;
}

static SnName *mention(SnCompiler *compiler, const char *text) {
    SnName *name = find(compiler, text);
    return name ? name : add(compiler, text);
}

static SnName *assign(SnCompiler *compiler, const char *text, bool holds_arrays) {
    SnName *name = mention(compiler, text);
    name->is_assigned = true;
    name->holds_arrays |= holds_arrays;
    return name;
}

static void assign_targets(SnCompiler *compiler, const SnNode *target) {
    if (target->kind == SN_NODE_LIST) {
        SN_EACH_CHILD(child, target) {
            assign_targets(compiler, child);
        }
    } else if (target->kind != SN_NODE_TILDE) {
        const char *text = (target->kind == SN_NODE_ACCESS ? target->first : target)->text;
        if (strchr(text, '@')) {
            sn_compiler_fail(compiler, target, "Cannot assign to '%s'.", text);
        }
        assign(compiler, text, true);
    }
}

static bool is_shadowed(const Shadow *shadow, const char *text) {
    for (; shadow; shadow = shadow->outer) {
        SN_EACH_CHILD(input, shadow->inputs) {
            if (strcmp(input->text, text) == 0) {
                return true;
            }
        }
    }
    return false;
}

static SnNameRole role_of(const SnCompiler *compiler, const char *text) {
    return compiler->request->role_of(compiler->request->data, text);
}

static void note_environment(SnCompiler *compiler) {
    compiler->code.environment = assign(compiler, SN_ENVIRONMENT_NAME, false)->index;
}

static void note(SnCompiler *compiler, const SnNode *node, const Shadow *shadow) {
    bool is_name = node->kind == SN_NODE_NAME || node->kind == SN_NODE_HANDLE;
    if (is_name && compiler->parent && sn_compiler_sees_nested(compiler, node->text)) {
        note_environment(compiler);
    }
    switch (node->kind) {
    case SN_NODE_NAME:
        if (!is_shadowed(shadow, node->text)) {
            mention(compiler, node->text);
        }
        break;
    case SN_NODE_HANDLE:
        if (role_of(compiler, node->text) >= SN_ROLE_WORKSPACE) {
            compiler->keeps_variables = true; /* any call might be a call of this handle */
        }
        break;
    case SN_NODE_EXPRESSION:
        assign(compiler, "ans", true);
        break;
    case SN_NODE_ASSIGN:
        assign_targets(compiler, node->first);
        break;
    case SN_NODE_FOR:
        assign(compiler, node->first->text, node->first->next->kind != SN_NODE_RANGE);
        if (node->token == SN_TOKEN_PARFOR) {
            mention(compiler, SN_PARFOR_FUNCTION);
        }
        break;
    case SN_NODE_TRY:
        if (node->last->kind == SN_NODE_NAME) {
            assign(compiler, node->last->text, false);
        }
        break;
    case SN_NODE_DECLARE:
        SN_EACH_CHILD(name, node) {
            assign(compiler, name->text, false)->is_declared = true;
        }
        break;
    default:
        break;
    }
}

static void visit(SnCompiler *compiler, const SnNode *node, const Shadow *shadow) {
    if (node->kind == SN_NODE_LAMBDA) {
        visit(compiler, node->last, &(Shadow){shadow, node->first});
    } else if (node->kind == SN_NODE_SECTION || node->kind == SN_NODE_DECLARATION) {
        /* The names of attributes and classes are not names in the code. */
        SN_EACH_CHILD(child, node) {
            if (child->kind != SN_NODE_LIST && child->kind != SN_NODE_NAME) {
                visit(compiler, child, shadow);
            }
        }
    } else if (node->kind != SN_NODE_FUNCTION) {
        note(compiler, node, shadow);
        SN_EACH_CHILD(child, node) {
            visit(compiler, child, shadow);
        }
    }
}

static void add_inputs(SnCompiler *compiler, const SnNode *inputs) {
    SN_EACH_CHILD(input, inputs) {
        if (input->kind == SN_NODE_NAME && find(compiler, input->text)) {
            sn_compiler_fail(compiler, input, "Two inputs are named '%s'.", input->text);
        }
        SnName *name = add(compiler, input->text);
        name->is_assigned = name->holds_arrays = true;
    }
}

static void find_role(SnCompiler *compiler, SnName *name) {
    if (compiler->parent) {
        const SnName *captured = sn_compiler_name(compiler->parent, name->text);
        name->role = captured->role;
        name->is_assigned = captured->is_assigned;
        return;
    }
    name->role = role_of(compiler, name->text);
    compiler->is_open |= name->role != SN_ROLE_FUNCTION && name->role != SN_ROLE_CONSTANT;
    compiler->keeps_variables |= name->role == SN_ROLE_INTRUDER;
}

void sn_compiler_gather_names(SnCompiler *compiler, const SnNode *inputs, const SnNode *outputs,
                              const SnNode *body) {
    add_inputs(compiler, inputs);
    if (compiler->code.outer) {
        note_environment(compiler); /* as its one capture */
    }
    assign_targets(compiler, outputs);
    if (compiler->code.has_nested) {
        note_environment(compiler);
    }
    visit(compiler, body, NULL);
    if (compiler->code.node->kind == SN_NODE_FUNCTION) {
        visit(compiler, sn_node_child(compiler->code.node, SN_FUNCTION_VALIDATION), NULL);
        sn_compiler_share_names(compiler);
    }
    for (size_t i = 0; i < compiler->names.count && compiler->status == SN_OK; i++) {
        if (!compiler->names.items[i]->is_assigned) {
            find_role(compiler, compiler->names.items[i]);
        }
    }
    if (compiler->is_open && !compiler->keeps_variables && !compiler->parent) {
        compiler->may_extend_path = compiler->request->may_extend_path(compiler->request->data);
    }
    compiler->is_open |= compiler->keeps_variables;
    compiler->code.register_count = compiler->next_temporary = (int32_t)compiler->names.count;
}
