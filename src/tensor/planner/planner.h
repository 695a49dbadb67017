/* Makes a plan in three steps: long reductions are split into stages, terms are grouped into
 * kernels, and each group is lowered to IR. The planner sees only what plans are keyed by. */
#ifndef SN_TENSOR_PLANNER_PLANNER_H
#define SN_TENSOR_PLANNER_PLANNER_H

#include "tensor/plan.h"

/* A reduction that is the loop of its kernel. It cuts each line into `parts`, and gives one result
 * for each: element (i, part, o) of an array with the lines' inner and outer extents. */
typedef struct SnStage {
    int64_t parts; /* 0 for no stage */
    bool across_lanes;
} SnStage;

struct SnGroup;

/* One way in which a kernel evaluates a term. `route` identifies the views on the way from the
 * kernel's own points, and is 0 if there are none. */
typedef struct SnUse {
    struct SnUse *next;
    struct SnGroup *group;
    uint64_t route;
    double points;
    double copies; /* of its code in the kernel */
} SnUse;

typedef struct SnItem {
    SnTermKey key;
    struct SnItem *operands[SN_MAX_ARITY]; /* a later stage's second operand holds positions */
    const SnShape *shape;
    const SnDimensionMap *maps;
    int slot;

    bool is_rounded; /* it has or compares doubles, and is computed with singles */
    bool is_counted; /* it is a double that comes of ranges, counts and positions */

    SnLines lines; /* of a reduction */
    SnStage stage;
    int reduction_depth; /* two items at one depth do not need each other's reductions */

    double cost; /* of one element, with all that it is computed from */
    SnUse *uses;
    struct SnGroup *group; /* the kernel that stores it, or NULL */
    bool is_loaded;        /* by other kernels, rather than computed again */
    struct SnMemo *memos;
} SnItem;

typedef struct SnGroup {
    struct SnGroup *next;
    int level;            /* higher levels run earlier */
    const SnShape *shape; /* of its points */
    const SnItem *staged; /* a reduction whose stage all its others share, or NULL */
    const char *cut;
    bool is_staggered; /* its results differ a little in shape, and `shape` holds them all */
} SnGroup;

typedef struct SnPlanner {
    SnContext *cx;
    SnArena arena;
    const SnSegment *segment;
    SnPlan *plan;
    SnTarget target;
    SN_LIST(SnItem *) items; /* operands come first */
    SnItem **by_term;
    SnGroup *groups;
} SnPlanner;

static inline bool sn_item_is(const SnItem *item, SnFormulaKind kind) {
    return item->key.formula.kind == kind;
}

static inline bool sn_item_is_state(const SnItem *item) {
    return item->key.next != SN_NO_TERM;
}

static inline bool sn_item_unrolls(const SnItem *item) {
    return sn_item_is(item, SN_NODE_REDUCE) && item->lines.length <= SN_UNROLLED_TERMS &&
           item->cost <= SN_LAST_RESORT_COST;
}

/* Sets `is_rounded` and `is_counted`, or finds that the device must refuse the plan. */
void sn_planner_choose_precision(SnPlanner *planner, SnItem *item);

/* The type in which the item is computed. */
SnType sn_item_working_type(const SnItem *item);

/* Appends a copy of `model`. */
SnItem *sn_planner_add(SnPlanner *planner, const SnItem *model);

/* Appends a reduction, after the stages that it needs. */
SnItem *sn_planner_add_reduction(SnPlanner *planner, SnItem reduction);

/* The type in which a reduction keeps its total, and that in which it adds a few terms in a row. */
SnType sn_reduction_total_type(SnReduction reduction, SnType source);
SnType sn_reduction_block_type(SnReduction reduction, SnType source);

/* Whether arrays of these shapes could be the cells, faces or corners of one grid. */
bool sn_shapes_are_staggered(const SnShape *a, const SnShape *b);

SnStatus sn_planner_fuse(SnPlanner *planner);

/* Fills in `step`, or finds that the plan is not possible. */
SnStatus sn_planner_lower(SnPlanner *planner, const SnGroup *group, SnStep *step);

#endif
