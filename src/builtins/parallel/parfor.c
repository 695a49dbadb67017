/* The function that a `parfor` loop compiles to. */
#include "builtins/parallel/caller.h"
#include "builtins/random/generator.h"
#include "value/index.h"
#include "vm/handle.h"

static SnStatus fail_range(SnContext *cx) {
    return sn_fail(cx, "MATLAB:parfor:range_must_be_row_vector",
                   "The values of a parfor loop must be a row of evenly spaced whole numbers.");
}

static SnStatus range_through(SnContext *cx, SnValue row, SnRange *range) {
    int64_t count = sn_value_count(row);
    if (count == 0) {
        return SN_OK;
    }
    SnValue *slots = sn_value_slots(cx, 3);
    SN_TRY(sn_status_of(cx, slots));
    SN_TRY(sn_value_is_array(row) && sn_value_column_count(row) == count ? SN_OK : fail_range(cx));
    SnScalar second;
    SN_TRY(sn_value_element(cx, row, SN_MIN(count - 1, 1), &second));
    SN_TRY(sn_value_column(cx, row, 0, &slots[0]));
    SN_TRY(sn_value_column(cx, row, count - 1, &slots[1]));
    SN_TRY(slots[0].kind == SN_VALUE_SCALAR ? SN_OK : fail_range(cx));
    double step = sn_scalar_to_f64(second) - sn_scalar_to_f64(sn_value_scalar(slots[0]));
    SN_TRY(sn_range_make(cx, slots[0], sn_value_double(count > 1 ? step : 1), slots[1], range));
    bool is_same = range->count == count;
    SN_TRY(is_same ? sn_range_value(cx, range, &slots[2]) : SN_OK);
    SN_TRY(is_same ? sn_value_equal(cx, row, slots[2], false, &is_same) : SN_OK);
    return is_same ? SN_OK : fail_range(cx);
}

static SnStatus read_range(SnContext *cx, SnValue values, SnRange *range) {
    const SnValue *items = sn_container_items(values);
    SN_TRY(sn_value_count(values) == 3   ? sn_range_make(cx, items[0], items[1], items[2], range)
           : sn_value_count(values) == 1 ? range_through(cx, items[0], range)
                                         : fail_range(cx));
    bool is_whole = range->first == floor(range->first) && range->step == floor(range->step) &&
                    fabs(range->first) + fabs(range->step) * (double)range->count <= 0x1p53;
    return is_whole || range->count == 0 ? SN_OK : fail_range(cx);
}

static SnStatus make_plan(SnCall *call, SnLoopPlan *plan) {
    SN_TRY(read_range(call->cx, call->args[SN_PARFOR_VALUES], &plan->range));
    SnGenerator *generator = sn_generator(call);
    SN_TRY(sn_status_of(call->cx, generator));
    uint64_t state[] = {generator->seed, generator->calls++};
    plan->random_key = sn_hash(state, sizeof state);
    plan->block_count = SN_MIN(plan->range.count, (int64_t)SN_MOST_BLOCKS);
    plan->slice_count = (int)sn_value_count(call->args[SN_PARFOR_SLICES]);
    plan->accumulator_count = (int)sn_value_count(call->args[SN_PARFOR_ACCUMULATORS]);
    plan->output_count = call->nargout - plan->accumulator_count;
    plan->isolates_trips = call->args[SN_PARFOR_ISOLATES_TRIPS].as.f64 != 0;
    return SN_OK;
}

static const SnValue *items_of(const SnLoopCall *call, int accumulator) {
    return sn_container_items(call->accumulators[accumulator]);
}

static SnAccumulatorStart start_of(const SnLoopCall *call, int accumulator) {
    return (SnAccumulatorStart)items_of(call, accumulator)[SN_ACCUMULATOR_START].as.f64;
}

/* Sets a value, and whether it has begun: that is, whether it is one that changes nothing. One that
 * has not is never read, but compiled code likes it to have the type that it will get. */
static SnStatus make_start(SnContext *cx, SnAccumulatorStart start, SnValue variable,
                           SnValue *slots) {
    bool is_numeric = sn_value_is_array(variable) && !sn_value_has_class(variable, SN_CHAR);
    slots[1] = sn_value_double(true);
    if (is_numeric && (start == SN_START_ZERO || start == SN_START_ONE)) {
        slots[0] = sn_value_double(start == SN_START_ONE);
        return SN_OK;
    }
    if (start == SN_START_ZERO && variable.kind == SN_VALUE_STRING) {
        return sn_string_from_utf8(cx, "", 0, slots);
    }
    if (start == SN_START_EMPTY &&
        (sn_value_is_array(variable) || sn_value_is_container(variable))) {
        SnValue *none = sn_value_slots(cx, 1);
        SN_TRY(none ? sn_value_empty(cx, none) : SN_ERROR_MEMORY);
        return sn_value_index(cx, variable, none, 1, slots);
    }
    slots[0] = variable.kind == SN_VALUE_SCALAR ? variable : sn_value_double(0);
    slots[1] = sn_value_double(false);
    return SN_OK;
}

