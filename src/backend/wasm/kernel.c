/* A kernel's function, which runs a box. */
#include "backend/wasm/emitter.h"

#include "base/wasi/heap.h"
#include "device/tiles.h"
#include "device/width.h"

enum {
    BOX = 0, /* the function's parameter */
    REGISTER_BYTES = 16,
    WIDEST = 16
};

/* What does not change from lane to lane is computed further out. */

static SnWatLevel own_level(const SnWat *w, SnRef ref) {
    const SnInstr *instr = sn_wat_instr(w, ref);
    if (w->varying[ref] || instr->kind == SN_IR_STORE) {
        return SN_WAT_EACH_VECTOR;
    }
    return instr->kind == SN_IR_COORDINATE ? SN_WAT_EACH_ROW : SN_WAT_ONCE;
}

/* A region moves as a whole, with its results. Gives the last instruction. */
static SnRef find_level(SnWat *w, SnRef first) {
    SnRef last = first;
    if (sn_instr_opens_region(sn_wat_instr(w, first))) {
        last = sn_kernel_region_end(w->kernel, first);
        while (last + 1 < w->kernel->count && sn_wat_instr(w, last + 1)->kind == SN_IR_RESULT) {
            last++;
        }
    }
    SnWatLevel level = SN_WAT_ONCE;
    for (SnRef ref = first; ref <= last; ref++) {
        const SnRef *args = sn_wat_instr(w, ref)->args;
        level = SN_MIN(level, own_level(w, ref));
        for (int i = 0; i < SN_MAX_ARITY; i++) {
            level = args[i] && args[i] < first ? SN_MIN(level, w->values[args[i]].level) : level;
        }
    }
    for (SnRef ref = first; ref <= last; ref++) {
        w->values[ref].level = sn_wat_instr(w, ref)->kind == SN_IR_CONSTANT ? SN_WAT_ONCE : level;
    }
    return last;
}

static SnStatus analyse(SnWat *w) {
    if (!w->kernel->header.narrow_index) {
        return sn_fail(w->cx, "Sinter:internal", "Its indices need more than 32 bits.");
    }
    for (SnRef ref = 1; ref < w->kernel->count; ref = find_level(w, ref) + 1) {
        if (sn_wat_instr(w, ref)->kind == SN_IR_SHUFFLE && w->varying[ref]) {
            w->first_shuffle = SN_MIN(w->first_shuffle, ref);
        }
    }
    SN_TRY(sn_kernel_choose_width(w->cx, w->kernel, REGISTER_BYTES, &w->width));
    w->width = SN_MIN(w->width, WIDEST);
    return SN_OK;
}

/* Instructions. */

static void push_from_box(SnWat *w, size_t offset) {
    sn_wat(w, "local.get %d i32.load offset=%zu", BOX, offset);
}

void sn_wat_kernel_instr(SnWat *w, SnRef ref) {
    const SnInstr *instr = sn_wat_instr(w, ref);
    switch (instr->kind) {
    case SN_IR_PARAMETER:
        sn_wat(w, "local.get %d", w->parameters);
        sn_wat_load_scalar(w, sn_wat_type(w, ref), instr->code * sizeof(uint64_t));
        sn_wat_pop_scalar(w, ref);
        break;
    case SN_IR_COORDINATE:
        sn_wat(w, "local.get %d", w->axes[instr->code]);
        sn_wat_pop_scalar(w, ref);
        w->values[ref].form = instr->code == 0 ? SN_WAT_AFFINE : SN_WAT_UNIFORM;
        w->values[ref].step = 1;
        break;
    case SN_IR_SWEEP:
        push_from_box(w, offsetof(SnBox, sweep));
        sn_wat_pop_scalar(w, ref);
        break;
    case SN_IR_LOAD:
        sn_wat_load(w, ref);
        break;
    case SN_IR_STORE:
        sn_wat_store(w, ref);
        break;
    default:
        if (w->varying[ref] && w->width != w->kernel->header.lanes) {
            w->failed = sn_fail(w->cx, "Sinter:internal", "It shuffles inside a region.") != SN_OK;
            break;
        }
        sn_wat_shuffle(w, ref);
    }
}

/* Shuffles need all lanes, which would not fit in registers throughout. So what comes before them
 * runs a vector at a time like any other kernel, and its results are collected. */

static int whole_registers(const SnWat *w, SnRef ref) {
    return w->kernel->header.lanes / sn_wat_lanes(sn_type_size(sn_wat_type(w, ref)) == 8);
}

