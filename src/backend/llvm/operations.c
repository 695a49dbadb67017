/* Spells the primitives, on scalars or on vectors. */
#include "backend/llvm/emitter.h"

#include "device/loops.h"

#include <inttypes.h>

/* The operands of one instruction, all scalars or all vectors. */
typedef struct Operands {
    const char *x;
    const char *y;
    const char *z;
    SnType type; /* of the last operand */
    int lanes;
    const char *spelt_type;
} Operands;

static const char *const intrinsics[SN_OP_COUNT] = {
    [SN_OP_FMA] = "fma",      [SN_OP_FABS] = "fabs",         [SN_OP_FSQRT] = "sqrt",
    [SN_OP_FFLOOR] = "floor", [SN_OP_FCEIL] = "ceil",        [SN_OP_FTRUNC] = "trunc",
    [SN_OP_RINT] = "rint",    [SN_OP_COPYSIGN] = "copysign",
};

/* For floats, signed integers and the rest. */
static const char *const mnemonics[SN_OP_COUNT][3] = {
    [SN_OP_ADD] = {"fadd", "add", "add"},
    [SN_OP_SUB] = {"fsub", "sub", "sub"},
    [SN_OP_MUL] = {"fmul", "mul", "mul"},
    [SN_OP_DIV] = {"fdiv", "sdiv", "udiv"},
    [SN_OP_REM] = {"frem", "srem", "urem"},
    [SN_OP_BIT_AND] = {NULL, "and", "and"},
    [SN_OP_BIT_OR] = {NULL, "or", "or"},
    [SN_OP_BIT_XOR] = {NULL, "xor", "xor"},
    [SN_OP_SHIFT_LEFT] = {NULL, "shl", "shl"},
    [SN_OP_SHIFT_RIGHT] = {NULL, "ashr", "lshr"},
    [SN_OP_CMP_EQ] = {"fcmp oeq", "icmp eq", "icmp eq"},
    [SN_OP_CMP_NE] = {"fcmp une", "icmp ne", "icmp ne"},
    [SN_OP_CMP_LT] = {"fcmp olt", "icmp slt", "icmp ult"},
    [SN_OP_CMP_LE] = {"fcmp ole", "icmp sle", "icmp ule"},
};

static const char *binary(SnEmitter *e, SnOp op, const Operands *in, const char *x, const char *y) {
    int column = sn_type_is_signed(in->type) ? 1 : 2;
    const char *mnemonic = mnemonics[op][sn_type_is_float(in->type) ? 0 : column];
    return sn_ll_value(e, "%s %s %s, %s", mnemonic, in->spelt_type, x, y);
}

static const char *choose(SnEmitter *e, const Operands *in, const char *condition, const char *yes,
                          const char *no) {
    return sn_ll_value(e, "select %s %s, %s %s, %s %s", sn_ll_type(e, SN_BOOL, in->lanes),
                       condition, in->spelt_type, yes, in->spelt_type, no);
}

static const char *integer(SnEmitter *e, const Operands *in, int value) {
    return sn_ll_splat(e, in->type, in->lanes, sn_ll_format(e, "%d", value));
}

static const char *call(SnEmitter *e, const char *name, const Operands *in) {
    const char *type = in->spelt_type;
    const char *parameters = type;
    const char *arguments = sn_ll_format(e, "%s %s", type, in->x);
    for (const char *const *more = (const char *[]){in->y, in->z, NULL}; *more; more++) {
        parameters = sn_ll_format(e, "%s, %s", parameters, type);
        arguments = sn_ll_format(e, "%s, %s %s", arguments, type, *more);
    }
    sn_ll_declare(e, type, name, parameters);
    return sn_ll_value(e, "call %s @%s(%s) nounwind readnone willreturn", type, name, arguments);
}

static Operands vectors_of(SnEmitter *e, SnType type, int lanes) {
    return (Operands){.type = type, .lanes = lanes, .spelt_type = sn_ll_type(e, type, lanes)};
}

/* `op(x, constant)` on 64-bit elements. The constant is given by its bits. */
static const char *with_bits(SnEmitter *e, SnOp op, const Operands *in, const char *x,
                             uint64_t bits) {
    const char *constant = sn_ll_format(e, in->type == SN_F64 ? "0x%016" PRIX64 : "%" PRIu64, bits);
    return binary(e, op, in, x, sn_ll_splat(e, in->type, in->lanes, constant));
}

static const char *bitcast(SnEmitter *e, const Operands *from, const char *x, const Operands *to) {
    return sn_ll_value(e, "bitcast %s %s to %s", from->spelt_type, x, to->spelt_type);
}

