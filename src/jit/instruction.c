#include "jit/instruction.h"

#include "jit/tuning.h"
#include "vm/frame.h"

static const struct {
    SnStatus (*step)(SnFrame *frame);
    SnFlow flow;
    SnFieldForm forms[SN_FIELD_MENTIONS];
} opcodes[SN_OPCODE_COUNT] = {
#define X(name, step, flow, a, b, c) \
    {sn_step_##step, SN_FLOW_##flow, {SN_FIELD_##a, SN_FIELD_##b, SN_FIELD_##c}},
    SN_OPCODES(X)
#undef X
};

static bool is_for(const SnInstruction *at) {
    return at->opcode == SN_OPCODE_FOR_RANGE || at->opcode == SN_OPCODE_FOR_EACH ||
           at->opcode == SN_OPCODE_FOR_NEXT;
}

SnMention sn_mention(const SnInstruction *at, int32_t number) {
    if (number >= SN_FIELD_MENTIONS) {
        SnOperand operand = at->chain->operands[number - SN_FIELD_MENTIONS];
        return (SnMention){operand.index, operand.index >= 0, .reads = true, .dies = operand.dies};
    }
    SnFieldForm form = opcodes[at->opcode].forms[number];
    int32_t index = (const int32_t[]){at->a, at->b, at->c}[number];
    SnMention mention = {index, form != SN_FIELD_NONE && index >= 0,
                         .reads = form != SN_FIELD_WRITE && form != SN_FIELD_RESULTS,
                         .writes = number == 0 || (number == 1 && is_for(at)),
                         .dies = at->dies & SN_A_DIES << number};
    if (form == SN_FIELD_RESULTS) {
        mention.count = SN_MAX(at->chain->results, 1);
    } else if (number == 1 && is_for(at)) {
        mention.count = SN_LOOP_REGISTERS;
    }
    return mention;
}

bool sn_mentions_nothing(const SnInstruction *at) {
    const SnFieldForm *forms = opcodes[at->opcode].forms;
    return !at->chain && forms[0] == SN_FIELD_NONE && forms[1] == SN_FIELD_NONE;
}

SnFlow sn_flow_of(const SnInstruction *at) {
    return opcodes[at->opcode].flow;
}

bool sn_is_unary(const SnInstruction *at) {
    return opcodes[at->opcode].step == sn_step_unary;
}

bool sn_is_binary(const SnInstruction *at) {
    return opcodes[at->opcode].step == sn_step_binary;
}

bool sn_is_read(const SnInstruction *at) {
    return opcodes[at->opcode].step == sn_step_read;
}

bool sn_is_write(const SnInstruction *at) {
    return opcodes[at->opcode].step == sn_step_write;
}

const SnInstruction *sn_outer_loop(const SnBytecode *code, const SnInstruction *back_edge) {
    const SnInstruction *end = code->instructions + code->instruction_count;
    for (const SnInstruction *at = back_edge + 1;
         at < end && at - back_edge <= SN_JIT_LONGEST_REGION; at++) {
        if (sn_is_back_edge(at) && at + at->jump <= back_edge) {
            return at;
        }
    }
    return NULL;
}