/* Each vector joins at the end, and moves the earlier ones up. */
static void collect(SnWat *w, SnRef end) {
    for (SnRef ref = 1; ref < end; ref++) {
        int whole = w->values[ref].whole;
        bool is_wide = sn_type_size(sn_wat_type(w, ref)) == 8;
        int added = sn_wat_registers(w, is_wide);
        int kept = whole_registers(w, ref) - added;
        for (int i = 0; whole && i < kept + added; i++) {
            if (i < kept) {
                sn_wat(w, "local.get %d", whole + i + added);
            } else {
                sn_wat_push_part(w, ref, (SnWatPart){i - kept, is_wide});
            }
            sn_wat(w, "local.set %d\n", whole + i);
        }
    }
}

static void write_shuffles(SnWat *w) {
    for (SnRef ref = 1; ref < w->first_shuffle; ref++) {
        SnWatValue *value = &w->values[ref];
        if (value->whole) {
            value->form = SN_WAT_VECTOR;
            value->vector = value->whole;
            value->is_wide = sn_type_size(sn_wat_type(w, ref)) == 8;
        }
    }
    w->width = w->kernel->header.lanes;
    sn_wat(w, "i32.const 0 local.set %d\n", w->axes[0]);
    sn_wat_stretch(w, w->first_shuffle, w->kernel->count, SN_WAT_EACH_VECTOR);
}

/* The box. */

static int read_from_box(SnWat *w, size_t offset) {
    int local = sn_wat_locals(w, "i32", 1);
    push_from_box(w, offset);
    sn_wat(w, "local.set %d\n", local);
    return local;
}

static void write_entry(SnWat *w) {
    w->lanes_left = sn_wat_locals(w, "i32", 1);
    w->address = sn_wat_locals(w, "i32", 1);
    w->spare_address = sn_wat_locals(w, "i32", 1);
    sn_wat(w, "memory.size i32.const 16 i32.shl i32.const %d i32.sub local.set %d\n",
           SN_SPARE_BYTES, w->spare_address);
    w->parameters = read_from_box(w, offsetof(SnBox, parameters));
    int buffers = read_from_box(w, offsetof(SnBox, buffers));
    w->first_buffer = sn_wat_locals(w, "i32", w->kernel->header.buffer_count);
    for (int i = 0; i < w->kernel->header.buffer_count; i++) {
        sn_wat(w, "local.get %d i32.load offset=%zu local.set %d\n", buffers, i * sizeof(void *),
               w->first_buffer + i);
    }
}

static void write_vector(SnWat *w, int end) {
    w->is_partial = !w->kernel->header.lanes;
    if (w->is_partial) {
        sn_wat(w, "local.get %d local.get %d i32.sub local.set %d\n", end, w->axes[0],
               w->lanes_left);
    }
    sn_wat_versions(w, 1, w->first_shuffle, collect);
}

static void write_axis(SnWat *w, int axis) {
    int end = read_from_box(w, offsetof(SnBox, end) + axis * sizeof(int64_t));
    int counter = w->axes[axis] = read_from_box(w, offsetof(SnBox, begin) + axis * sizeof(int64_t));
    int loop = sn_wat_open(w, "loop");
    if (axis == 1) {
        sn_wat_stretch(w, 1, w->kernel->count, SN_WAT_EACH_ROW);
    }
    if (axis > 0) {
        write_axis(w, axis - 1);
    } else {
        write_vector(w, end);
    }
    sn_wat(w, "local.get %d i32.const %d i32.add local.tee %d local.get %d i32.lt_s", counter,
           axis > 0 ? 1 : w->width, counter, end);
    sn_wat_branch(w, "br_if", loop);
    sn_wat_close(w);
    if (axis == 0 && w->first_shuffle < w->kernel->count) {
        write_shuffles(w);
    }
}

SnStatus sn_wasm_emit_kernel(SnContext *cx, const SnWasmTarget *target, const SnKernel *kernel,
                             SnText *text) {
    SnWat w = {.cx = cx, .target = target, .kernel = kernel, .index_type = SN_I32};
    w.failed = sn_wat_begin(&w, 1) != SN_OK || analyse(&w) != SN_OK;
    if (!w.failed) {
        sn_wat_assign_locals(&w);
        write_entry(&w);
        sn_wat_stretch(&w, 1, kernel->count, SN_WAT_ONCE);
        write_axis(&w, SN_AXES - 1);
    }
    return sn_wat_finish(&w, SN_WASM_KERNEL_TYPE, text);
}
