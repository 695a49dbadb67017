/* A kernel over more than 2^30 points computes its positions as I64, which WGSL emulates. What is
 * left as INDEX still fits 32 bits: coordinates, addresses and the counts of loops' trips. */
#include "backend/webgpu/emit.h"
#include "base/memory.h"
#include "ir/replay.h"
#include "ir/terms.h"

static SnRef widened_loop(SnBuilder *b, SnRef begin, SnRef end) {
    SnRef trips = greater(b, subtract(b, end, begin), like(b, end, 0));
    return sn_ir_loop(b, sn_ir_integer(b, SN_INDEX, 0), convert(b, trips, SN_INDEX));
}

static SnRef widened(SnBuilder *b, SnInstr instr) {
    SnRef x = instr.args[0];
    SnRef y = instr.args[1];
    switch (instr.kind) {
    case SN_IR_COORDINATE:
    case SN_IR_SWEEP:
        return convert(b, sn_ir_add(b, instr), SN_I64);
    case SN_IR_WITHIN:
        return both(b, is_at_least(b, x, 0), below(b, x, y));
    case SN_IR_WRAP:
        return choose(b, is_below(b, x, 0), add(b, x, y),
                      choose(b, below(b, x, y), x, subtract(b, x, y)));
    case SN_IR_LOAD:
        instr.args[0] = convert(b, x, SN_INDEX);
        return sn_ir_add(b, instr);
    case SN_IR_STORE:
        sn_ir_store(b, instr.code, convert(b, x, SN_INDEX), y, instr.args[2]);
        return 0;
    case SN_IR_LOOP:
        return widened_loop(b, x, y);
    default:
        instr.type = instr.type == SN_INDEX ? SN_I64 : instr.type;
        return sn_ir_add(b, instr);
    }
}

static void widen_instr(SnReplay *replay, SnRef ref) {
    SnInstr instr = replay->kernel->instrs[ref];
    if (instr.kind > SN_IR_LOOP) {
        sn_replay_instr(replay, ref);
        return;
    }
    for (size_t i = 0; i < SN_COUNT_OF(instr.args); i++) {
        instr.args[i] = replay->copies[instr.args[i]];
    }
    replay->copies[ref] = widened(replay->b, instr);
}

/* A loop's carries follow it at once, so its counter is made after them. */
static void widen_counter(SnReplay *replay, SnRef last) {
    const SnInstr *instrs = replay->kernel->instrs;
    SnRef loop = instrs[last].kind == SN_IR_CARRY ? instrs[last].args[0] : last;
    if (instrs[loop].kind == SN_IR_LOOP && instrs[last + 1].kind != SN_IR_CARRY) {
        SnRef count = convert(replay->b, replay->copies[loop], SN_I64);
        replay->copies[loop] = add(replay->b, replay->copies[instrs[loop].args[0]], count);
    }
}

SnKernel *sn_wgsl_expand(SnContext *cx, const SnKernel *kernel) {
    SnKernel *expanded = sn_kernel_expand(cx, kernel, SN_TARGET_WEBGPU);
    if (!expanded || expanded->header.narrow_index) {
        return expanded;
    }
    SnReplay replay;
    SnKernel *wide = NULL;
    if (sn_replay_begin(cx, expanded, &replay) == SN_OK) {
        for (SnRef ref = 1; ref < expanded->count; ref++) {
            widen_instr(&replay, ref);
            widen_counter(&replay, ref);
        }
        wide = sn_replay_finish(&replay);
    }
    free(expanded);
    return wide;
}
