/* The instructions that the assembler knows. */
#ifndef SN_BACKEND_WASM_INSTRUCTIONS_H
#define SN_BACKEND_WASM_INSTRUCTIONS_H

#include "base/map.h"

/* What follows an instruction's name. */
typedef enum SnImmediate {
    SN_IMMEDIATE_NONE,
    SN_IMMEDIATE_ZERO,  /* nothing in the text, and memory 0 in the code */
    SN_IMMEDIATE_BLOCK, /* nothing in the text, and the empty type in the code */
    SN_IMMEDIATE_INDEX, /* also of a lane */
    SN_IMMEDIATE_TYPE,
    SN_IMMEDIATE_MEMORY,
    SN_IMMEDIATE_MEMORY_AND_LANE,
    SN_IMMEDIATE_INTEGER,
    SN_IMMEDIATE_F32,
    SN_IMMEDIATE_F64,
    SN_IMMEDIATE_WORDS, /* "i32x4" and four numbers */
    SN_IMMEDIATE_BYTES, /* sixteen numbers */
} SnImmediate;

typedef struct SnOpcode {
    uint8_t prefix; /* or 0 */
    uint8_t immediate;
    uint16_t number;
} SnOpcode;

/* Fills an empty map. */
SnStatus sn_opcodes_list(SnContext *cx, SnMap *opcodes);

bool sn_opcode_find(const SnMap *opcodes, const char *name, size_t length, SnOpcode *opcode);

#endif
