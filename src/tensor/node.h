/* An array as the engine sees it: stored elements, or a node of the lazy graph. */
#ifndef SN_TENSOR_NODE_H
#define SN_TENSOR_NODE_H

#include "base/map.h"
#include "base/memory.h"
#include "device/tuning.h"
#include "tensor/engine.h"

typedef enum SnFormulaKind {
    SN_NODE_STORED,
    SN_NODE_FILL,        /* the element in `arguments` */
    SN_NODE_PROGRESSION, /* `arguments` are the first element and the step, as doubles */
    SN_NODE_RANDOM,      /* `code` is the distribution; `arguments` are the key and the call */
    SN_NODE_APPLY,       /* `code` is the operation */
    SN_NODE_RESHAPE,
    SN_NODE_VIEW,   /* one map for each of the operand's dimensions */
    SN_NODE_PATCH,  /* the first operand, with the second laid over the part that the maps give */
    SN_NODE_TAKE,   /* the first operand at the second's positions along dimension `first`; `code`
                       tells SN_LINEAR */
    SN_NODE_REDUCE, /* `code` is the reduction, over dimensions `first` to `last` */
    SN_NODE_PACK,   /* a stored array where a stored mask is true; it does not fuse */
    SN_NODE_FAILED, /* it, or something that it needs, raised an error */
} SnFormulaKind;

/* What a node does, apart from its shape and maps. Plans are keyed by these bytes. */
typedef struct SnFormula {
    uint8_t kind;
    uint8_t code;
    uint8_t first;
    uint8_t last;
    uint8_t operand_count;
    uint8_t complex_operands; /* a bit for each operand that is taken as complex */
    bool guarded;             /* its kernel must check the operation's guard */
    int8_t twice_exponent;    /* of a power whose exponent is worth a kernel of its own, or 0 */
} SnFormula;

enum {
    SN_FRACTIONAL_EXPONENT = INT8_MIN /* as `twice_exponent`: any that would not be whole */
};

_Static_assert(sizeof(SnFormula) == sizeof(uint64_t) && SN_OP_COUNT <= UINT8_MAX + 1, "one word");

enum {
    SN_NO_AXIS = -1
};

/* Position start + step * i along one dimension, where i is the position along `axis` of the view,
 * or along the same dimension of the patch. */
typedef struct SnDimensionMap {
    int64_t start;
    int64_t step;
    int32_t axis;
    int32_t wraps; /* modulo the dimension's extent */
} SnDimensionMap;

typedef union SnArguments {
    uint64_t words[2];
    double numbers[2];
} SnArguments;

typedef struct SnLink {
    struct SnLink *previous;
    struct SnLink *next;
} SnLink;

/* What the scheduler works out afresh in each pass over a node. */
typedef struct SnNodeScratch {
    uint64_t pass;
    uint64_t flush;
    int32_t position; /* in that flush */
    int32_t term;
    int32_t claims;    /* variables and other nodes that will outlast the segment */
    int32_t refs_left; /* the same, counting temporaries too */
    int32_t recipe_nodes;
    float recipe_cost;
    double recipe_inputs; /* the elements of the stored arrays that a recipe reads */
    bool is_recipe;
    bool useful;
    bool is_output;
    bool is_copied; /* stored too, but by tensor/copies.h */
} SnNodeScratch;

struct SnArray {
    SnArrayHead head;
    SnFormula formula;
    SnArray *operands[SN_MAX_ARITY];
    SnArguments arguments;
    SnLink link; /* among the pending or the dormant nodes */
    int64_t sequence;
    uint64_t stored_in; /* the engine's epoch at the time */
    SnSite site;
    const void *calls; /* as in SnError, if it can fail */
    int32_t users;     /* the refs that other nodes hold */

    bool doubtful;    /* its value is wrong if a guard that has not run yet holds */
    bool may_turn;    /* and it is then complex */
    bool fallible;    /* it must run before the next side effect, as that may raise an error */
    bool owed;        /* see sn_engine_owe. This and `fallible` each hold a ref. */
    bool wanted;      /* the current flush must store it */
    bool dormant;     /* a flush left it pending; only a use or `tic` brings it into another */
    bool nonnegative; /* or NaN */
    bool prefers_gpu;
    bool was_lifted;       /* a product has computed its transpose in its place */
    uint8_t patches;       /* small assignments in a row that made it */
    uint8_t fetches;       /* single elements read from a GPU */
    uint8_t evaluations;   /* kernels that computed it without storing it */
    uint8_t evaluated_for; /* their SnTarget */

    /* Facts about stored elements, which a write forgets. */
    bool is_range; /* as for SN_NODE_PROGRESSION */
    bool has_true_count;
    bool has_greatest_position;
    union {
        int64_t true_count;
        double greatest_position;
    };
    struct SnRuns *runs; /* owned; see tensor/runs.h */

    SnNodeScratch scratch;
    int map_count;
    SnDimensionMap maps[];
};

