/* Running pending nodes. A `reason` is what --plan reports. */
#ifndef SN_TENSOR_FLUSH_H
#define SN_TENSOR_FLUSH_H

#include "tensor/node.h"

/* Nodes in the order of recording. */
typedef struct SnNodes {
    SnArray **items;
    size_t count;
} SnNodes;

typedef SN_LIST(SnArray *) SnNodeList;

/* Computes every array that is wanted, fallible, or held by a variable and not a mere recipe. */
SnStatus sn_flush(SnContext *cx, const char *reason);

/* The same for what was recorded up to node `sequence`, and the position that goes with it if it is
 * a minimum or maximum. */
SnStatus sn_flush_through(SnContext *cx, int64_t sequence, const char *reason);

/* Runs the whole trips of a long loop that is being recorded, and what came before them. */
SnStatus sn_flush_loops(SnContext *cx, const char *reason);

/* Computes one array, and leaves all that it does not need pending. */
SnStatus sn_flush_cone(SnContext *cx, SnArray *node, const char *reason);

/* The same for a real scalar, which it then reads. That may be NULL after a failure. */
SnStatus sn_flush_scalar(SnContext *cx, SnArray *scalar, const char *reason, double *value);

/* After a guard held: runs the doubtful nodes one by one, as --eager would have. */
SnStatus sn_redo(SnContext *cx);

/* One pass over some nodes, which stops early if a guard holds. */
typedef struct SnRun {
    SnContext *cx;
    const char *reason;
    uint64_t id; /* of the flush, as in SnNodeScratch */
    bool only_loops;
    bool guard_held;
    bool is_rehearsal; /* it only plans, so that all its kernels compile side by side */
    bool must_compile;
} SnRun;

/* In a rehearsal, makes a node count as stored. */
static inline void sn_run_pretend(SnArray *node) {
    node->scratch.flush = 0;
}

static inline bool sn_run_has_ahead(const SnRun *run, const SnArray *node) {
    return sn_node_is_pending(node) && (!run->is_rehearsal || node->scratch.flush == run->id);
}

/* Cuts the nodes into loops and straight segments, and runs them. */
SnStatus sn_run_nodes(SnRun *run, SnNodes nodes);

/* Runs nodes as one segment, or as several if they do not fit one. */
SnStatus sn_run_straight(SnRun *run, SnNodes nodes);

/* Stores one node whose operands are stored or are recipes. */
SnStatus sn_run_one(SnRun *run, SnArray *node);

/* Tries to run the first trips of `nodes`, which repeat with `period`, inside one kernel. */
SnStatus sn_run_loop(SnRun *run, SnNodes nodes, size_t period, size_t *trips_run);

/* Stores an SN_NODE_PACK. */
SnStatus sn_run_pack(SnContext *cx, SnArray *node);

void sn_nodes_sort(SnNodeList *nodes);

#endif
