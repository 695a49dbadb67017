#include "device/stencil.h"

/* Each next state must be stored once, and nothing else. That also rules out complex states. */
static bool find_stores(const SnKernel *kernel, SnStencil *stencil) {
    int count = kernel->header.state_count;
    bool stored[SN_COUNT_OF(stencil->states)] = {false};
    int stores = 0;
    int depth = 0;
    for (SnRef ref = 1; ref < kernel->count; ref++) {
        const SnInstr *instr = &kernel->instrs[ref];
        depth += instr->kind == SN_IR_LOOP || instr->kind == SN_IR_IF;
        depth -= instr->kind == SN_IR_END;
        if (instr->kind != SN_IR_STORE) {
            continue;
        }
        int state = instr->code - count;
        if (state < 0 || state >= count || stored[state] || instr->args[1] || depth > 0) {
            return false;
        }
        stored[state] = true;
        stores++;
        stencil->states[state].type = kernel->instrs[instr->args[2]].type;
    }
    return stores == count;
}

static void note_load(SnStencil *stencil, const SnInstr *load) {
    if (load->code >= stencil->kernel->header.state_count) {
        stencil->other_bytes += sn_types[load->type].size;
    } else if (load->shift[0] || load->shift[1] || load->shift[2]) {
        stencil->states[load->code].shifted = true;
    }
}

/* Work on positions is left out, since little of it is left in the interior of a tile. */
static void note_work(SnStencil *stencil, const SnInstr *instr) {
    SnType operand = stencil->kernel->instrs[instr->args[0]].type;
    if (instr->type == SN_F64 && instr->code != SN_OP_SELECT) {
        stencil->double_work += sn_ops[instr->code].cost;
    } else if (operand != SN_INDEX && operand != SN_BOOL) {
        stencil->single_work += sn_ops[instr->code].cost;
    }
}

bool sn_stencil_analyse(const SnKernel *kernel, SnStencil *stencil) {
    *stencil = (SnStencil){.kernel = kernel};
    if (kernel->header.state_count == 0 || kernel->header.lanes || !find_stores(kernel, stencil)) {
        return false;
    }
    for (SnRef ref = 1; ref < kernel->count; ref++) {
        const SnInstr *instr = &kernel->instrs[ref];
        if (instr->kind == SN_IR_LOAD) {
            note_load(stencil, instr);
        } else if (instr->kind == SN_IR_APPLY) {
            note_work(stencil, instr);
        }
    }
    for (int i = 0; i < kernel->header.state_count; i++) {
        int size = sn_types[stencil->states[i].type].size;
        stencil->state_bytes += size;
        stencil->shifted_bytes += stencil->states[i].shifted ? size : 0;
    }
    for (int axis = 0; axis < SN_AXES; axis++) {
        stencil->reach[axis] = sn_kernel_reach(kernel, axis);
    }
    return true;
}