/* The seconds that a GPU has saved, or would have. */
typedef struct SnSavings {
    double in_all;
    double since_upload; /* since work last moved there */
} SnSavings;

typedef struct SnEngine {
    SnLink pending; /* both in the order of recording */
    SnLink dormant;
    int64_t pending_count;
    int64_t next_sequence;
    int64_t fallible_count;
    int64_t pinned_bytes;
    int64_t pinned_count;
    uint64_t epoch; /* counts whole flushes, from 1 */
    uint64_t passes;
    bool prompt;
    bool is_redoing;    /* and so types are out of step, until that has finished */
    SnSite orphan_site; /* of an owed array that nobody holds, if there is one */
    int64_t orphan_sequence;
    int64_t patience; /* how many more nodes than at first may wait for the GPU */
    SnMap plans;
    SnText plan_key; /* kept only for its memory */
    bool gpu_missing;
    bool webgpu_missing; /* it is tried only after that */
    int64_t gpu_uses;    /* both for tensor/attempts.h */
    bool avoids_gpu;
    SnSavings savings;
    uint64_t flushes_met[SN_FLUSHES_REMEMBERED]; /* hashes */
} SnEngine;

static inline SnArray *sn_node_of(SnLink *link) {
    return (SnArray *)((char *)link - offsetof(SnArray, link));
}

static inline bool sn_node_is_pending(const SnArray *node) {
    return node->formula.kind != SN_NODE_STORED;
}

/* A stored element on the host, which kernels take as an argument. */
static inline bool sn_node_is_scalar(const SnArray *node) {
    return node->head.shape.count == 1 && node->head.buffer && node->head.buffer->on_host;
}

static inline int64_t sn_node_bytes(const SnArray *node) {
    return node->head.shape.count * sn_types[node->head.type].size;
}

static inline bool sn_reduction_starts_at_one(SnReduction reduction) {
    return reduction == SN_REDUCE_PRODUCT || reduction == SN_REDUCE_WRAPPING_PRODUCT ||
           reduction == SN_REDUCE_ALL;
}

static inline bool sn_reduction_gives_position(SnReduction reduction) {
    return reduction == SN_REDUCE_ARGMIN || reduction == SN_REDUCE_ARGMAX;
}

static inline bool sn_formula_bakes_exponent(SnFormula formula) {
    return formula.twice_exponent != 0 && formula.twice_exponent != SN_FRACTIONAL_EXPONENT;
}

static inline bool sn_site_equal(SnSite a, SnSite b) {
    return a.file == b.file && a.line == b.line && a.column == b.column;
}

/* A node for the caller to complete and submit. The scope owns it. */
SnArray *sn_node_new(SnContext *cx, SnFormula formula, SnType type, const SnShape *shape,
                     int map_count);

/* Gives a node its operands, and then runs it or leaves it pending. */
SnArray *sn_node_submit(SnContext *cx, SnArray *node, SnArray *const *operands);

/* Takes over the caller's ref to `buffer`, which may be NULL after a failure. */
SnArray *sn_node_stored(SnContext *cx, SnType type, const SnShape *shape, SnBuffer *buffer);

/* Gives a pending node its elements, taking over the ref to `buffer`. The node may be freed. */
void sn_node_commit(SnContext *cx, SnArray *node, SnBuffer *buffer);
void sn_node_fail(SnContext *cx, SnArray *node);

/* The node need no longer run for its own sake. The caller holds another ref. */
void sn_node_discharge(SnEngine *engine, SnArray *node);

/* Drops a ref that no variable held. */
void sn_node_unref(SnContext *cx, SnArray *node);

/* Puts `array`, which may be NULL after a failure, in the place of a retained one. */
SnStatus sn_node_replace(SnContext *cx, SnArray **held, SnArray *array);

void sn_node_set_dormant(SnEngine *engine, SnArray *node, bool dormant);

/* Whether work on this many elements that are at hand on the host is done at once. */
static inline bool sn_runs_at_once(const SnContext *cx, int64_t count) {
    return count <= 1 || (count < SN_LAZY_ELEMENTS && !cx->settings.compile_all);
}

static inline bool sn_node_at_hand(const SnArray *node) {
    return node->head.buffer && node->head.buffer->on_host && !node->prefers_gpu;
}

/* Recorded, however small it is. */
SnArray *sn_node_fill(SnContext *cx, SnScalar value, const SnShape *shape);

SnArray *sn_node_range(SnContext *cx, SnArguments range, const SnShape *shape);

static inline bool sn_node_is_range(const SnArray *node) {
    return node->is_range || node->formula.kind == SN_NODE_PROGRESSION;
}

/* Makes an array the scope's as well, for a function whose result is one of its operands. */
SnArray *sn_node_lend(SnContext *cx, SnArray *array);

/* Gives a node that only moves elements of `source` what is known about them. */
void sn_node_inherit(SnArray *node, const SnArray *source);

#endif