static SnStatus read_accumulators(SnContext *cx, SnLoopCall *call) {
    const SnLoopPlan *plan = &call->loop.plan;
    for (int i = 0; i < plan->accumulator_count; i++) {
        const SnValue *items = items_of(call, i);
        SnValue variable = items[SN_ACCUMULATOR_VARIABLE];
        SN_TRY(make_start(cx, start_of(call, i), variable,
                          &sn_loop_items(&call->loop, SN_LOOP_STARTS)[2 * (ptrdiff_t)i]));
        sn_loop_items(&call->loop, SN_LOOP_COMBINERS)[i] =
            sn_value_retain(items[SN_ACCUMULATOR_COMBINE]);
        call->results[plan->output_count + i] = sn_value_retain(variable);
        call->lists_terms |= start_of(call, i) == SN_START_LIST;
    }
    return sn_block_totals_open(&call->loop, &call->totals);
}

static SnStatus read_slices(SnContext *cx, SnValue slices, SnLoopCall *call) {
    const SnLoopPlan *plan = &call->loop.plan;
    call->slices = sn_scratch(cx, (size_t)plan->slice_count + 1, sizeof *call->slices);
    SN_TRY(sn_status_of(cx, call->slices));
    for (int i = 0; i < plan->slice_count; i++) {
        SnSlice *slice = &call->slices[i];
        SN_TRY(sn_slice_read(cx, sn_container_items(sn_container_items(slices)[i]), plan, slice));
        if (!slice->is_cut) {
            sn_loop_items(&call->loop, SN_LOOP_WHOLES)[i] = sn_value_retain(slice->whole);
        } else if (i < plan->output_count) {
            call->results[i] = sn_value_retain(slice->whole);
        }
    }
    return SN_OK;
}

static SnStatus read_loop(SnCall *builtin, SnLoopCall *call) {
    SnContext *cx = builtin->cx;
    const SnLoopPlan *plan = &call->loop.plan;
    SN_TRY(make_plan(builtin, &call->loop.plan));
    SnValue *owned = sn_value_slots(cx, 1);
    SN_TRY(owned ? sn_cells_new(cx, SN_LOOP_ITEM_COUNT, owned) : SN_ERROR_MEMORY);
    call->loop.items = *owned;
    SnValue *items = sn_container_items(*owned);
    items[SN_LOOP_BODY] = sn_value_retain(builtin->args[SN_PARFOR_BODY]);
    SN_TRY(sn_cells_new(cx, plan->slice_count, &items[SN_LOOP_WHOLES]));
    SN_TRY(sn_cells_new(cx, 2 * (int64_t)plan->accumulator_count, &items[SN_LOOP_STARTS]));
    SN_TRY(sn_cells_new(cx, plan->accumulator_count, &items[SN_LOOP_COMBINERS]));
    SN_TRY(read_slices(cx, builtin->args[SN_PARFOR_SLICES], call));
    return read_accumulators(cx, call);
}

SnStatus sn_batch_cut(const SnLoopCall *call, SnBatch batch, SnValue *parts) {
    const SnParallelLoop *loop = &call->loop;
    SN_TRY(sn_cells_new(loop->vm->runtime.cx, 2 * (int64_t)loop->plan.slice_count, parts));
    for (int i = 0; i < loop->plan.slice_count; i++) {
        SN_TRY(sn_slice_cut(loop, &call->slices[i], batch,
                            &sn_container_items(*parts)[2 * (ptrdiff_t)i]));
    }
    return SN_OK;
}

static SnStatus finish_with(SnLoopCall *call, int accumulator, SnValue total) {
    return sn_total_join(call->loop.vm, items_of(call, accumulator)[SN_ACCUMULATOR_FINISH],
                         &call->results[call->loop.plan.output_count + accumulator], total);
}

