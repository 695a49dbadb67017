/* Spells the primitives on vectors. What has no instruction is done one lane at a time. */
#include "backend/wasm/emitter.h"

#include <string.h>

enum {
    LARGEST_STEP = 1 << 20 /* so that its multiples fit */
};

/* One register of an instruction's result, and the operands that it comes from. */
typedef struct Operands {
    SnWat *w;
    const SnRef *args;
    SnWatPart part;
    SnType type; /* of the last operand */
    const char *name;
} Operands;

static void push(const Operands *in, int operand) {
    sn_wat_push_part(in->w, in->args[operand], in->part);
}

static void push_all(const Operands *in, const int *operands, int count) {
    for (int i = 0; i < SN_MIN(count, SN_MAX_ARITY); i++) {
        push(in, operands[i]);
    }
}

static void push_repeated(const Operands *in, uint64_t bits) {
    int32_t high = (int32_t)(in->part.is_wide ? bits >> 32 : bits);
    sn_wat(in->w, "v128.const i32x4 %d %d %d %d", (int32_t)bits, high, (int32_t)bits, high);
}

void sn_wat_blend(SnWat *w, bool is_wide) {
    if (w->target->has_fma) {
        sn_wat(w, "%s.relaxed_laneselect", sn_wat_vector_name(SN_BOOL, is_wide));
    } else {
        sn_wat(w, "v128.bitselect");
    }
}

/* Conversions. */

static bool widen(const Operands *in, SnType to) {
    SnWatPart source = {in->part.number / 2, false};
    bool is_high = in->part.number % 2;
    char sign = sn_type_is_signed(in->type) ? 's' : 'u';
    if (in->type == SN_F32 && to != SN_F64) {
        return false;
    }
    sn_wat_push_part(in->w, in->args[0], source);
    if (to != SN_F64) {
        sn_wat(in->w, "i64x2.extend_%s_i32x4_%c", is_high ? "high" : "low", sign);
        return true;
    }
    if (is_high) {
        sn_wat_push_part(in->w, in->args[0], source);
        sn_wat_pick_words(in->w, 2, 3, 2, 3);
    }
    if (in->type == SN_F32) {
        sn_wat(in->w, "f64x2.promote_low_f32x4");
    } else {
        sn_wat(in->w, "f64x2.convert_low_i32x4_%c", in->type == SN_U32 ? 'u' : 's');
    }
    return true;
}

static bool shorten(const Operands *in, SnType to) {
    if (in->type != SN_F64 && to == SN_F32) {
        return false;
    }
    for (int half = 0; half < 2; half++) {
        sn_wat_push_part(in->w, in->args[0], (SnWatPart){2 * in->part.number + half, true});
        if (to == SN_F32) {
            sn_wat(in->w, "f32x4.demote_f64x2_zero");
        } else if (in->type == SN_F64) {
            sn_wat(in->w, "i32x4.trunc_sat_f64x2_%c_zero", to == SN_U32 ? 'u' : 's');
        }
    }
    if (in->type == SN_F64) {
        sn_wat_pick_words(in->w, 0, 1, 4, 5);
    } else {
        sn_wat_pick_words(in->w, 0, 2, 4, 6);
    }
    return true;
}

static uint64_t bits_of_one(SnType type) {
    SnScalar one = type == SN_F32 ? (SnScalar){.as.f32 = 1} : sn_scalar_f64(1);
    return sn_type_is_float(type) ? one.as.words[0] : 1;
}

static bool convert(const Operands *in, SnType to) {
    bool changes_kind = sn_type_is_float(in->type) != sn_type_is_float(to);
    if (in->type == SN_BOOL || to == SN_BOOL) {
        push(in, 0);
        push_repeated(in, to == SN_BOOL ? 0 : bits_of_one(to));
        sn_wat(in->w, "%s.%s", to == SN_BOOL ? in->name : "v128", to == SN_BOOL ? "ne" : "and");
        return true;
    }
    if (in->part.is_wide != (sn_type_size(in->type) == 8)) {
        return in->part.is_wide ? widen(in, to) : shorten(in, to);
    }
    if (changes_kind && in->part.is_wide) {
        return false;
    }
    push(in, 0);
    if (changes_kind && to == SN_F32) {
        sn_wat(in->w, "f32x4.convert_i32x4_%c", in->type == SN_U32 ? 'u' : 's');
    } else if (changes_kind) {
        sn_wat(in->w, "i32x4.trunc_sat_f32x4_%c", to == SN_U32 ? 'u' : 's');
    }
    return true;
}

/* Other operations. */

static bool fits_32_bits(const SnWat *w, SnRef ref) {
    const SnInstr *instr = sn_wat_instr(w, ref);
    if (instr->kind == SN_IR_APPLY && instr->code == SN_OP_BIT_AND) {
        instr = sn_wat_instr(w, instr->args[1]);
    }
    return instr->kind == SN_IR_CONSTANT && instr->bits <= UINT32_MAX;
}

