/* Builds the nodes of a lowered loop. */
#include "compile/parfor/lowering.h"

#include <stdarg.h>

SnNode *sn_lower_leaf(SnLowering *lowering, SnNodeKind kind, const char *text) {
    SnNode *node = sn_compiler_alloc(lowering->parfor.compiler, 1, sizeof *node);
    node = node ? node : &lowering->spare;
    *node = (SnNode){kind, .line = lowering->place->line, .column = lowering->place->column,
                     .text = text};
    return node;
}

SnNode *sn_node_append(SnNode *parent, SnNode *child) {
    *(parent->last ? &parent->last->next : &parent->first) = child;
    parent->last = child;
    parent->count++;
    return parent;
}

SnNode *sn_lower_branch(SnLowering *lowering, SnNodeKind kind, SnNode *const *children) {
    SnNode *node = sn_lower_leaf(lowering, kind, "");
    for (; *children; children++) {
        sn_node_append(node, *children);
    }
    return node;
}

SnNode *sn_node_with_token(SnNode *node, SnTokenKind token) {
    node->token = token;
    return node;
}

/* NULL only after an error. */
SN_PRINTF(2) static const char *format_text(SnLowering *lowering, const char *pattern, ...) {
    SnCompiler *compiler = lowering->parfor.compiler;
    SnText text = {0};
    va_list arguments;
    va_start(arguments, pattern);
    sn_text_vprintf(&text, pattern, arguments);
    va_end(arguments);
    sn_compiler_check(compiler, sn_text_status(compiler->cx, &text));
    char *kept = sn_compiler_alloc(compiler, text.length + 1, 1);
    if (kept) {
        memcpy(kept, sn_text_string(&text), text.length);
    }
    sn_text_free(&text);
    return kept;
}

SnNode *sn_lower_number(SnLowering *lowering, int32_t value) {
    SnNumeral *numeral = sn_compiler_alloc(lowering->parfor.compiler, 1, sizeof *numeral);
    SnNode *node = sn_lower_leaf(lowering, SN_NODE_NUMBER, format_text(lowering, "%d", value));
    if (numeral) {
        numeral->value = value;
    }
    node->number = numeral;
    return node;
}

SnNode *sn_lower_stem(SnLowering *lowering, const SnNode *node) {
    SnNode *copy = sn_lower_leaf(lowering, node->kind, node->text);
    *copy = *node;
    copy->first = copy->last = copy->next = NULL;
    copy->count = 0;
    return copy;
}

SnNode *sn_lower_copy(SnLowering *lowering, const SnNode *node, const char *zeroed) {
    if (zeroed && sn_node_is_name(node, zeroed)) {
        return sn_lower_number(lowering, 0);
    }
    SnNode *copy = sn_lower_stem(lowering, node);
    SN_EACH_CHILD(child, node) {
        sn_node_append(copy, sn_lower_copy(lowering, child, zeroed));
    }
    return copy;
}

SnNode *sn_lower_offset(SnLowering *lowering, const SnParforVariable *variable) {
    return NAME(format_text(lowering, "%s offset", variable->name));
}

SnNode *sn_lower_total(SnLowering *lowering, const SnParforVariable *variable, size_t join) {
    return NAME(format_text(lowering, "%s total %zu", variable->name, join));
}

SnNode *sn_lower_has_begun(SnLowering *lowering, const SnParforVariable *variable, size_t join) {
    return NAME(format_text(lowering, "%s has begun %zu", variable->name, join));
}
