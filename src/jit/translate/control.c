/* Conditions and jumps. */
#include "jit/translate/translator.h"

static bool truth_of(SnTranslator *t, const SnNumbers *value, SnRef *condition) {
    if (!sn_kind_is_unboxed(value->kind)) {
        return false;
    }
    SnRef number = value->parts[0];
    if (sn_type_is_float(sn_ir_type(t->b, number))) {
        sn_jit_require(t, invert(t->b, is_nan(t->b, number)));
    }
    *condition = convert(t->b, number, SN_BOOL);
    return true;
}

static bool match_case(SnTranslator *t, SnNumbers *matches) {
    const SnInstruction *at = t->body->at;
    SnNumbers operands[2];
    if (!sn_jit_operand(t, at->b, &operands[0]) || !sn_jit_operand(t, at->c, &operands[1])) {
        return false;
    }
    return operands[0].kind.type == SN_CHAR || operands[1].kind.type == SN_CHAR
               ? sn_jit_are_equal(t, operands, matches)
               : sn_jit_apply(t, SN_OP_EQ, operands, (SnKind){0}, matches);
}

static bool find_condition(SnTranslator *t, SnNumbers *condition) {
    const SnInstruction *at = t->body->at;
    switch (at->opcode) {
#define X(name, ...) case SN_OPCODE_IF_##name:
        SN_COMPARISONS(X, )
#undef X
        return sn_jit_binary(t, (SnKind){0}, condition);
    case SN_OPCODE_IF:
        return sn_jit_arithmetic_operand(t, at->b, condition);
    case SN_OPCODE_IF_CASE:
        return match_case(t, condition);
    default:
        return false;
    }
}

static bool branch(SnTranslator *t) {
    const SnInstruction *at = t->body->at;
    SnNumbers value;
    SnRef holds = 0;
    if (!find_condition(t, &value) || !truth_of(t, &value, &holds)) {
        return false;
    }
    sn_jit_drop_dead(t);
    sn_jit_jump(t, at + at->jump, at->flags & SN_JUMPS_IF_TRUE ? holds : invert(t->b, holds));
    return true;
}

static bool branch_on_undefined(SnTranslator *t) {
    const SnInstruction *at = t->body->at;
    SnForm form = sn_jit_kind_of(t, at->b).form;
    if (form != SN_UNDEFINED && form != SN_NUMBERS) {
        return false;
    }
    sn_jit_jump(t, at + at->jump, truth(t->b, form == SN_UNDEFINED));
    return true;
}

bool sn_jit_control(SnTranslator *t) {
    const SnInstruction *at = t->body->at;
    switch (at->opcode) {
    case SN_OPCODE_REPEAT:
        sn_jit_require_no_interrupt(t);
        sn_jit_jump(t, at + at->jump, 0);
        return true;
    case SN_OPCODE_JUMP:
        sn_jit_jump(t, at + at->jump, 0);
        return true;
    case SN_OPCODE_IF_UNDEFINED:
        return branch_on_undefined(t);
    case SN_OPCODE_FOR_RANGE:
        return sn_jit_start_range(t);
    case SN_OPCODE_FOR_NEXT:
        return sn_jit_next_trip(t);
    case SN_OPCODE_RETURN:
        return sn_jit_return(t);
    default:
        return branch(t);
    }
}
