#include "backend/wasm/instructions.h"

#include <string.h>

enum {
    PLAIN = 0,
    MORE = 0xFC,
    SIMD = 0xFD
};

/* Instructions with consecutive numbers. Each name is the stem and one of the endings. */
typedef struct Run {
    uint8_t prefix;
    uint16_t first;
    const char *stem;
    const char *endings;
    SnImmediate immediate;
} Run;

#define INTEGER_TESTS "eq ne lt_s lt_u gt_s gt_u le_s le_u ge_s ge_u"
#define FLOAT_TESTS "eq ne lt gt le ge"
#define INTEGER_ARITHMETIC "add sub mul div_s div_u rem_s rem_u and or xor shl shr_s shr_u"
#define FLOAT_ARITHMETIC "abs neg ceil floor trunc nearest sqrt add sub mul div min max copysign"
#define VECTOR_ARITHMETIC "sqrt add sub mul div min max pmin pmax"

// clang-format off
#define RUN(prefix, first, stem, endings, immediate) \
    {prefix, first, stem, endings, SN_IMMEDIATE_##immediate}

static const Run runs[] = {
    RUN(PLAIN, 0x00, "", "unreachable", NONE),
    RUN(PLAIN, 0x02, "", "block loop if", BLOCK),
    RUN(PLAIN, 0x0B, "", "end", NONE),
    RUN(PLAIN, 0x0C, "", "br br_if", INDEX),
    RUN(PLAIN, 0x10, "", "call", INDEX),
    RUN(PLAIN, 0x11, "", "call_indirect", TYPE),
    RUN(PLAIN, 0x1B, "", "select", NONE),
    RUN(PLAIN, 0x20, "", "local.get local.set local.tee global.get global.set", INDEX),
    RUN(PLAIN, 0x28, "", "i32.load i64.load f32.load f64.load", MEMORY),
    RUN(PLAIN, 0x2C, "i32.load", "8_s 8_u 16_s 16_u", MEMORY),
    RUN(PLAIN, 0x36, "", "i32.store i64.store f32.store f64.store i32.store8 i32.store16", MEMORY),
    RUN(PLAIN, 0x3F, "", "memory.size", ZERO),
    RUN(PLAIN, 0x41, "", "i32.const i64.const", INTEGER),
    RUN(PLAIN, 0x43, "", "f32.const", F32),
    RUN(PLAIN, 0x44, "", "f64.const", F64),
    RUN(PLAIN, 0x45, "i32.", "eqz " INTEGER_TESTS, NONE),
    RUN(PLAIN, 0x50, "i64.", "eqz " INTEGER_TESTS, NONE),
    RUN(PLAIN, 0x5B, "f32.", FLOAT_TESTS, NONE),
    RUN(PLAIN, 0x61, "f64.", FLOAT_TESTS, NONE),
    RUN(PLAIN, 0x6A, "i32.", INTEGER_ARITHMETIC, NONE),
    RUN(PLAIN, 0x7C, "i64.", INTEGER_ARITHMETIC, NONE),
    RUN(PLAIN, 0x8B, "f32.", FLOAT_ARITHMETIC, NONE),
    RUN(PLAIN, 0x99, "f64.", FLOAT_ARITHMETIC, NONE),
    RUN(PLAIN, 0xA7, "i32.", "wrap_i64", NONE),
    RUN(PLAIN, 0xAC, "i64.", "extend_i32_s extend_i32_u", NONE),
    RUN(PLAIN, 0xB2, "f32.convert_", "i32_s i32_u i64_s i64_u", NONE),
    RUN(PLAIN, 0xB6, "f32.", "demote_f64", NONE),
    RUN(PLAIN, 0xB7, "f64.convert_", "i32_s i32_u i64_s i64_u", NONE),
    RUN(PLAIN, 0xBB, "", "f64.promote_f32 i32.reinterpret_f32 i64.reinterpret_f64", NONE),
    RUN(PLAIN, 0xBE, "", "f32.reinterpret_i32 f64.reinterpret_i64", NONE),
    RUN(MORE, 0, "i32.trunc_sat_", "f32_s f32_u f64_s f64_u", NONE),
    RUN(MORE, 4, "i64.trunc_sat_", "f32_s f32_u f64_s f64_u", NONE),

    RUN(SIMD, 0, "v128.", "load load8x8_s load8x8_u load16x4_s load16x4_u", MEMORY),
    RUN(SIMD, 11, "v128.", "store", MEMORY),
    RUN(SIMD, 12, "v128.", "const", WORDS),
    RUN(SIMD, 13, "i8x16.", "shuffle", BYTES),
    RUN(SIMD, 17, "", "i32x4.splat i64x2.splat f32x4.splat f64x2.splat", NONE),
    RUN(SIMD, 27, "i32x4.", "extract_lane replace_lane", INDEX),
    RUN(SIMD, 29, "i64x2.", "extract_lane replace_lane", INDEX),
    RUN(SIMD, 31, "f32x4.", "extract_lane replace_lane", INDEX),
    RUN(SIMD, 33, "f64x2.", "extract_lane replace_lane", INDEX),
    RUN(SIMD, 55, "i32x4.", INTEGER_TESTS, NONE),
    RUN(SIMD, 65, "f32x4.", FLOAT_TESTS, NONE),
    RUN(SIMD, 71, "f64x2.", FLOAT_TESTS, NONE),
    RUN(SIMD, 77, "v128.", "not and andnot or xor bitselect any_true", NONE),
    RUN(SIMD, 90, "v128.", "store32_lane store64_lane", MEMORY_AND_LANE),
    RUN(SIMD, 94, "", "f32x4.demote_f64x2_zero f64x2.promote_low_f32x4", NONE),
    RUN(SIMD, 103, "f32x4.", "ceil floor trunc nearest", NONE),
    RUN(SIMD, 116, "f64x2.", "ceil floor", NONE),
    RUN(SIMD, 122, "f64x2.", "trunc", NONE),
    RUN(SIMD, 148, "f64x2.", "nearest", NONE),
    RUN(SIMD, 161, "i32x4.", "neg", NONE),
    RUN(SIMD, 167, "i32x4.extend_", "low_i16x8_s high_i16x8_s low_i16x8_u", NONE),
    RUN(SIMD, 171, "i32x4.", "shl shr_s shr_u add", NONE),
    RUN(SIMD, 177, "i32x4.", "sub", NONE),
    RUN(SIMD, 181, "i32x4.", "mul min_s min_u max_s max_u", NONE),
    RUN(SIMD, 193, "i64x2.", "neg", NONE),
    RUN(SIMD, 199, "i64x2.extend_", "low_i32x4_s high_i32x4_s low_i32x4_u high_i32x4_u", NONE),
    RUN(SIMD, 203, "i64x2.", "shl shr_s shr_u add", NONE),
    RUN(SIMD, 209, "i64x2.", "sub", NONE),
    RUN(SIMD, 213, "i64x2.", "mul eq ne lt_s gt_s le_s ge_s", NONE),
    RUN(SIMD, 222, "i64x2.extmul_", "low_i32x4_u high_i32x4_u", NONE),
    RUN(SIMD, 224, "f32x4.", "abs neg", NONE),
    RUN(SIMD, 227, "f32x4.", VECTOR_ARITHMETIC, NONE),
    RUN(SIMD, 236, "f64x2.", "abs neg", NONE),
    RUN(SIMD, 239, "f64x2.", VECTOR_ARITHMETIC, NONE),
    RUN(SIMD, 248, "i32x4.trunc_sat_", "f32x4_s f32x4_u", NONE),
    RUN(SIMD, 250, "f32x4.convert_", "i32x4_s i32x4_u", NONE),
    RUN(SIMD, 252, "i32x4.trunc_sat_", "f64x2_s_zero f64x2_u_zero", NONE),
    RUN(SIMD, 254, "f64x2.convert_low_", "i32x4_s i32x4_u", NONE),
    RUN(SIMD, 261, "f32x4.", "relaxed_madd relaxed_nmadd", NONE),
    RUN(SIMD, 263, "f64x2.", "relaxed_madd relaxed_nmadd", NONE),
    RUN(SIMD, 267, "", "i32x4.relaxed_laneselect i64x2.relaxed_laneselect", NONE),
};
// clang-format on

/* The map holds each opcode in place of a pointer. */
_Static_assert(sizeof(SnOpcode) <= sizeof(void *), "an opcode fits an entry");

static SnStatus list_run(SnContext *cx, SnMap *opcodes, const Run *run) {
    SnOpcode opcode = {run->prefix, (uint8_t)run->immediate, run->first};
    for (const char *ending = run->endings; *ending; opcode.number++) {
        char name[40];
        int length = (int)strcspn(ending, " ");
        snprintf(name, sizeof name, "%s%.*s", run->stem, length, ending);
        SnMapEntry *entry = sn_map_entry(cx, opcodes, name, strlen(name));
        SN_TRY(sn_status_of(cx, entry));
        SnOpcode kept = opcode;
        kept.number++; /* so that none is NULL */
        memcpy((void *)&entry->value, &kept, sizeof kept);
        ending += length + (ending[length] == ' ');
    }
    return SN_OK;
}

SnStatus sn_opcodes_list(SnContext *cx, SnMap *opcodes) {
    for (size_t i = 0; i < SN_COUNT_OF(runs); i++) {
        SN_TRY(list_run(cx, opcodes, &runs[i]));
    }
    return SN_OK;
}

bool sn_opcode_find(const SnMap *opcodes, const char *name, size_t length, SnOpcode *opcode) {
    void *kept = sn_map_get(opcodes, name, length);
    memcpy(opcode, (const void *)&kept, sizeof *opcode);
    opcode->number--;
    return kept != NULL;
}