SnStatus sn_batch_absorb(SnLoopCall *call, SnBatch batch, SnValue result) {
    const SnLoopPlan *plan = &call->loop.plan;
    SnValue *parts = sn_container_items(result);
    for (int i = 0; i < plan->output_count; i++) {
        SN_TRY(sn_slice_paste(&call->loop, &call->slices[i], batch, &parts[i], &call->results[i]));
    }
    for (int i = 0; i < plan->accumulator_count; i++) {
        SnValue *total = &parts[plan->output_count + 2 * i];
        if (start_of(call, i) == SN_START_LIST && total[1].as.f64 != 0) {
            for (int64_t term = 0; term < sn_value_count(*total); term++) {
                SN_TRY(finish_with(call, i, sn_container_items(*total)[term]));
            }
            sn_value_store(call->loop.vm->runtime.cx, &total[0], SN_NO_VALUE);
            total[1] = sn_value_double(0);
        }
    }
    return sn_block_totals_add(&call->totals, parts + plan->output_count, batch.count);
}

static SnStatus finish_reductions(SnLoopCall *call) {
    SN_TRY(sn_block_totals_finish(&call->totals));
    SnValue *variables = call->results + call->loop.plan.output_count;
    for (int i = 0; i < call->loop.plan.accumulator_count; i++) {
        if (items_of(call, i)[SN_ACCUMULATOR_CONTINUES].as.f64 != 0) {
            sn_value_store(call->loop.vm->runtime.cx, &variables[i],
                           sn_value_retain(variables[i - 1]));
        }
        const SnValue *total = &call->totals.slots[2 * (ptrdiff_t)i];
        SN_TRY(total[1].as.f64 != 0 ? finish_with(call, i, total[0]) : SN_OK);
    }
    return SN_OK;
}

static SnStatus run_here(SnLoopCall *call) {
    SnBatch whole = {0, call->loop.plan.block_count};
    SnValue *slots = sn_value_slots(call->loop.vm->runtime.cx, 2);
    SN_TRY(slots ? sn_batch_cut(call, whole, &slots[0]) : SN_ERROR_MEMORY);
    SN_TRY(sn_batch_run(&call->loop, whole, slots[0], &slots[1]));
    return sn_batch_absorb(call, whole, slots[1]);
}

/* MATLAB also takes a pool or a cluster in place of a number. */
static SnStatus count_workers(SnCall *call, SnWorkerPool *pool, int *count) {
    SnValue given = call->args[SN_PARFOR_MOST_WORKERS];
    double most = given.kind == SN_VALUE_OBJECT   ? INFINITY
                  : given.kind == SN_VALUE_SCALAR ? sn_scalar_to_f64(sn_value_scalar(given))
                                                  : NAN;
    if (!(most >= 0) || most != floor(most)) {
        return sn_fail(call->cx, "MATLAB:parfor:InvalidWorkers",
                       "The most workers of a parfor loop must be a whole number, 0 or more.");
    }
    *count = most > 0 && pool->workers ? (int)fmin(most, sn_worker_pool_open(call->cx, pool)) : 0;
    return SN_OK;
}

static SnStatus parfor(SnCall *builtin) {
    const SnValue *args = builtin->args;
    const SnHandle *body = sn_handle_of(args[SN_PARFOR_BODY]);
    if (!body || body->function.name || !sn_node_is_parfor_body(body->function.routine->node)) {
        return sn_fail(builtin->cx, "Sinter:parfor:call", "Only a parfor loop can call '%s'.",
                       SN_PARFOR_FUNCTION);
    }
    SnLoopCall call = {.loop.vm = builtin->runtime->vm,
                       .accumulators = sn_container_items(args[SN_PARFOR_ACCUMULATORS]),
                       .results = builtin->results};
    SnWorkerPool *pool = sn_worker_pool(builtin->runtime);
    int worker_count = 0;
    SN_TRY(pool ? count_workers(builtin, pool, &worker_count) : SN_ERROR_MEMORY);
    SN_TRY(read_loop(builtin, &call));
    if (call.loop.plan.block_count > 0) {
        SN_TRY(worker_count > 0 ? sn_loop_spread(&call, pool->workers, worker_count)
                                : run_here(&call));
        SN_TRY(finish_reductions(&call));
    }
    for (int i = 0; i < call.loop.plan.output_count; i++) {
        bool is_unassigned = call.results[i].kind == SN_VALUE_NONE;
        SN_TRY(is_unassigned ? sn_value_empty(builtin->cx, &call.results[i]) : SN_OK);
    }
    return SN_OK;
}

static const SnBuiltin builtins[] = {
    {SN_PARFOR_FUNCTION,
     parfor,
     {SN_PARFOR_ARGUMENT_COUNT, SN_PARFOR_ARGUMENT_COUNT},
     SN_MANY,
     SN_EFFECT_OUTPUT | SN_EFFECT_STATE | SN_EFFECT_CALLS,
     .help = "[outputs, ...] = sinter_parfor(...)\nWhat a parfor loop compiles to."},
};
SN_BUILTIN_TABLE(parfor, builtins);