static const char *rounded(SnEmitter *e, const char *how, Operands reals, const char *x) {
    reals.x = x;
    return call(e, sn_ll_format(e, "llvm.%s.%s", how, sn_ll_suffix(e, SN_F64, reals.lanes)),
                &reals);
}

#define POWER_OF_TWO(exponent) ((uint64_t)(1023 + (exponent)) << 52)

/* Each half is laid in the significand of a power of two, which is then taken away. Only the last
 * addition rounds. */
static const char *halves_to_doubles(SnEmitter *e, const Operands *in) {
    Operands words = vectors_of(e, SN_U64, in->lanes);
    Operands reals = vectors_of(e, SN_F64, in->lanes);
    uint64_t high_base = POWER_OF_TWO(84) | UINT64_C(1) << 31; /* this bit makes it unsigned */
    const char *low = with_bits(e, SN_OP_BIT_AND, &words, in->x, UINT32_MAX);
    low = bitcast(e, &words, with_bits(e, SN_OP_BIT_OR, &words, low, POWER_OF_TWO(52)), &reals);
    const char *high = with_bits(e, SN_OP_SHIFT_RIGHT, &words, in->x, 32);
    high = bitcast(e, &words, with_bits(e, SN_OP_BIT_XOR, &words, high, high_base), &reals);
    high = with_bits(e, SN_OP_SUB, &reals, high, high_base | UINT64_C(1) << (52 - 32));
    return binary(e, SN_OP_ADD, &reals, high, low);
}

/* Adding 1.5 * 2^52 leaves a whole number in the low bits of the significand. */
static const char *doubles_to_halves(SnEmitter *e, const Operands *in) {
    Operands words = vectors_of(e, SN_U64, in->lanes);
    uint64_t base = POWER_OF_TWO(52) | UINT64_C(1) << 51;
    const char *whole = rounded(e, "trunc", *in, in->x);
    const char *high =
        rounded(e, "floor", *in, with_bits(e, SN_OP_MUL, in, whole, POWER_OF_TWO(-32)));
    const char *low =
        binary(e, SN_OP_SUB, in, whole, with_bits(e, SN_OP_MUL, in, high, POWER_OF_TWO(32)));
    high = bitcast(e, in, with_bits(e, SN_OP_ADD, in, high, base), &words);
    low = bitcast(e, in, with_bits(e, SN_OP_ADD, in, low, base), &words);
    return binary(e, SN_OP_BIT_OR, &words, with_bits(e, SN_OP_SHIFT_LEFT, &words, high, 32),
                  with_bits(e, SN_OP_BIT_AND, &words, low, UINT32_MAX));
}

/* AVX2 has no vector conversions for these, and LLVM would go lane by lane. */
static bool converts_by_halves(SnType type, int lanes) {
    return lanes > 1 && !sn_type_is_float(type) && sn_type_size(type) == sizeof(int64_t) &&
           __builtin_cpu_supports("avx2") && !__builtin_cpu_supports("avx512dq");
}

static const char *convert(SnEmitter *e, const Operands *in, SnType to) {
    if (to == SN_BOOL) {
        return binary(e, SN_OP_CMP_NE, in, in->x, "zeroinitializer");
    }
    if (to == SN_F64 && sn_type_is_signed(in->type) && converts_by_halves(in->type, in->lanes)) {
        return halves_to_doubles(e, in);
    }
    if (in->type == SN_F64 && converts_by_halves(to, in->lanes)) {
        return doubles_to_halves(e, in);
    }
    size_t from_size = in->type == SN_BOOL ? 0 : sn_type_size(in->type);
    bool widens = sn_type_size(to) > from_size;
    const char *how = "bitcast";
    if (sn_type_is_float(in->type) && sn_type_is_float(to)) {
        how = widens ? "fpext" : "fptrunc";
    } else if (sn_type_is_float(in->type)) {
        how = sn_type_is_signed(to) ? "fptosi" : "fptoui";
    } else if (sn_type_is_float(to)) {
        how = sn_type_is_signed(in->type) ? "sitofp" : "uitofp";
    } else if (widens) {
        how = sn_type_is_signed(in->type) ? "sext" : "zext";
    } else if (sn_type_size(to) < from_size) {
        how = "trunc";
    }
    const char *type = sn_ll_type(e, to, in->lanes);
    const char *result = sn_ll_value(e, "%s %s %s to %s", how, in->spelt_type, in->x, type);
    bool may_overflow = sn_type_is_float(in->type) && !sn_type_is_float(to);
    return may_overflow ? sn_ll_value(e, "freeze %s %s", type, result) : result;
}

