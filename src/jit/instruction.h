/* The registers that an instruction names, as the table of opcodes tells them. Going by that table
 * lets the JIT hand the VM instructions that it has never heard of. */
#ifndef SN_JIT_INSTRUCTION_H
#define SN_JIT_INSTRUCTION_H

#include "compile/bytecode.h"

/* `count` registers from `index` on. It is 0 for a constant, or a field that names no register. */
typedef struct SnMention {
    int32_t index;
    int32_t count;
    bool reads;
    bool writes;
    bool dies;
} SnMention;

enum {
    SN_FIELD_MENTIONS = 3 /* a, b and c come before the operands of the chain */
};

static inline int32_t sn_mention_count(const SnInstruction *at) {
    return SN_FIELD_MENTIONS + (at->chain ? at->chain->operand_count : 0);
}

SnMention sn_mention(const SnInstruction *at, int32_t number);

/* An instruction that names none may touch any. */
bool sn_mentions_nothing(const SnInstruction *at);

SnFlow sn_flow_of(const SnInstruction *at);

static inline bool sn_has_target(const SnInstruction *at) {
    return sn_flow_of(at) == SN_FLOW_BRANCH || sn_flow_of(at) == SN_FLOW_JUMP;
}

static inline bool sn_is_back_edge(const SnInstruction *at) {
    return at->opcode == SN_OPCODE_REPEAT || at->opcode == SN_OPCODE_FOR_NEXT;
}

bool sn_is_unary(const SnInstruction *at);
bool sn_is_binary(const SnInstruction *at);

/* Whether it follows a chain from register b, to index or to call; or from a, to assign. */
bool sn_is_read(const SnInstruction *at);
bool sn_is_write(const SnInstruction *at);

/* The back edge of the innermost loop around the one that `back_edge` closes. NULL if there is
 * none, or if it ends too far on to be compiled. */
const SnInstruction *sn_outer_loop(const SnBytecode *code, const SnInstruction *back_edge);

#endif
