/* Lowers one group to IR.
 *
 * Each item is evaluated at an index, which is kept as a linear form over the kernel's counters. A
 * kernel starts with one flat counter, and splits it only where some view needs coordinates: the
 * lowering then asks for that split and starts again. Like the builder's calls, none here fails on
 * the spot. */
#ifndef SN_TENSOR_PLANNER_LOWERING_H
#define SN_TENSOR_PLANNER_LOWERING_H

#include "tensor/planner/planner.h"

enum {
    SN_FORM_TERMS = 20,
    SN_MOST_SPLITS = SN_MAX_RANK,
    SN_STRIP_LANES = 32,
    SN_STRIP_VECTORS = 4,
    SN_STRIP_ELEMENTS = SN_STRIP_LANES * SN_STRIP_VECTORS
};

/* An integer that the linear forms do not look into. */
typedef struct SnAtom {
    SnRef value;
    SnRef valid; /* 0 for always; where it is false the value may be out of range */
    int64_t low;
    int64_t high;
    int64_t stride; /* in the group's flat order, if this is a counter that may be split */
    bool is_lane;
    /* If the value, plus `strip_start` where there is one, is block * 128 + vector * 32 + lane, so
     * that random numbers can share work. */
    const struct SnForm *strip_start;
    SnRef strip_block;
    SnRef strip_lane;
    int strip_vector;
    /* In a sweep: the value is the point's coordinate along `axis`, plus `shift`, modulo `high`
     * + 1. */
    bool is_coordinate;
    int axis;
    int64_t shift;
} SnAtom;

typedef struct SnFormTerm {
    const SnAtom *atom;
    int64_t factor;
} SnFormTerm;

typedef struct SnForm {
    int64_t constant;
    int count;
    SnFormTerm terms[SN_FORM_TERMS];
} SnForm;

typedef struct SnIndex {
    SnForm offset;
    /* One for each dimension, or NULL if they must be worked out from the offset. They are out of
     * range where a patch's value is evaluated beside its region, and the result is then unused. */
    const SnForm *coordinates;
    int rank;     /* how many there are, which may be more than the item's rank */
    SnRef inside; /* where that is not so and the point is real; 0 for everywhere */
} SnIndex;

/* An element of the group that the kernel works on. One point of its box may have several. */
typedef struct SnPoint {
    const SnIndex *index;
    const SnNumber *states; /* by term, in a loop that keeps them in registers */
} SnPoint;

enum {
    SN_MOST_POINTS = 32
};

typedef struct SnPoints {
    SnPoint items[SN_MOST_POINTS];
    int count;
} SnPoints;

typedef struct SnMemo {
    struct SnMemo *next;
    const SnIndex *index;
    SnNumber value;
} SnMemo;

typedef struct SnLowering {
    SnPlanner *planner;
    const SnGroup *group;
    SnBuilder *b;
    SnArena arena;
    SnStep *step;
    SnBinding bindings[SN_MAX_BUFFERS];
    SnArgument arguments[SN_MAX_PARAMETERS];

    int64_t splits[SN_MOST_SPLITS]; /* ascending strides, each a multiple of the one before */
    int split_count;
    int64_t wanted_split;
    bool is_sweep;
    bool impossible;
    bool failed;
    int evaluations;
    int64_t largest_index;
    double nesting;     /* the most times that the code being made runs, in one trip at one point */
    double inner_trips; /* the most that the loops of reductions make there, in all */
    double repeats;     /* how often the code being made runs in one launch */

    SnPoint point; /* the one that the code being made is for */
    SnRef trip;
    SnAtom spare_atom;
    SnIndex spare_index;
} SnLowering;

/* Arguments and buffers. */
SnRef sn_lower_integer(SnLowering *l, int64_t value);
SnRef sn_lower_argument(SnLowering *l, SnType type, SnArgument argument);
int sn_lower_buffer(SnLowering *l, int slot, bool writes);
SnNumber sn_lower_load(SnLowering *l, const SnItem *item, const SnIndex *index);
void sn_lower_store(SnLowering *l, const SnItem *item, const SnIndex *index, SnNumber value);
/* Arguments of a term, at a byte offset. */
SnRef sn_lower_term_argument(SnLowering *l, const SnItem *item, SnType type, size_t offset);
void sn_lower_guard(SnLowering *l, SnRef holds, const SnIndex *index);

/* Linear forms. */
typedef struct SnBounds {
    int64_t low;
    int64_t high;
} SnBounds;

typedef struct SnDivision {
    SnForm quotient;
    SnForm remainder;
} SnDivision;

SnForm sn_form_of(SnLowering *l, SnAtom atom);
SnForm sn_form_counter(SnLowering *l, SnRef value, int64_t extent);
/* `sum` += `form` * `factor`. */
void sn_form_add(SnLowering *l, SnForm *sum, const SnForm *form, int64_t factor);
bool sn_form_equal(const SnForm *a, const SnForm *b);
SnBounds sn_form_bounds(const SnForm *form);
SnRef sn_form_value(SnLowering *l, const SnForm *form);
SnDivision sn_form_divide(SnLowering *l, const SnForm *form, int64_t divisor);
SnForm sn_form_wrap(SnLowering *l, const SnForm *form, int64_t extent);
/* Whether the form is in [0, extent), or 0 if it always is. */
SnRef sn_form_within(SnLowering *l, const SnForm *form, int64_t extent, SnOdds odds);

