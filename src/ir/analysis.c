#include "ir/ir.h"

#include <stdlib.h>

int sn_kernel_reach(const SnKernel *kernel, int axis) {
    int reach = 0;
    for (SnRef ref = 1; ref < kernel->count; ref++) {
        const SnInstr *instr = &kernel->instrs[ref];
        if (instr->kind == SN_IR_LOAD && instr->code < kernel->header.state_count) {
            reach = SN_MAX(reach, abs(instr->shift[axis]));
        }
    }
    return reach;
}

void sn_kernel_find_varying(const SnKernel *kernel, bool *varying) {
    for (SnRef ref = 0; ref < kernel->count; ref++) {
        varying[ref] = false;
    }
    for (bool changed = true; changed;) {
        changed = false;
        for (SnRef ref = 1; ref < kernel->count; ref++) {
            const SnInstr *instr = &kernel->instrs[ref];
            const SnRef *args = instr->args;
            bool varies = varying[args[0]] || varying[args[1]] || varying[args[2]] ||
                          (instr->kind == SN_IR_COORDINATE && instr->code == 0);
            varying[ref] = varying[ref] || varies;
            if (instr->kind == SN_IR_NEXT && varies && !varying[args[0]]) {
                varying[args[0]] = true;
                changed = true;
            }
        }
    }
}

SnRef sn_kernel_region_end(const SnKernel *kernel, SnRef opening) {
    SnRef ref = opening + 1;
    while (kernel->instrs[ref].kind != SN_IR_END || kernel->instrs[ref].args[0] != opening) {
        ref++;
    }
    return ref;
}

void sn_kernel_find_last_uses(const SnKernel *kernel, SnRef *last_use) {
    for (SnRef ref = 0; ref < kernel->count; ref++) {
        const SnInstr *instr = &kernel->instrs[ref];
        last_use[ref] = ref;
        for (size_t i = 0; i < SN_COUNT_OF(instr->args); i++) {
            last_use[instr->args[i]] = ref;
        }
        if (instr->kind != SN_IR_END) {
            continue;
        }
        SnRef opening = instr->args[0];
        SnInstrKind kind = kernel->instrs[opening].kind;
        bool repeats = kind == SN_IR_LOOP || kind == SN_IR_CYCLE;
        for (SnRef before = 1; repeats && before < opening; before++) {
            const SnInstr *user = &kernel->instrs[last_use[before]];
            bool only_starts_loop = user->kind == SN_IR_CARRY && user->args[0] == opening;
            if (last_use[before] >= opening && !only_starts_loop) {
                last_use[before] = ref;
            }
        }
        for (SnRef next = ref - 1; kernel->instrs[next].kind == SN_IR_NEXT; next--) {
            last_use[next] = ref;
            last_use[kernel->instrs[next].args[0]] = ref;
        }
    }
}
