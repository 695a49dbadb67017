/* Loads and stores.
 *
 * WebAssembly has no masked accesses, but one thread may read any byte of its memory, and write it
 * back. So a lane that is masked only has to stay inside the memory, whose last page is spare. */
#include "backend/wasm/emitter.h"

#include "base/wasi/heap.h"

/* One vector's worth of a buffer. */
typedef struct Access {
    SnWat *w;
    int buffer;
    SnType type;
    int size;
    SnRef index;
    SnRef predicate; /* 0 if it holds */
    bool is_masked;
    int step; /* in bytes, if the lanes are close enough to share w->address; or else 0 */
} Access;

void sn_wat_load_scalar(SnWat *w, SnType type, uint32_t offset) {
    int bits = 8 * (int)sn_type_size(type);
    if (bits < 32) {
        sn_wat(w, "i32.load%d_%c offset=%u", bits, sn_type_is_signed(type) ? 's' : 'u', offset);
    } else {
        sn_wat(w, "%s.load offset=%u", sn_wat_scalar_name(type), offset);
    }
}

void sn_wat_store_scalar(SnWat *w, SnType type, uint32_t offset) {
    int bits = 8 * (int)sn_type_size(type);
    if (bits < 32) {
        sn_wat(w, "i32.store%d offset=%u\n", bits, offset);
    } else {
        sn_wat(w, "%s.store offset=%u\n", sn_wat_scalar_name(type), offset);
    }
}

static Access access_of(SnWat *w, SnRef ref) {
    const SnInstr *instr = sn_wat_instr(w, ref);
    const SnWatValue *index = &w->values[instr->args[0]];
    const SnWatValue *predicate = &w->values[instr->args[1]];
    Access access = {w, w->first_buffer + instr->code, sn_wat_type(w, ref),
                     .index = instr->args[0]};
    access.size = (int)sn_type_size(access.type);
    access.predicate = predicate->form == SN_WAT_CONSTANT && predicate->bits ? 0 : instr->args[1];
    access.is_masked = access.predicate || (w->is_partial && !sn_wat_is_scalar(w, access.index));
    if (index->form == SN_WAT_AFFINE && abs(index->step) * w->width * 8 < SN_SPARE_BYTES) {
        access.step = index->step * access.size;
    }
    return access;
}

static void push_address(const Access *access, int lane) {
    sn_wat_push_lane(access->w, access->index, lane);
    sn_wat(access->w, "i32.const %d i32.shl local.get %d i32.add", __builtin_ctz(access->size),
           access->buffer);
}

static void push_safe_address(const Access *access, int lane) {
    SnWat *w = access->w;
    push_address(access, lane);
    if (access->is_masked) {
        sn_wat(w, "local.tee %d local.get %d local.get %d local.get %d i32.lt_u select", w->address,
               w->spare_address, w->address, w->spare_address);
    }
}

/* Offsets cannot be negative, so they count from the lowest lane. */
static int lowest_lane(const Access *access) {
    return access->step < 0 ? access->w->width - 1 : 0;
}

static void share_address(const Access *access) {
    push_safe_address(access, lowest_lane(access));
    sn_wat(access->w, "local.set %d\n", access->w->address);
}

/* Gives the offset to go with it. */
static uint32_t push_shared_address(const Access *access, int lane) {
    sn_wat(access->w, "local.get %d", access->w->address);
    return (uint32_t)((lane - lowest_lane(access)) * access->step);
}

/* Loads. */

static void load_lane(SnWat *w, SnRef ref, int lane) {
    Access access = access_of(w, ref);
    if (!access.step) {
        push_safe_address(&access, lane);
    }
    sn_wat_load_scalar(w, access.type, access.step ? push_shared_address(&access, lane) : 0);
}

static void load_register(const Access *access, SnWatPart part) {
    SnWat *w = access->w;
    uint32_t offset = push_shared_address(access, part.number * sn_wat_lanes(part.is_wide));
    char sign = sn_type_is_signed(access->type) ? 's' : 'u';
    if (access->size >= 4) {
        sn_wat(w, "v128.load offset=%u", offset);
    } else if (access->size == 2) {
        sn_wat(w, "v128.load16x4_%c offset=%u", sign, offset);
    } else {
        sn_wat(w, "v128.load8x8_%c offset=%u i32x4.extend_low_i16x8_%c", sign, offset, sign);
    }
    if (access->type == SN_BOOL) {
        sn_wat(w, "i32x4.neg");
    }
}

