/* What the parts that rewrite a `parfor` loop share. */
#ifndef SN_COMPILE_PARFOR_LOWERING_H
#define SN_COMPILE_PARFOR_LOWERING_H

#include "compile/parfor/parfor.h"

typedef struct SnLowering {
    SnParfor parfor;
    const SnNode *place; /* that new nodes take */
    SnNode spare;        /* stands in for a node that could not be allocated */
    SnNode *inputs;      /* of the body, as is the next */
    SnNode *outputs;
    SnNode *targets; /* of the call */
} SnLowering;

static inline bool sn_parfor_is_sliced(const SnParforVariable *variable) {
    return variable->role == SN_PARFOR_SLICED_INPUT || variable->role == SN_PARFOR_SLICED_OUTPUT;
}

/* nodes.c */

SnNode *sn_lower_leaf(SnLowering *lowering, SnNodeKind kind, const char *text);

/* `children` ends with NULL. */
SnNode *sn_lower_branch(SnLowering *lowering, SnNodeKind kind, SnNode *const *children);

#define NODE(kind, ...) sn_lower_branch(lowering, SN_NODE_##kind, (SnNode *[]){__VA_ARGS__, NULL})
#define EMPTY(kind) sn_lower_leaf(lowering, SN_NODE_##kind, "")
#define NAME(text) sn_lower_leaf(lowering, SN_NODE_NAME, text)

/* Both give the first node. */
SnNode *sn_node_append(SnNode *parent, SnNode *child);
SnNode *sn_node_with_token(SnNode *node, SnTokenKind token);

SnNode *sn_lower_number(SnLowering *lowering, int32_t value);

/* A copy without children. */
SnNode *sn_lower_stem(SnLowering *lowering, const SnNode *node);

/* A copy that has 0 in place of the variable `zeroed`, unless that is NULL. */
SnNode *sn_lower_copy(SnLowering *lowering, const SnNode *node, const char *zeroed);

/* The variables that lowering adds. Their names have spaces, which no user's has. */
SnNode *sn_lower_offset(SnLowering *lowering, const SnParforVariable *variable);
SnNode *sn_lower_total(SnLowering *lowering, const SnParforVariable *variable, size_t join);
SnNode *sn_lower_has_begun(SnLowering *lowering, const SnParforVariable *variable, size_t join);

/* body.c */

SnAccumulatorStart sn_join_start(const SnLowering *lowering, SnJoin join);

/* How terms join each other. Those to subtract are added up, as an unsigned class requires. */
SnJoin sn_join_among_terms(const SnLowering *lowering, SnJoin join);
SnNode *sn_lower_join(SnLowering *lowering, SnJoin join, SnNode *total, SnNode *term);

/* A copy of part of the body, as a worker runs it. */
SnNode *sn_lower_rewrite(SnLowering *lowering, const SnNode *node);

#endif