/* Indices. 0 stands for true in conditions. */
SnRef sn_lower_both(SnLowering *l, SnRef a, SnRef b);
SnForm sn_index_coordinate(SnLowering *l, const SnIndex *index, const SnShape *shape, int dim);
const SnIndex *sn_index_flat(SnLowering *l, const SnForm *offset, SnRef inside);
const SnIndex *sn_index_at(SnLowering *l, const SnShape *shape, const SnForm *coordinates,
                           SnRef inside);
/* The same with `rank` coordinates. Those past the shape's rank are 0 wherever `inside` holds. */
const SnIndex *sn_index_of_rank(SnLowering *l, const SnShape *shape, const SnForm *coordinates,
                                int rank, SnRef inside);

/* Values. */
SnNumber sn_lower(SnLowering *l, SnItem *item, const SnIndex *index);
bool sn_lower_knows(const SnLowering *l, const SnItem *item, const SnIndex *index);
void sn_lower_remember(SnLowering *l, SnItem *item, const SnIndex *index, SnNumber value);
SnNumber sn_lower_view(SnLowering *l, const SnItem *item, const SnIndex *index);
SnNumber sn_lower_patch(SnLowering *l, const SnItem *item, const SnIndex *index);
SnNumber sn_lower_take(SnLowering *l, const SnItem *item, const SnIndex *index);
SnNumber sn_lower_reduction(SnLowering *l, SnItem *item, const SnIndex *index);
/* The same at several points, in one loop. The values are left for sn_lower to find. */
void sn_lower_reduction_at(SnLowering *l, SnItem *item, const SnPoints *points);
/* The index of an operand under implicit expansion. */
const SnIndex *sn_index_expanded(SnLowering *l, const SnIndex *index, const SnShape *shape,
                                 const SnShape *operand);

/* Real or complex values, part by part. */
SnType sn_number_type(const SnLowering *l, SnNumber number);
SnNumber sn_number_constant(SnLowering *l, SnType type, double value);
SnNumber sn_number_select(SnLowering *l, SnRef condition, SnNumber yes, SnNumber no);
SnNumber sn_number_carry(SnLowering *l, SnNumber initial);
void sn_number_next(SnLowering *l, SnNumber carry, SnNumber value);
SnNumber sn_number_result(SnLowering *l, SnNumber carry);

/* The kernel's points. An axis is one counter of the group's flat order. */
typedef struct SnAxis {
    int64_t stride;
    int64_t extent;
    SnForm counter;
} SnAxis;

typedef struct SnAxes {
    SnAxis items[SN_MOST_SPLITS + 2];
    int count;
} SnAxes;

/* The axes whose strides are from `low` up to `high`, which are both splits. */
void sn_axes_between(const SnLowering *l, int64_t low, int64_t high, SnAxes *axes);
/* Removes the axis that suits the lanes best, and gives it. */
SnAxis sn_axes_take_lanes(SnAxes *axes);
int64_t sn_axes_points(const SnAxes *axes);
/* Gives each axis its counter from the digits of `number`. */
void sn_axes_decode(SnLowering *l, SnAxes *axes, SnRef number);
/* The same from axes 1 and 2 of the box, whose extents this sets. */
void sn_axes_lay_on_box(SnLowering *l, SnAxes *axes);
/* Makes an axis the box's axis 0. */
void sn_axis_lay_on_lanes(SnLowering *l, SnAxis *axis);

/* An axis as strips of vectors, for a kernel with a fixed number of lanes. */
int64_t sn_axis_strip_count(const SnLowering *l, const SnAxis *axis, int vectors);
/* Gives the counter in each vector of a strip. `start` is the offset at which the axis begins. */
void sn_axis_in_strip(SnLowering *l, const SnAxis *axis, const SnForm *start, SnRef strip,
                      int vectors, SnForm *counters);
/* `offset` += each counter times its stride. */
void sn_axes_add_offset(SnLowering *l, const SnAxes *axes, SnForm *offset);

/* How many vectors of SN_STRIP_LANES one point of the box should handle along `extent`. */
int sn_lower_strip_vectors(const SnLowering *l, int64_t extent);
/* The cost of the group's code for one point, with each loop's body counted once. */
double sn_lower_body_size(const SnLowering *l);

/* Computes what the points need item by item, so that their independent work lies side by side. */
void sn_lower_in_step(SnLowering *l, const SnPoints *points);

/* Computes and then stores the group's element-wise results. */
void sn_lower_results(SnLowering *l, const SnPoints *points);

/* The kinds of kernel. */
void sn_lower_map(SnLowering *l);
void sn_lower_sweep(SnLowering *l);
void sn_lower_stage(SnLowering *l);

#endif
