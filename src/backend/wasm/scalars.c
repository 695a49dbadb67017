/* Spells the primitives on scalars, which may be the lanes of a vector. */
#include "backend/wasm/emitter.h"

#include "device/loops.h"

#include <math.h>

/* For floats, signed integers and the rest. */
static const char *const mnemonics[SN_OP_COUNT][3] = {
    [SN_OP_ADD] = {"add", "add", "add"},
    [SN_OP_SUB] = {"sub", "sub", "sub"},
    [SN_OP_MUL] = {"mul", "mul", "mul"},
    [SN_OP_DIV] = {"div", "div_s", "div_u"},
    [SN_OP_REM] = {NULL, "rem_s", "rem_u"},
    [SN_OP_NEG] = {"neg", "neg", "neg"},
    [SN_OP_FABS] = {"abs"},
    [SN_OP_FSQRT] = {"sqrt"},
    [SN_OP_FFLOOR] = {"floor"},
    [SN_OP_FCEIL] = {"ceil"},
    [SN_OP_FTRUNC] = {"trunc"},
    [SN_OP_RINT] = {"nearest"},
    [SN_OP_COPYSIGN] = {"copysign"},
    [SN_OP_BIT_AND] = {NULL, "and", "and"},
    [SN_OP_BIT_OR] = {NULL, "or", "or"},
    [SN_OP_BIT_XOR] = {NULL, "xor", "xor"},
    [SN_OP_SHIFT_LEFT] = {NULL, "shl", "shl"},
    [SN_OP_SHIFT_RIGHT] = {NULL, "shr_s", "shr_u"},
    [SN_OP_CMP_EQ] = {"eq", "eq", "eq"},
    [SN_OP_CMP_NE] = {"ne", "ne", "ne"},
    [SN_OP_CMP_LT] = {"lt", "lt_s", "lt_u"},
    [SN_OP_CMP_LE] = {"le", "le_s", "le_u"},
};

/* One lane of an instruction's operands. */
typedef struct Operands {
    SnWat *w;
    const SnRef *args;
    int lane;
    SnType type; /* of the first */
    const char *name;
} Operands;

const char *sn_wat_mnemonic(SnOp op, SnType type) {
    int column = sn_type_is_signed(type) ? 1 : 2;
    return mnemonics[op][sn_type_is_float(type) ? 0 : column];
}

void sn_wat_narrow(SnWat *w, SnType type, const char *name) {
    int unused = 32 - 8 * (int)sn_type_size(type);
    if (unused > 0 && type != SN_BOOL) {
        sn_wat(w, "i32.const %d %s.shl i32.const %d %s.%s", unused, name, unused, name,
               sn_wat_mnemonic(SN_OP_SHIFT_RIGHT, type));
    }
}

/* The instructions take the count modulo 32 or 64. */
void sn_wat_push_shift(SnWat *w, SnRef count, int lane) {
    int bits = 8 * (int)sn_type_size(sn_wat_type(w, count));
    sn_wat_push_lane(w, count, lane);
    if (bits < 32) {
        sn_wat(w, "i32.const %d i32.and", bits - 1);
    }
}

static void push(const Operands *in, int operand) {
    sn_wat_push_lane(in->w, in->args[operand], in->lane);
}

static void push_integer(const Operands *in, int value) {
    sn_wat(in->w, "%s.const %d", in->name, value);
}

static void spell(const Operands *in, SnOp op) {
    sn_wat(in->w, "%s.%s", in->name, sn_wat_mnemonic(op, in->type));
}

static void push_divisor_is(const Operands *in, int value) {
    push(in, 1);
    push_integer(in, value);
    spell(in, SN_OP_CMP_EQ);
}

static void push_would_trap(const Operands *in) {
    push_divisor_is(in, 0);
    if (sn_type_is_signed(in->type)) {
        push_divisor_is(in, -1);
        sn_wat(in->w, "i32.or");
    }
}

/* For a divisor of 0 or -1, a product gives the quotient, and the remainder is that of 1. */
static void divide_integers(const Operands *in, SnOp op) {
    if (op == SN_OP_DIV) {
        push(in, 0);
        push(in, 1);
        spell(in, SN_OP_MUL);
    }
    push(in, 0);
    push_integer(in, 1);
    push(in, 1);
    push_would_trap(in);
    sn_wat(in->w, "select");
    spell(in, op);
    if (op == SN_OP_DIV) {
        push_would_trap(in);
        sn_wat(in->w, "select");
    }
}