void sn_wat_load(SnWat *w, SnRef ref) {
    Access access = access_of(w, ref);
    if (sn_wat_is_scalar(w, access.index)) {
        load_lane(w, ref, 0);
        sn_wat_pop_scalar(w, ref);
        return;
    }
    if (access.step) {
        share_address(&access);
    }
    if (access.step != access.size) {
        sn_wat_set_by_lanes(w, ref, load_lane);
        return;
    }
    SnWatPart part = {0, access.size == 8};
    for (; part.number < sn_wat_registers(w, part.is_wide); part.number++) {
        load_register(&access, part);
        sn_wat_pop_part(w, ref, part);
    }
}

/* Stores. */

static void push_mask(const Access *access, SnWatPart part) {
    SnWat *w = access->w;
    if (access->predicate) {
        sn_wat_push_part(w, access->predicate, part);
    }
    if (w->is_partial) {
        int lanes = sn_wat_lanes(part.is_wide);
        int first = part.number * lanes;
        sn_wat(w, "local.get %d i32x4.splat v128.const i32x4 %d %d %d %d i32x4.gt_s%s",
               w->lanes_left, first, first + lanes / 4, first + lanes / 2, first + lanes - 1,
               access->predicate ? " v128.and" : "");
    }
}

static void store_register(const Access *access, SnRef value, SnWatPart part) {
    SnWat *w = access->w;
    int lane = part.number * sn_wat_lanes(part.is_wide);
    uint32_t offset = push_shared_address(access, lane);
    sn_wat_push_part(w, value, part);
    if (access->is_masked) {
        load_register(access, part);
        push_mask(access, part);
        sn_wat_blend(w, part.is_wide);
    }
    if (access->size >= 4) {
        sn_wat(w, "v128.store offset=%u\n", offset);
        return;
    }
    sn_wat(w, "%sv128.const i32x4 0 0 0 0 i8x16.shuffle",
           access->type == SN_BOOL ? "i32x4.neg " : "");
    for (int byte = 0; byte < 16; byte++) {
        sn_wat(w, "%d", (access->size == 1 ? 4 * byte : 2 * byte - byte % 2) % 16);
    }
    sn_wat(w, "v128.store%d_lane offset=%u 0\n", 32 * access->size, offset);
}

/* A masked lane goes to the spare page. */
static void store_lane(const Access *access, SnRef value, int lane) {
    SnWat *w = access->w;
    uint32_t offset = 0;
    if (access->step && !access->is_masked) {
        offset = push_shared_address(access, lane);
    } else {
        push_address(access, lane);
    }
    if (access->predicate) {
        sn_wat(w, "local.get %d", w->spare_address);
        sn_wat_push_lane(w, access->predicate, lane);
        sn_wat(w, "select");
    }
    if (w->is_partial) {
        sn_wat(w, "local.get %d local.get %d i32.const %d i32.gt_s select", w->spare_address,
               w->lanes_left, lane);
    }
    sn_wat_push_lane(w, value, lane);
    sn_wat_store_scalar(w, access->type, offset);
}

static void store_once(const Access *access, SnRef value) {
    SnWat *w = access->w;
    if (access->predicate) {
        bool is_wide = w->values[access->predicate].is_wide;
        push_mask(access, (SnWatPart){0, is_wide});
        for (int i = 1; i < sn_wat_registers(w, is_wide); i++) {
            push_mask(access, (SnWatPart){i, is_wide});
            sn_wat(w, "v128.or");
        }
        sn_wat(w, "v128.any_true");
        sn_wat_open(w, "if");
    }
    push_address(access, 0);
    sn_wat_push_lane(w, value, 0);
    sn_wat_store_scalar(w, access->type, 0);
    if (access->predicate) {
        sn_wat_close(w);
    }
}

void sn_wat_store(SnWat *w, SnRef ref) {
    Access access = access_of(w, ref);
    SnRef value = sn_wat_instr(w, ref)->args[2];
    if (sn_wat_is_scalar(w, access.index)) {
        store_once(&access, value);
        return;
    }
    if (access.step) {
        share_address(&access);
    }
    bool is_wide = access.size == 8;
    for (int i = 0; access.step == access.size && i < sn_wat_registers(w, is_wide); i++) {
        store_register(&access, value, (SnWatPart){i, is_wide});
    }
    for (int lane = 0; access.step != access.size && lane < w->width; lane++) {
        store_lane(&access, value, lane);
    }
}
