/* The states of a sweep under --precision single. They are doubles only before the first sweep and
 * after the last. In between their buffers hold singles, which halves the traffic. */
#include "backend/webgpu/emit.h"

static bool converts(const SnKernel *kernel, SnRef ref, SnType from, SnType to) {
    const SnInstr *instr = &kernel->instrs[ref];
    return instr->kind == SN_IR_APPLY && instr->code == SN_OP_CONVERT && instr->type == to &&
           kernel->instrs[instr->args[0]].type == from;
}

static bool accesses(const SnInstr *instr, SnInstrKind kind, int buffer) {
    return instr->kind == kind && instr->code == buffer;
}

bool sn_wgsl_holds_singles(const SnKernel *kernel, int buffer) {
    int count = kernel->header.state_count;
    int state = buffer < count ? buffer : buffer - count;
    bool holds = state < count;
    for (SnRef ref = 1; ref < kernel->count && holds; ref++) {
        const SnInstr *instr = &kernel->instrs[ref];
        if (accesses(instr, SN_IR_STORE, count + state)) {
            holds = converts(kernel, instr->args[2], SN_F32, SN_F64);
        }
        for (size_t i = 0; i < SN_COUNT_OF(instr->args) && holds; i++) {
            holds = !accesses(&kernel->instrs[instr->args[i]], SN_IR_LOAD, state) ||
                    converts(kernel, ref, SN_F64, SN_F32);
        }
    }
    return holds;
}

SnRef sn_wgsl_stored_value(const SnKernel *kernel, const SnInstr *store) {
    SnRef value = store->args[2];
    return sn_wgsl_holds_singles(kernel, store->code) ? kernel->instrs[value].args[0] : value;
}

void sn_wgsl_print_single_access(const SnKernel *kernel, int state, SnText *source) {
    int next = kernel->header.state_count + state;
    sn_text_printf(source,
                   "\nfn load_single%d(at: i32) -> u32 {\n"
                   "    if (MIDWAY || job.sweep > 0) { return buffer%d[at]; }\n"
                   "    return narrowed_bits(vec2u(buffer%d[2 * at], buffer%d[2 * at + 1]));\n"
                   "}\n",
                   state, state, state, state);
    sn_text_printf(source,
                   "\nfn store_single%d(at: i32, bits: u32) {\n"
                   "    if (MIDWAY || job.sweep + job.depth < job.sweeps) {\n"
                   "        buffer%d[at] = bits;\n"
                   "        return;\n"
                   "    }\n"
                   "    let wide = widened_bits(bits);\n"
                   "    buffer%d[2 * at] = wide.x;\n"
                   "    buffer%d[2 * at + 1] = wide.y;\n"
                   "}\n",
                   next, next, next, next);
}
