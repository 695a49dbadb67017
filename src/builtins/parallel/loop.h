/* A `parfor` loop as it runs. Its trips are cut into blocks by their number alone. Each block has
 * its own random numbers and its own totals, which combine in a fixed tree. So it changes no result
 * how blocks are gathered into batches, or who runs those. */
#ifndef SN_BUILTINS_PARALLEL_LOOP_H
#define SN_BUILTINS_PARALLEL_LOOP_H

#include "compile/parfor/call.h"
#include "value/container.h"
#include "value/operators.h"
#include "vm/vm.h"
#include "workers/workers.h"

enum {
    SN_BLOCK_LEVELS = 12,
    SN_MOST_BLOCKS = 1 << SN_BLOCK_LEVELS
};

/* What a worker must know of a loop, apart from its values. */
typedef struct SnLoopPlan {
    SnRange range;
    uint64_t random_key;
    int64_t block_count;
    int slice_count;
    int output_count; /* the slices that come first */
    int accumulator_count;
    bool isolates_trips;
} SnLoopPlan;

typedef enum SnLoopItem {
    SN_LOOP_BODY,
    SN_LOOP_WHOLES,    /* a cell for each slice, which is set if batches bring no part of it */
    SN_LOOP_STARTS,    /* two cells for each accumulator, as the body takes them */
    SN_LOOP_COMBINERS, /* a cell for each accumulator */
    SN_LOOP_ITEM_COUNT,
} SnLoopItem;

typedef struct SnParallelLoop {
    SnVm *vm;
    SnLoopPlan plan;
    SnValue items; /* a cell array */
} SnParallelLoop;

static inline SnValue *sn_loop_items(const SnParallelLoop *loop, SnLoopItem item) {
    return sn_container_items(sn_container_items(loop->items)[item]);
}

/* It starts at a multiple of `count`, a power of two, unless it is the whole loop. */
typedef struct SnBatch {
    int64_t first;
    int64_t count;
} SnBatch;

/* The first trip of a block, from 0. */
static inline int64_t sn_block_start(const SnLoopPlan *plan, int64_t block) {
    int64_t trips = plan->range.count;
    return block * (trips / plan->block_count) + SN_MIN(block, trips % plan->block_count);
}

/* A row of cells that hold no value yet. */
SnStatus sn_cells_new(SnContext *cx, int64_t count, SnValue *cells);

/* trips.c: `parts` has two cells for each slice, whose values this takes. The result has a cell for
 * each sliced output, and two for each accumulator. */
SnStatus sn_batch_run(const SnParallelLoop *loop, SnBatch batch, SnValue parts, SnValue *result);

/* totals.c */

/* Totals of consecutive stretches of blocks. Neighbours of one length combine at once. */
typedef struct SnBlockTotals {
    const SnParallelLoop *loop;
    int depth;
    int64_t lengths[SN_BLOCK_LEVELS + 2];
    SnValue *slots; /* for each level, two for each accumulator */
} SnBlockTotals;

/* The innermost scope owns the slots. */
SnStatus sn_block_totals_open(const SnParallelLoop *loop, SnBlockTotals *totals);

/* Takes the values of the next `length` blocks. */
SnStatus sn_block_totals_add(SnBlockTotals *totals, SnValue *values, int64_t length);

/* Leaves the totals of all in the first slots. */
SnStatus sn_block_totals_finish(SnBlockTotals *totals);

/* `*total = function(*total, term)`. */
SnStatus sn_total_join(SnVm *vm, SnValue function, SnValue *total, SnValue term);

/* slices.c */

typedef struct SnSlice {
    const char *name;
    SnValue whole; /* borrowed: the variable before the loop */
    int subscript_count;
    int position;
    int64_t shift;
    bool is_cut; /* into parts for the batches */
} SnSlice;

/* `items` are those of SnSliceItem. It uses the innermost scope, as the next two do. */
SnStatus sn_slice_read(SnContext *cx, const SnValue *items, const SnLoopPlan *plan, SnSlice *slice);

/* Sets the part for a batch, and its offset. */
SnStatus sn_slice_cut(const SnParallelLoop *loop, const SnSlice *slice, SnBatch batch,
                      SnValue *slots);

SnStatus sn_slice_paste(const SnParallelLoop *loop, const SnSlice *slice, SnBatch batch,
                        SnValue *part, SnValue *target);

#endif