/* Processors have this product, and most lack that of whole 64-bit lanes. */
static void multiply_low_words(const Operands *in) {
    for (int operand = 0; operand < 2; operand++) {
        push_all(in, (int[]){operand, operand}, 2);
        sn_wat_pick_words(in->w, 0, 2, 0, 2);
    }
    sn_wat(in->w, "i64x2.extmul_low_i32x4_u");
}

static bool shift(const Operands *in, SnOp op) {
    if (!sn_wat_is_scalar(in->w, in->args[1])) {
        return false;
    }
    push(in, 0);
    sn_wat_push_shift(in->w, in->args[1], 0);
    sn_wat(in->w, "%s%s.%s", in->part.is_wide ? "i32.wrap_i64 " : "", in->name,
           sn_wat_mnemonic(op, in->type));
    return true;
}

static bool spell_if_known(const Operands *in, const char *mnemonic, const int *operands,
                           int count) {
    char name[32];
    SnOpcode opcode;
    snprintf(name, sizeof name, "%s.%s", in->name, mnemonic ? mnemonic : "");
    if (!sn_opcode_find(&in->w->target->opcodes, name, strlen(name), &opcode)) {
        return false;
    }
    push_all(in, operands, count);
    sn_wat(in->w, "%s", name);
    return true;
}

static bool take_extreme(const Operands *in, bool is_least) {
    static const char *const names[2][3] = {{"pmax", "max_s", "max_u"}, {"pmin", "min_s", "min_u"}};
    int column = sn_type_is_signed(in->type) ? 1 : 2;
    const char *mnemonic = names[is_least][sn_type_is_float(in->type) ? 0 : column];
    return spell_if_known(in, mnemonic, (int[]){1, 0}, 2);
}

static void choose(const Operands *in) {
    push_all(in, (int[]){1, 2}, 2);
    if (sn_wat_is_scalar(in->w, in->args[0])) {
        sn_wat_push_lane(in->w, in->args[0], 0);
        sn_wat(in->w, "select");
    } else {
        push(in, 0);
        sn_wat_blend(in->w, in->part.is_wide);
    }
}

/* False, with nothing written, if there is no instruction for it. */
static bool apply(const Operands *in, SnOp op, SnType result) {
    SnWat *w = in->w;
    switch (op) {
    case SN_OP_CONVERT:
        return convert(in, result);
    case SN_OP_BITCAST:
        if (in->type == SN_BOOL || result == SN_BOOL) {
            return convert(in, result);
        }
        push(in, 0);
        return true;
    case SN_OP_SELECT:
        choose(in);
        return true;
    case SN_OP_SHIFT_LEFT:
    case SN_OP_SHIFT_RIGHT:
        return shift(in, op);
    case SN_OP_LESSER:
    case SN_OP_GREATER:
        return take_extreme(in, op == SN_OP_LESSER);
    case SN_OP_FMA:
        return w->target->has_fma && spell_if_known(in, "relaxed_madd", (int[]){0, 1, 2}, 3);
    case SN_OP_COPYSIGN:
        push_all(in, (int[]){1, 0}, 2);
        push_repeated(in, UINT64_C(1) << (in->part.is_wide ? 63 : 31));
        sn_wat(w, "v128.bitselect");
        return true;
    case SN_OP_BIT_AND:
    case SN_OP_BIT_OR:
    case SN_OP_BIT_XOR:
    case SN_OP_BIT_NOT:
        push_all(in, (int[]){0, 1, 2}, sn_ops[op].arity);
        sn_wat(w, "v128.%s", op == SN_OP_BIT_NOT ? "not" : sn_wat_mnemonic(op, in->type));
        return true;
    default:
        if (op == SN_OP_MUL && in->type == SN_U64 && fits_32_bits(w, in->args[0]) &&
            fits_32_bits(w, in->args[1])) {
            multiply_low_words(in);
            return true;
        }
        return spell_if_known(in, sn_wat_mnemonic(op, in->type), (int[]){0, 1, 2},
                              sn_ops[op].arity);
    }
}

static void wrap(const Operands *in) {
    push_all(in, (int[]){0, 0}, 2);
    sn_wat(in->w, "i32.const 31 i32x4.shr_s");
    push(in, 1);
    sn_wat(in->w, "v128.and i32x4.add");
    push_all(in, (int[]){1, 0, 1}, 3);
    sn_wat(in->w, "i32x4.ge_s v128.and i32x4.sub");
}

static bool push_result(const Operands *in, SnRef ref) {
    const SnInstr *instr = sn_wat_instr(in->w, ref);
    SnType type = sn_wat_type(in->w, ref);
    if (instr->kind == SN_IR_WITHIN) {
        return spell_if_known(in, "lt_u", (int[]){0, 1}, 2);
    }
    if (instr->kind == SN_IR_WRAP) {
        wrap(in);
    } else if (!apply(in, (SnOp)instr->code, type)) {
        return false;
    }
    sn_wat_narrow(in->w, type, "i32x4");
    return true;
}

