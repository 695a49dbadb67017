/* Moves values between their locals and the stack, in whichever form is wanted. */
#include "backend/wasm/emitter.h"

#include <inttypes.h>
#include <math.h>

const char *sn_wat_scalar_name(SnType type) {
    static const char *const names[2][2] = {{"i32", "i64"}, {"f32", "f64"}};
    return names[sn_type_is_float(type)][sn_type_size(type) == 8];
}

const char *sn_wat_vector_name(SnType type, bool is_wide) {
    static const char *const names[2][2] = {{"i32x4", "i64x2"}, {"f32x4", "f64x2"}};
    return names[sn_type_is_float(type)][is_wide];
}

/* As a register holds it. */
static int64_t extended(SnType type, uint64_t bits) {
    int unused = 64 - 8 * (int)sn_type_size(type);
    bool has_sign = sn_type_is_signed(type) || sn_type_size(type) >= 4;
    return has_sign ? (int64_t)(bits << unused) >> unused : (int64_t)(bits << unused >> unused);
}

void sn_wat_push_constant(SnWat *w, SnType type, uint64_t bits) {
    const char *name = sn_wat_scalar_name(type);
    double number = sn_scalar_to_f64(sn_scalar_load(type, &bits, 0));
    if (!sn_type_is_float(type)) {
        sn_wat(w, "%s.const %" PRId64, name, extended(type, bits));
    } else if (isnan(number)) {
        sn_wat(w, "i%s.const %" PRId64 " %s.reinterpret_i%s", name + 1, extended(type, bits), name,
               name + 1);
    } else {
        sn_wat(w, "%s.const %.*g", name, type == SN_F32 ? 9 : 17, number);
    }
}

void sn_wat_push_lane(SnWat *w, SnRef ref, int lane) {
    const SnWatValue *value = &w->values[ref];
    SnType type = sn_wat_type(w, ref);
    int lanes = sn_wat_lanes(value->is_wide);
    if (value->form == SN_WAT_CONSTANT) {
        sn_wat_push_constant(w, type, value->bits);
    } else if (value->form == SN_WAT_UNIFORM || (value->form == SN_WAT_AFFINE && lane == 0)) {
        sn_wat(w, "local.get %d", value->scalar);
    } else if (value->form == SN_WAT_AFFINE) {
        sn_wat(w, "local.get %d i32.const %d i32.add", value->scalar, lane * value->step);
    } else if (type == SN_BOOL) {
        sn_wat(w, "local.get %d i32x4.extract_lane %d i32.const 1 i32.and",
               value->vector + lane / lanes, lane % lanes * 4 / lanes);
    } else {
        sn_wat(w, "local.get %d %s.extract_lane %d", value->vector + lane / lanes,
               sn_wat_vector_name(type, value->is_wide), lane % lanes);
    }
}

void sn_wat_pick_words(SnWat *w, int first, int second, int third, int fourth) {
    const int words[] = {first, second, third, fourth};
    sn_wat(w, "i8x16.shuffle");
    for (size_t i = 0; i < SN_COUNT_OF(words); i++) {
        int byte = 4 * words[i];
        sn_wat(w, "%d %d %d %d", byte, byte + 1, byte + 2, byte + 3);
    }
}

static void push_splat(SnWat *w, SnRef ref) {
    const SnWatValue *value = &w->values[ref];
    SnType type = sn_wat_type(w, ref);
    bool is_wide = sn_type_size(type) == 8;
    if (value->form == SN_WAT_CONSTANT) {
        int64_t bits = type == SN_BOOL ? -(int64_t)value->bits : extended(type, value->bits);
        int32_t high = (int32_t)(is_wide ? bits >> 32 : bits);
        sn_wat(w, "v128.const i32x4 %d %d %d %d", (int32_t)bits, high, (int32_t)bits, high);
    } else if (type == SN_BOOL) {
        sn_wat(w, "i32.const 0 local.get %d i32.sub i32x4.splat", value->scalar);
    } else {
        sn_wat(w, "local.get %d %s.splat", value->scalar, sn_wat_vector_name(type, is_wide));
    }
}