/* There is no vector instruction for it, but doubles divide indices and 32-bit integers exactly. */
static const char *divide_as_doubles(SnEmitter *e, SnOp op, const Operands *in,
                                     const char *divisor) {
    Operands reals = vectors_of(e, SN_F64, in->lanes);
    Operands second = *in;
    second.x = divisor;
    const char *dividend = convert(e, in, SN_F64);
    reals.x = binary(e, SN_OP_DIV, &reals, dividend, convert(e, &second, SN_F64));
    const char *quotient = convert(e, &reals, in->type);
    if (op == SN_OP_DIV) {
        return quotient;
    }
    return binary(e, SN_OP_SUB, in, in->x, binary(e, SN_OP_MUL, in, quotient, divisor));
}

/* Divisors that would trap are replaced by 1, and the result is mended afterwards. */
static const char *divide_integers(SnEmitter *e, SnOp op, const Operands *in, bool by_constant) {
    const char *by_zero = binary(e, SN_OP_CMP_EQ, in, in->y, "zeroinitializer");
    const char *divisor = choose(e, in, by_zero, integer(e, in, 1), in->y);
    const char *negates = NULL;
    if (sn_type_is_signed(in->type)) {
        negates = binary(e, SN_OP_CMP_EQ, in, in->y, integer(e, in, -1));
        divisor = choose(e, in, negates, integer(e, in, 1), divisor);
    }
    bool fits_doubles = in->type == SN_INDEX || sn_type_size(in->type) <= sizeof(int32_t);
    const char *result = in->lanes && fits_doubles && !by_constant
                             ? divide_as_doubles(e, op, in, divisor)
                             : binary(e, op, in, in->x, divisor);
    if (negates && op == SN_OP_DIV) {
        result = choose(e, in, negates, binary(e, SN_OP_SUB, in, "zeroinitializer", in->x), result);
    }
    return choose(e, in, by_zero, "zeroinitializer", result);
}

static const char *part_of(SnEmitter *e, SnVector whole, int first, int lanes) {
    if (!whole.name) {
        return NULL;
    }
    if (!lanes) {
        return sn_ll_value(e, "extractelement %s %s, i32 %d",
                           sn_ll_type(e, whole.type, whole.lanes), whole.name, first);
    }
    int picks[SN_WIDEST_VECTOR];
    for (int i = 0; i < lanes; i++) {
        picks[i] = first + i;
    }
    return sn_ll_shuffle(e, whole, NULL, picks, lanes);
}

/* Halves the vector until the library has a function of that width. */
static const char *call_library(SnEmitter *e, SnOp op, const Operands *in) {
    int lanes = SN_MAX(in->lanes, 1);
    if (sn_library_function(op, in->type, lanes).lanes == lanes) {
        return call(e,
                    sn_ll_format(e, "library.%s.%d.%d", sn_ops[op].name,
                                 8 * sn_types[in->type].size, lanes),
                    in);
    }
    Operands half = {.type = in->type, .lanes = lanes == 2 ? 0 : lanes / 2};
    half.spelt_type = sn_ll_type(e, in->type, half.lanes);
    const char *results[2];
    for (int i = 0; i < 2; i++) {
        half.x = part_of(e, (SnVector){in->x, in->type, lanes}, i * lanes / 2, half.lanes);
        half.y = part_of(e, (SnVector){in->y, in->type, lanes}, i * lanes / 2, half.lanes);
        results[i] = sn_ll_splat(e, in->type, half.lanes ? 0 : 1, call_library(e, op, &half));
    }
    int picks[SN_WIDEST_VECTOR];
    for (int i = 0; i < lanes; i++) {
        picks[i] = i;
    }
    return sn_ll_shuffle(e, (SnVector){results[0], in->type, lanes / 2}, results[1], picks, lanes);
}

/* In scalar code, a branch on NaN is predicted, and so keeps the choice out of a loop's latency. */
static const char *select_value(SnEmitter *e, const SnInstr *instr, const Operands *in) {
    const SnInstr *test = &e->kernel->instrs[instr->args[0]];
    bool asks_for_nan =
        test->kind == SN_IR_APPLY && test->code == SN_OP_CMP_NE && test->args[0] == test->args[1];
    if (!e->is_procedure || !asks_for_nan) {
        return choose(e, in, in->x, in->y, in->z);
    }
    return sn_ll_value(e, "select i1 %s, %s %s, %s %s, !prof !%d", in->x, in->spelt_type, in->y,
                       in->spelt_type, in->z, SN_USUALLY_FALSE);
}

