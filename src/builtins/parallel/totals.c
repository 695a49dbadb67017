/* The totals of reductions, combined as a binary counter carries. */
#include "builtins/parallel/loop.h"
#include "vm/handle.h"

static int width_of(const SnBlockTotals *totals) {
    return 2 * totals->loop->plan.accumulator_count;
}

SnStatus sn_block_totals_open(const SnParallelLoop *loop, SnBlockTotals *totals) {
    SnContext *cx = loop->vm->runtime.cx;
    *totals = (SnBlockTotals){.loop = loop};
    totals->slots = sn_value_slots(cx, SN_COUNT_OF(totals->lengths) * (size_t)width_of(totals) + 1);
    return sn_status_of(cx, totals->slots);
}

SnStatus sn_total_join(SnVm *vm, SnValue function, SnValue *total, SnValue term) {
    SnValue args[] = {*total, sn_value_retain(term)};
    SnStatus status = sn_handle_call(vm, function, &(SnInvocation){args, 2, 1, total});
    sn_value_release(vm->runtime.cx, args[0]);
    sn_value_release(vm->runtime.cx, args[1]);
    return status;
}

static SnStatus combine_last_two(SnBlockTotals *totals) {
    SnVm *vm = totals->loop->vm;
    totals->depth--;
    totals->lengths[totals->depth - 1] += totals->lengths[totals->depth];
    SnValue *later = totals->slots + (ptrdiff_t)totals->depth * width_of(totals);
    SnValue *earlier = later - width_of(totals);
    const SnValue *combiners = sn_loop_items(totals->loop, SN_LOOP_COMBINERS);
    for (int i = 0; i < width_of(totals); i += 2) {
        bool earlier_has_begun = earlier[i + 1].as.f64 != 0;
        if (later[i + 1].as.f64 != 0) {
            if (earlier_has_begun) {
                SN_TRY(sn_total_join(vm, combiners[i / 2], &earlier[i], later[i]));
            } else {
                sn_value_store(vm->runtime.cx, &earlier[i], sn_value_retain(later[i]));
            }
            earlier[i + 1] = later[i + 1];
        }
        sn_value_store(vm->runtime.cx, &later[i], SN_NO_VALUE);
    }
    return SN_OK;
}

SnStatus sn_block_totals_add(SnBlockTotals *totals, SnValue *values, int64_t length) {
    for (int i = 0; i < width_of(totals); i++) {
        totals->slots[totals->depth * width_of(totals) + i] = values[i];
        values[i] = SN_NO_VALUE;
    }
    totals->lengths[totals->depth++] = length;
    while (totals->depth > 1 &&
           totals->lengths[totals->depth - 2] == totals->lengths[totals->depth - 1]) {
        SN_TRY(combine_last_two(totals));
    }
    return SN_OK;
}

SnStatus sn_block_totals_finish(SnBlockTotals *totals) {
    while (totals->depth > 1) {
        SN_TRY(combine_last_two(totals));
    }
    return SN_OK;
}
