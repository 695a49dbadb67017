/* The side of a `parfor` loop that the script is on. */
#ifndef SN_BUILTINS_PARALLEL_CALLER_H
#define SN_BUILTINS_PARALLEL_CALLER_H

#include "builtins/parallel/loop.h"

typedef struct SnLoopCall {
    SnParallelLoop loop;
    SnSlice *slices;
    const SnValue *accumulators; /* a cell array of SnAccumulatorItem for each */
    bool lists_terms;            /* some accumulator does, so that batches must stay small */
    SnBlockTotals totals;
    SnValue *results; /* the sliced outputs, then the variable of each accumulator */
} SnLoopCall;

/* parfor.c. Both use the innermost scope. */

SnStatus sn_batch_cut(const SnLoopCall *call, SnBatch batch, SnValue *parts);

/* Takes in what a batch gave. Batches come in order. */
SnStatus sn_batch_absorb(SnLoopCall *call, SnBatch batch, SnValue result);

/* pool.c */

typedef struct SnWorkerPool {
    SnWorkers *workers; /* or NULL */
    int size;           /* 0 until the pool opens */
} SnWorkerPool;

SnWorkerPool *sn_worker_pool(SnRuntime *runtime);

/* Opens the pool, and gives its size. */
int sn_worker_pool_open(SnContext *cx, SnWorkerPool *pool);

/* schedule.c: runs and absorbs all batches on that many workers. */
SnStatus sn_loop_spread(SnLoopCall *call, SnWorkers *workers, int worker_count);

#endif