static const char *spell(SnEmitter *e, const SnInstr *instr, const Operands *in) {
    SnOp op = (SnOp)instr->code;
    bool is_float = sn_type_is_float(in->type);
    if (sn_ops[op].form == SN_FORM_LIBRARY) {
        return call_library(e, op, in);
    }
    if (intrinsics[op]) {
        const char *suffix = sn_ll_suffix(e, in->type, in->lanes);
        return call(e, sn_ll_format(e, "llvm.%s.%s", intrinsics[op], suffix), in);
    }
    switch (op) {
    case SN_OP_DIV:
    case SN_OP_REM: {
        bool by_constant = e->kernel->instrs[instr->args[1]].kind == SN_IR_CONSTANT;
        return is_float ? binary(e, op, in, in->x, in->y) : divide_integers(e, op, in, by_constant);
    }
    case SN_OP_NEG:
        return is_float ? sn_ll_value(e, "fneg %s %s", in->spelt_type, in->x)
                        : binary(e, SN_OP_SUB, in, "zeroinitializer", in->x);
    case SN_OP_LESSER:
        return choose(e, in, binary(e, SN_OP_CMP_LT, in, in->x, in->y), in->x, in->y);
    case SN_OP_GREATER:
        return choose(e, in, binary(e, SN_OP_CMP_LT, in, in->y, in->x), in->x, in->y);
    case SN_OP_BIT_NOT:
        return binary(e, SN_OP_BIT_XOR, in, in->x, integer(e, in, -1));
    case SN_OP_SHIFT_LEFT:
    case SN_OP_SHIFT_RIGHT: {
        const char *largest = integer(e, in, 8 * sn_types[in->type].size - 1);
        return binary(e, op, in, in->x, binary(e, SN_OP_BIT_AND, in, in->y, largest));
    }
    case SN_OP_SELECT:
        return select_value(e, instr, in);
    case SN_OP_CONVERT:
        return convert(e, in, (SnType)instr->type);
    case SN_OP_BITCAST:
        return sn_ll_value(e, "bitcast %s %s to %s", in->spelt_type, in->x,
                           sn_ll_type(e, (SnType)instr->type, in->lanes));
    default:
        return binary(e, op, in, in->x, in->y);
    }
}

static SnLanes scale(SnEmitter *e, SnLanes index, SnRef factor) {
    const SnInstr *constant = &e->kernel->instrs[factor];
    const char *name = e->values[factor].name;
    index.name = sn_ll_value(e, "mul i64 %s, %s", index.name, name);
    index.step = sn_ll_value(e, "mul i64 %s, %s", index.step, name);
    index.known_step *= constant->kind == SN_IR_CONSTANT ? (int64_t)constant->bits : 0;
    index.jump = index.seam ? sn_ll_value(e, "mul i64 %s, %s", index.jump, name) : NULL;
    return index;
}

/* Index arithmetic stays scalar where it can, so that loads know which elements are neighbours. */
static bool apply_to_affine(SnEmitter *e, const SnInstr *instr, SnLanes *result) {
    bool commutes = instr->code == SN_OP_ADD || instr->code == SN_OP_MUL;
    bool swapped = commutes && e->values[instr->args[0]].form == SN_LANES_UNIFORM;
    SnRef other = instr->args[!swapped];
    *result = e->values[instr->args[swapped]];
    if (result->form != SN_LANES_AFFINE || !other || e->values[other].form != SN_LANES_UNIFORM) {
        return false;
    }
    if (instr->code == SN_OP_MUL) {
        *result = scale(e, *result, other);
    } else if (instr->code == SN_OP_ADD || instr->code == SN_OP_SUB) {
        result->name = sn_ll_value(e, "%s i64 %s, %s", mnemonics[instr->code][1], result->name,
                                   e->values[other].name);
    }
    return commutes || instr->code == SN_OP_SUB;
}

SnLanes sn_ll_apply(SnEmitter *e, SnRef ref) {
    const SnInstr *instr = &e->kernel->instrs[ref];
    SnLanes affine;
    if (apply_to_affine(e, instr, &affine)) {
        return affine;
    }
    int arity = sn_ops[instr->code].arity;
    Operands in = {.type = (SnType)e->kernel->instrs[instr->args[arity - 1]].type};
    for (int i = 0; i < arity; i++) {
        in.lanes = e->values[instr->args[i]].form == SN_LANES_UNIFORM ? in.lanes : e->width;
    }
    const char *names[SN_MAX_ARITY] = {0};
    for (int i = 0; i < arity; i++) {
        names[i] = in.lanes ? sn_ll_vector(e, instr->args[i]) : e->values[instr->args[i]].name;
    }
    in.x = names[0];
    in.y = names[1];
    in.z = names[2];
    in.spelt_type = sn_ll_type(e, in.type, in.lanes);
    return (SnLanes){.form = in.lanes ? SN_LANES_VECTOR : SN_LANES_UNIFORM,
                     .name = spell(e, instr, &in)};
}