static void convert(const Operands *in, SnType to) {
    SnWat *w = in->w;
    const char *name = sn_wat_scalar_name(to);
    char sign = sn_type_is_signed(in->type) ? 's' : 'u';
    push(in, 0);
    if (to == SN_BOOL) {
        sn_wat(w, "%s.const 0 %s.ne", in->name, in->name);
    } else if (name == in->name) {
        return;
    } else if (sn_type_is_float(in->type) && sn_type_is_float(to)) {
        sn_wat(w, to == SN_F64 ? "f64.promote_f32" : "f32.demote_f64");
    } else if (sn_type_is_float(in->type)) {
        sn_wat(w, "%s.trunc_sat_%s_%c", name, in->name, to == SN_U32 || to == SN_U64 ? 'u' : 's');
    } else if (sn_type_is_float(to)) {
        sn_wat(w, "%s.convert_%s_%c", name, in->name, sign);
    } else if (sn_type_size(to) == 8) {
        sn_wat(w, "i64.extend_i32_%c", sign);
    } else {
        sn_wat(w, "i32.wrap_i64");
    }
}

static void push_operands(const Operands *in, SnOp op) {
    for (int i = 0; i < sn_ops[op].arity; i++) {
        push(in, i);
    }
}

static void call(const Operands *in, SnOp op, void (*function)(void)) {
    push_operands(in, op);
    sn_wat(in->w, "i32.const %d call_indirect (type %d)", (int)(uintptr_t)function,
           sn_wasm_maths_type(in->type, sn_ops[op].arity));
}

static void multiply_and_add(const Operands *in) {
    if (!in->w->target->has_fma) {
        call(in, SN_OP_FMA, in->type == SN_F32 ? (void (*)(void))fmaf : (void (*)(void))fma);
        return;
    }
    const char *name = sn_wat_vector_name(in->type, in->type == SN_F64);
    for (int i = 0; i < 3; i++) {
        push(in, i);
        sn_wat(in->w, "%s.splat", name);
    }
    sn_wat(in->w, "%s.relaxed_madd %s.extract_lane 0", name, name);
}

static void push_all(const Operands *in, const int *operands, int count) {
    for (int i = 0; i < count; i++) {
        push(in, operands[i]);
    }
}

static void apply(const Operands *in, SnOp op, SnType result) {
    bool is_float = sn_type_is_float(in->type);
    if (sn_ops[op].form == SN_FORM_LIBRARY) {
        call(in, op, sn_library_function(op, in->type, 1).address);
    } else if (op == SN_OP_FMA) {
        multiply_and_add(in);
    } else if ((op == SN_OP_DIV || op == SN_OP_REM) && !is_float) {
        divide_integers(in, op);
    } else if (op == SN_OP_NEG && !is_float) {
        push_integer(in, 0);
        push(in, 0);
        spell(in, SN_OP_SUB);
    } else if (op == SN_OP_LESSER || op == SN_OP_GREATER) {
        push_all(in, (int[]){0, 1, op == SN_OP_GREATER, op == SN_OP_LESSER}, 4);
        spell(in, SN_OP_CMP_LT);
        sn_wat(in->w, "select");
    } else if (op == SN_OP_BIT_NOT) {
        push(in, 0);
        push_integer(in, in->type == SN_BOOL ? 1 : -1);
        spell(in, SN_OP_BIT_XOR);
    } else if (op == SN_OP_SHIFT_LEFT || op == SN_OP_SHIFT_RIGHT) {
        push(in, 0);
        sn_wat_push_shift(in->w, in->args[1], in->lane);
        spell(in, op);
    } else if (op == SN_OP_SELECT) {
        push_all(in, (int[]){1, 2, 0}, 3);
        sn_wat(in->w, "select");
    } else if (op == SN_OP_BITCAST && is_float != sn_type_is_float(result)) {
        push(in, 0);
        sn_wat(in->w, "%s.reinterpret_%s", sn_wat_scalar_name(result), in->name);
    } else if (op == SN_OP_CONVERT || op == SN_OP_BITCAST) {
        convert(in, result);
    } else {
        push_operands(in, op);
        spell(in, op);
    }
}

/* The index, plus its extent if it is below 0, less its extent if it is beyond that. */
static void wrap(const Operands *in) {
    push_all(in, (int[]){0, 1}, 2);
    push_integer(in, 0);
    push(in, 0);
    sn_wat(in->w, "%s.const 0 %s.lt_s select %s.add", in->name, in->name, in->name);
    push(in, 1);
    push_integer(in, 0);
    push_all(in, (int[]){0, 1}, 2);
    sn_wat(in->w, "%s.ge_s select %s.sub", in->name, in->name);
}

void sn_wat_push_result(SnWat *w, SnRef ref, int lane) {
    const SnInstr *instr = sn_wat_instr(w, ref);
    SnType type = sn_wat_type(w, instr->args[0]);
    Operands in = {w, instr->args, lane, type, sn_wat_scalar_name(type)};
    if (instr->kind == SN_IR_WITHIN) {
        push_all(&in, (int[]){0, 1}, 2);
        sn_wat(w, "%s.lt_u", in.name);
    } else if (instr->kind == SN_IR_WRAP) {
        wrap(&in);
    } else {
        apply(&in, (SnOp)instr->code, sn_wat_type(w, ref));
        sn_wat_narrow(w, sn_wat_type(w, ref), "i32");
    }
}
