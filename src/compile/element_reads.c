/* Marks the reads of elements that may go straight into a large array, and so need no value yet. */
#include "compile/compiler.h"

enum {
    ANY_VARIABLE = -1
};

static void mark_reads(SnCompiler *compiler, size_t first, int32_t variable) {
    for (size_t i = first; i < compiler->instructions.count; i++) {
        SnInstruction *at = &compiler->instructions.items[i];
        bool indexes = at->opcode == SN_OPCODE_INDEX || at->opcode == SN_OPCODE_INDEX_1 ||
                       at->opcode == SN_OPCODE_INDEX_2;
        if (indexes && (at->b == variable || variable == ANY_VARIABLE) &&
            at->chain->step_count == 1 && at->chain->steps->kind == SN_NODE_PARENS &&
            at->chain->operand_count > 0) {
            at->flags |= SN_MAY_FEED_ARRAY;
        }
    }
}

void sn_compiler_mark_stored_reads(SnCompiler *compiler, size_t first, int32_t target) {
    mark_reads(compiler, first, target);
    /* The VM would take an element of another array in brackets for one that is joined to it. */
    size_t unjoined = compiler->instructions.count;
    while (unjoined > first &&
           compiler->instructions.items[unjoined - 1].opcode != SN_OPCODE_CONCATENATE) {
        unjoined--;
    }
    mark_reads(compiler, unjoined, ANY_VARIABLE);
}

/* The name in `x` or in `x(a:b)`, or NULL. */
static const SnNode *whole_or_sliced(const SnNode *node) {
    if (node->kind == SN_NODE_NAME) {
        return node;
    }
    bool is_sliced = node->kind == SN_NODE_ACCESS && node->count == 2 &&
                     node->last->kind == SN_NODE_PARENS && node->last->count == 1 &&
                     node->last->first->kind == SN_NODE_RANGE;
    return is_sliced ? node->first : NULL;
}

void sn_compiler_mark_joined_reads(SnCompiler *compiler, const SnNode *matrix, size_t first) {
    enum {
        MOST_PARTS = 8
    };
    for (const SnNode *row = matrix->first; row && matrix->count <= MOST_PARTS; row = row->next) {
        for (const SnNode *part = row->first; part && row->count <= MOST_PARTS; part = part->next) {
            const SnNode *name = whole_or_sliced(part);
            if (name) {
                mark_reads(compiler, first, sn_compiler_name(compiler, name->text)->index);
            }
        }
    }
}
