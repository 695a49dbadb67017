/* How many lanes a kernel runs at once: enough to hide latency, few enough to stay in registers. */
#include "device/width.h"

#include "base/scope.h"

enum {
    SHORT_KERNEL = 48,
    MEDIUM_KERNEL = 140,
    NARROWEST_VECTOR = 4,
    LIVE_REGISTERS = 32 /* also where there are 16, as spilling costs less than waiting */
};

typedef struct Demand {
    int live_bytes;    /* the most that one lane holds at any point */
    int element_bytes; /* of the type that most instructions work on */
    int instructions;
    bool has_loop;
} Demand;

/* Logicals live in mask registers, and indices mostly in scalar ones. */
static int bytes_held(const SnInstr *instr) {
    bool holds_nothing = instr->type == SN_BOOL || instr->type == SN_INDEX ||
                         instr->kind == SN_IR_STORE || instr->kind == SN_IR_NEXT;
    return holds_nothing ? 0 : sn_types[instr->type].size;
}

static SnStatus measure(SnContext *cx, const SnKernel *kernel, Demand *demand) {
    size_t count = (size_t)kernel->count;
    bool *varying = sn_scratch(cx, count, sizeof *varying);
    SnRef *last_use = sn_scratch(cx, count, sizeof *last_use);
    int *freed_at = sn_scratch(cx, count, sizeof *freed_at);
    if (!varying || !last_use || !freed_at) {
        return SN_ERROR_MEMORY;
    }
    sn_kernel_find_varying(kernel, varying);
    sn_kernel_find_last_uses(kernel, last_use);
    for (size_t i = 0; i < count; i++) {
        freed_at[i] = 0;
    }
    int live = 0;
    int uses_of_size[sizeof(double) + 1] = {0};
    for (SnRef ref = 1; ref < kernel->count; ref++) {
        int bytes = varying[ref] ? bytes_held(&kernel->instrs[ref]) : 0;
        freed_at[last_use[ref]] += bytes;
        live += bytes - freed_at[ref];
        demand->live_bytes = SN_MAX(demand->live_bytes, live);
        demand->instructions += bytes > 0;
        demand->has_loop = demand->has_loop || kernel->instrs[ref].kind == SN_IR_LOOP;
        if (bytes && ++uses_of_size[bytes] > uses_of_size[demand->element_bytes]) {
            demand->element_bytes = bytes;
        }
    }
    return SN_OK;
}

/* A short loop waits on its own results, and only other lanes can fill that time. */
static int registers_per_value(const Demand *demand) {
    if (demand->instructions <= SHORT_KERNEL) {
        return demand->has_loop ? 8 : 4;
    }
    return demand->instructions <= MEDIUM_KERNEL && demand->has_loop ? 4 : 2;
}

SnStatus sn_kernel_choose_width(SnContext *cx, const SnKernel *kernel, int register_bytes,
                                int *width) {
    Demand demand = {.element_bytes = 1};
    SnScope scope = sn_scope_open(cx);
    SnStatus status = measure(cx, kernel, &demand);
    sn_scope_close(cx, scope);

    int file_bytes = register_bytes * LIVE_REGISTERS;
    int one_register = register_bytes / demand.element_bytes;
    int widest = kernel->header.widest ? kernel->header.widest : SN_WIDEST_VECTOR;
    *width = SN_MIN(one_register * registers_per_value(&demand), SN_WIDEST_VECTOR);
    while (*width > one_register && *width * demand.live_bytes > file_bytes) {
        *width /= 2;
    }
    *width = SN_MAX(SN_MIN(*width, widest), NARROWEST_VECTOR);
    return status;
}
