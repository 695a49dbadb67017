/* Runs the trips of a batch in this process. */
#include "builtins/parallel/loop.h"
#include "builtins/random/generator.h"
#include "tensor/engine.h"
#include "vm/handle.h"

enum {
    BOUND_COUNT = 3
};

typedef struct Runner {
    const SnParallelLoop *loop;
    SnGenerator *generator;
    SnValue *parts;   /* two for each slice */
    SnValue *args;    /* of the body */
    SnValue *results; /* of the body, which also carry the accumulators from call to call */
} Runner;

SnStatus sn_cells_new(SnContext *cx, int64_t count, SnValue *cells) {
    SnShape shape = sn_shape_matrix(1, count);
    SN_TRY(sn_container_new(cx, SN_VALUE_CELL, &shape, cells));
    for (int64_t i = 0; i < count; i++) {
        sn_value_store(cx, &sn_container_items(*cells)[i], SN_NO_VALUE);
    }
    return SN_OK;
}

static SnValue take(SnValue *slot) {
    SnValue value = *slot;
    *slot = SN_NO_VALUE;
    return value;
}

static int result_count(const SnLoopPlan *plan) {
    return plan->output_count + 2 * plan->accumulator_count;
}

/* What the body writes is handed over, so that it changes in place. */
static SnStatus run_trips(const Runner *runner, int64_t first, int64_t last) {
    const SnLoopPlan *plan = &runner->loop->plan;
    SnValue *arg = runner->args;
    *arg++ = sn_range_element(&plan->range, first);
    *arg++ = sn_value_double(plan->range.step);
    *arg++ = sn_range_element(&plan->range, last);
    for (int i = 0; i < plan->slice_count; i++) {
        SnValue *part = &runner->parts[2 * (ptrdiff_t)i];
        *arg++ = i < plan->output_count ? take(&runner->results[i]) : sn_value_retain(*part);
        *arg++ = part[1];
    }
    for (int i = plan->output_count; i < result_count(plan); i++) {
        *arg++ = take(&runner->results[i]);
    }
    SnInvocation invocation = {runner->args, (int)(arg - runner->args), result_count(plan),
                               runner->results};
    return sn_handle_call(runner->loop->vm, sn_container_items(runner->loop->items)[SN_LOOP_BODY],
                          &invocation);
}

static SnStatus run_block(const Runner *runner, int64_t block) {
    const SnLoopPlan *plan = &runner->loop->plan;
    uint64_t key[] = {plan->random_key, (uint64_t)block};
    runner->generator->seed = sn_hash(key, sizeof key);
    runner->generator->calls = 0;
    runner->generator->sequence = SN_SEQUENCE_PHILOX;
    sn_values_copy(runner->results + plan->output_count,
                   sn_loop_items(runner->loop, SN_LOOP_STARTS),
                   2 * (int64_t)plan->accumulator_count);
    int64_t first = sn_block_start(plan, block);
    int64_t end = sn_block_start(plan, block + 1);
    int64_t stride = plan->isolates_trips ? 1 : end - first;
    for (int64_t trip = first; trip < end; trip += stride) {
        SN_TRY(run_trips(runner, trip, trip + stride - 1));
    }
    /* Work that was left pending would fuse with that of whichever block came next. */
    return sn_engine_store_all(runner->loop->vm->runtime.cx);
}

static SnStatus run_blocks(const Runner *runner, SnBatch batch, SnValue *result) {
    const SnLoopPlan *plan = &runner->loop->plan;
    SnValue *accumulators = runner->results + plan->output_count;
    SnBlockTotals totals;
    SN_TRY(sn_block_totals_open(runner->loop, &totals));
    for (int64_t block = batch.first; block < SN_MIN(batch.first + batch.count, plan->block_count);
         block++) {
        SN_TRY(run_block(runner, block));
        SN_TRY(sn_block_totals_add(&totals, accumulators, 1));
    }
    SN_TRY(sn_block_totals_finish(&totals));
    sn_values_copy(accumulators, totals.slots, 2 * (int64_t)plan->accumulator_count);
    return sn_cell_row(runner->loop->vm->runtime.cx, runner->results, result_count(plan), result);
}

SnStatus sn_batch_run(const SnParallelLoop *loop, SnBatch batch, SnValue parts, SnValue *result) {
    SnRuntime *runtime = &loop->vm->runtime;
    SnContext *cx = runtime->cx;
    const SnLoopPlan *plan = &loop->plan;
    size_t arg_count = BOUND_COUNT + 2 * (size_t)(plan->slice_count + plan->accumulator_count);
    Runner runner = {loop, sn_generator(&(SnCall){.cx = cx, .runtime = runtime}),
                     sn_container_items(parts), sn_value_slots(cx, arg_count),
                     sn_value_slots(cx, (size_t)result_count(plan) + 1)};
    if (!runner.generator || !runner.args || !runner.results) {
        return SN_ERROR_MEMORY;
    }
    for (int i = 0; i < plan->slice_count; i++) {
        SnValue *part = &runner.parts[2 * (ptrdiff_t)i];
        if (i < plan->output_count) {
            runner.results[i] = take(part);
        } else if (part->kind == SN_VALUE_NONE) {
            *part = sn_value_retain(sn_loop_items(loop, SN_LOOP_WHOLES)[i]);
        }
    }
    SnGenerator outside = *runner.generator;
    SnStatus status = run_blocks(&runner, batch, result);
    *runner.generator = outside;
    return status;
}