/* Only a mask is ever wanted with lanes of the other size. */
static void push_register(SnWat *w, const SnWatValue *value, SnWatPart part) {
    if (value->is_wide == part.is_wide) {
        sn_wat(w, "local.get %d", value->vector + part.number);
    } else if (part.is_wide) {
        int first = part.number % 2 * 2;
        int local = value->vector + part.number / 2;
        sn_wat(w, "local.get %d local.get %d", local, local);
        sn_wat_pick_words(w, first, first, first + 1, first + 1);
    } else {
        int local = value->vector + 2 * part.number;
        sn_wat(w, "local.get %d local.get %d", local, local + 1);
        sn_wat_pick_words(w, 0, 2, 4, 6);
    }
}

void sn_wat_push_part(SnWat *w, SnRef ref, SnWatPart part) {
    const SnWatValue *value = &w->values[ref];
    if (value->form == SN_WAT_VECTOR) {
        push_register(w, value, part);
    } else if (value->splat) {
        sn_wat(w, "local.get %d", value->splat);
    } else {
        push_splat(w, ref);
    }
    if (value->form == SN_WAT_AFFINE) {
        int32_t step = value->step;
        int32_t first = 4 * part.number * step;
        sn_wat(w, "v128.const i32x4 %d %d %d %d i32x4.add", first, first + step, first + 2 * step,
               first + 3 * step);
    }
}

void sn_wat_push_any(SnWat *w, SnRef ref) {
    const SnWatValue *value = &w->values[ref];
    if (value->form != SN_WAT_VECTOR) {
        sn_wat_push_lane(w, ref, 0);
        return;
    }
    for (int i = 0; i < sn_wat_registers(w, value->is_wide); i++) {
        sn_wat(w, i > 0 ? "local.get %d v128.or" : "local.get %d", value->vector + i);
    }
    sn_wat(w, "v128.any_true");
}

static void keep_splat(SnWat *w, SnRef ref) {
    if (w->values[ref].splat) {
        push_splat(w, ref);
        sn_wat(w, "local.set %d\n", w->values[ref].splat);
    }
}

void sn_wat_pop_scalar(SnWat *w, SnRef ref) {
    w->values[ref].form = SN_WAT_UNIFORM;
    sn_wat(w, "local.set %d\n", w->values[ref].scalar);
    keep_splat(w, ref);
}

void sn_wat_set_constant(SnWat *w, SnRef ref, uint64_t bits) {
    w->values[ref].form = SN_WAT_CONSTANT;
    w->values[ref].bits = bits;
    keep_splat(w, ref);
}

void sn_wat_pop_part(SnWat *w, SnRef ref, SnWatPart part) {
    w->values[ref].form = SN_WAT_VECTOR;
    w->values[ref].is_wide = part.is_wide;
    sn_wat(w, "local.set %d\n", w->values[ref].vector + part.number);
}

void sn_wat_copy(SnWat *w, SnRef ref, SnRef source) {
    SnWatValue from = w->values[source];
    if (from.form == SN_WAT_CONSTANT) {
        sn_wat_set_constant(w, ref, from.bits);
    } else if (from.form != SN_WAT_VECTOR) {
        sn_wat_push_lane(w, source, 0);
        sn_wat_pop_scalar(w, ref);
        w->values[ref].form = from.form;
        w->values[ref].step = from.step;
    }
    for (int i = 0; from.form == SN_WAT_VECTOR && i < sn_wat_registers(w, from.is_wide); i++) {
        sn_wat_push_part(w, source, (SnWatPart){i, from.is_wide});
        sn_wat_pop_part(w, ref, (SnWatPart){i, from.is_wide});
    }
}

void sn_wat_set_by_lanes(SnWat *w, SnRef ref, void (*push)(SnWat *w, SnRef ref, int lane)) {
    SnType type = sn_wat_type(w, ref);
    bool is_wide = sn_type_size(type) == 8;
    const char *name = sn_wat_vector_name(type, is_wide);
    int lanes = sn_wat_lanes(is_wide);
    for (int number = 0; number < sn_wat_registers(w, is_wide); number++) {
        push(w, ref, number * lanes);
        sn_wat(w, "%s.splat", name);
        for (int lane = 1; lane < lanes; lane++) {
            push(w, ref, number * lanes + lane);
            sn_wat(w, "%s.replace_lane %d", name, lane);
        }
        if (type == SN_BOOL) {
            sn_wat(w, "i32x4.neg");
        }
        sn_wat_pop_part(w, ref, (SnWatPart){number, is_wide});
    }
}