/* A mask takes the size of the lanes that it comes from. */
static bool has_wide_result(const SnWat *w, SnRef ref, SnRef last_operand) {
    const SnRef *args = sn_wat_instr(w, ref)->args;
    SnType type = sn_wat_type(w, sn_wat_type(w, ref) == SN_BOOL ? last_operand : ref);
    for (size_t i = 0; type == SN_BOOL && i < SN_MAX_ARITY; i++) {
        if (args[i] && !sn_wat_is_scalar(w, args[i])) {
            return w->values[args[i]].is_wide;
        }
    }
    return sn_type_size(type) == 8;
}

static void compute_vector(SnWat *w, SnRef ref) {
    const SnRef *args = sn_wat_instr(w, ref)->args;
    SnRef last = args[!!args[1] + !!args[2]];
    Operands in = {w, args, {0, has_wide_result(w, ref, last)}, sn_wat_type(w, last), NULL};
    in.name = sn_wat_vector_name(in.type, in.part.is_wide);
    for (; in.part.number < sn_wat_registers(w, in.part.is_wide); in.part.number++) {
        if (!push_result(&in, ref)) {
            sn_wat_set_by_lanes(w, ref, sn_wat_push_result);
            return;
        }
        sn_wat_pop_part(w, ref, in.part);
    }
}

/* Values that need no vector. */

/* The quick version of a block knows some logicals. */
static bool fold(SnWat *w, SnRef ref) {
    const SnInstr *instr = sn_wat_instr(w, ref);
    SnOp op = (SnOp)instr->code;
    bool is_logic = op == SN_OP_BIT_AND || op == SN_OP_BIT_OR;
    int known = is_logic && w->values[instr->args[0]].form != SN_WAT_CONSTANT;
    const SnWatValue *value = &w->values[instr->args[known]];
    if (value->form != SN_WAT_CONSTANT || sn_wat_type(w, instr->args[known]) != SN_BOOL) {
        return false;
    }
    if (is_logic) {
        bool decides = value->bits == (op == SN_OP_BIT_OR);
        sn_wat_copy(w, ref, instr->args[decides ? known : !known]);
    } else if (op == SN_OP_SELECT) {
        sn_wat_copy(w, ref, instr->args[value->bits ? 1 : 2]);
    } else if (op == SN_OP_BIT_NOT) {
        sn_wat_set_constant(w, ref, !value->bits);
    }
    return is_logic || op == SN_OP_SELECT || op == SN_OP_BIT_NOT;
}

/* Index arithmetic stays scalar where it can, so that loads know which elements are neighbours. */
static bool find_step(const SnWat *w, const SnInstr *instr, int64_t *step) {
    const SnWatValue *x = &w->values[instr->args[0]];
    const SnWatValue *y = &w->values[instr->args[1]];
    if (instr->type != SN_INDEX || x->form == SN_WAT_VECTOR || y->form == SN_WAT_VECTOR) {
        return false;
    }
    int64_t x_step = x->form == SN_WAT_AFFINE ? x->step : 0;
    int64_t y_step = y->form == SN_WAT_AFFINE ? y->step : 0;
    switch (instr->code) {
    case SN_OP_ADD:
        *step = x_step + y_step;
        return true;
    case SN_OP_SUB:
        *step = x_step - y_step;
        return true;
    case SN_OP_MUL:
        *step = x_step * (int32_t)y->bits + y_step * (int32_t)x->bits;
        return x->form == SN_WAT_CONSTANT || y->form == SN_WAT_CONSTANT;
    default:
        return false;
    }
}

void sn_wat_compute(SnWat *w, SnRef ref) {
    const SnInstr *instr = sn_wat_instr(w, ref);
    bool is_operation = instr->kind == SN_IR_APPLY;
    if (is_operation && fold(w, ref)) {
        return;
    }
    int64_t step = 0;
    bool is_uniform = sn_wat_is_scalar(w, instr->args[0]) && sn_wat_is_scalar(w, instr->args[1]) &&
                      sn_wat_is_scalar(w, instr->args[2]);
    if (is_uniform || (is_operation && find_step(w, instr, &step) && llabs(step) <= LARGEST_STEP)) {
        sn_wat_push_result(w, ref, 0);
        sn_wat_pop_scalar(w, ref);
        w->values[ref].form = step ? SN_WAT_AFFINE : SN_WAT_UNIFORM;
        w->values[ref].step = (int32_t)step;
    } else {
        compute_vector(w, ref);
    }
}

void sn_wat_shuffle(SnWat *w, SnRef ref) {
    const SnInstr *instr = sn_wat_instr(w, ref);
    if (sn_wat_is_scalar(w, instr->args[0])) {
        sn_wat_copy(w, ref, instr->args[0]);
        return;
    }
    SnWatPart part = {0, sn_type_size(sn_wat_type(w, ref)) == 8};
    int lanes = sn_wat_lanes(part.is_wide);
    int words = instr->code % lanes * 4 / lanes;
    for (; part.number < sn_wat_registers(w, part.is_wide); part.number++) {
        SnWatPart source = {part.number ^ (instr->code / lanes), part.is_wide};
        sn_wat_push_part(w, instr->args[0], source);
        if (words) {
            sn_wat_push_part(w, instr->args[0], source);
            sn_wat_pick_words(w, words, 1 ^ words, 2 ^ words, 3 ^ words);
        }
        sn_wat_pop_part(w, ref, part);
    }
}
