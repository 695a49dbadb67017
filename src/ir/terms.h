/* Short names for building primitives, so that expansions read as formulas. */
#ifndef SN_IR_TERMS_H
#define SN_IR_TERMS_H

#include "ir/builder.h"

#include <float.h>
#include <math.h>

#ifndef SN_CPU_HAS_FMA
#define SN_CPU_HAS_FMA true
#endif

#define SN_UNARY_TERMS(X)   \
    X(negate, NEG)          \
    X(magnitude, FABS)      \
    X(root, FSQRT)          \
    X(round_down, FFLOOR)   \
    X(round_inward, FTRUNC) \
    X(invert, BIT_NOT)

#define SN_BINARY_TERMS(X)    \
    X(add, ADD)               \
    X(subtract, SUB)          \
    X(multiply, MUL)          \
    X(divide, DIV)            \
    X(with_sign_of, COPYSIGN) \
    X(lesser, LESSER)         \
    X(greater, GREATER)       \
    X(both, BIT_AND)          \
    X(either, BIT_OR)         \
    X(differ, BIT_XOR)        \
    X(equal, CMP_EQ)          \
    X(unequal, CMP_NE)        \
    X(below, CMP_LT)          \
    X(at_most, CMP_LE)

#define X(name, op)                                   \
    static inline SnRef name(SnBuilder *b, SnRef x) { \
        return sn_ir_unary(b, SN_OP_##op, x);         \
    }
SN_UNARY_TERMS(X)
#undef X

#define X(name, op)                                            \
    static inline SnRef name(SnBuilder *b, SnRef x, SnRef y) { \
        return sn_ir_binary(b, SN_OP_##op, x, y);              \
    }
SN_BINARY_TERMS(X)
#undef X

static inline SnRef choose(SnBuilder *b, SnRef condition, SnRef yes, SnRef no) {
    return sn_ir_select(b, condition, yes, no);
}

static inline SnRef convert(SnBuilder *b, SnRef x, SnType type) {
    return sn_ir_convert(b, SN_OP_CONVERT, x, type);
}

static inline SnRef truth(SnBuilder *b, bool value) {
    return sn_ir_bits(b, SN_BOOL, value);
}

/* A constant with the type of `x`. */
static inline SnRef like(SnBuilder *b, SnRef x, double value) {
    SnType type = sn_ir_type(b, x);
    return sn_type_is_float(type) ? sn_ir_float(b, type, value)
                                  : sn_ir_integer(b, type, (int64_t)value);
}

static inline SnRef plus(SnBuilder *b, SnRef x, double constant) {
    return add(b, x, like(b, x, constant));
}

static inline SnRef times(SnBuilder *b, SnRef x, double constant) {
    return multiply(b, x, like(b, x, constant));
}

static inline SnRef square(SnBuilder *b, SnRef x) {
    return multiply(b, x, x);
}

static inline SnRef is(SnBuilder *b, SnRef x, double constant) {
    return equal(b, x, like(b, x, constant));
}

static inline SnRef is_not(SnBuilder *b, SnRef x, double constant) {
    return unequal(b, x, like(b, x, constant));
}

static inline SnRef is_below(SnBuilder *b, SnRef x, double constant) {
    return below(b, x, like(b, x, constant));
}

static inline SnRef is_above(SnBuilder *b, SnRef x, double constant) {
    return below(b, like(b, x, constant), x);
}

static inline SnRef is_at_least(SnBuilder *b, SnRef x, double constant) {
    return at_most(b, like(b, x, constant), x);
}

/* Integers. */

static inline int bit_width(SnType type) {
    return 8 * (int)sn_type_size(type);
}

static inline uint64_t greatest_integer(SnType type) {
    return type == SN_BOOL ? 1 : UINT64_MAX >> (64 - bit_width(type) + sn_type_is_signed(type));
}

static inline int64_t least_integer(SnType type) {
    return sn_type_is_signed(type) ? -(int64_t)greatest_integer(type) - 1 : 0;
}

static inline SnRef mask(SnBuilder *b, SnRef x, uint64_t bits) {
    return both(b, x, sn_ir_bits(b, sn_ir_type(b, x), bits));
}

static inline SnRef shift_left(SnBuilder *b, SnRef x, int count) {
    return sn_ir_binary(b, SN_OP_SHIFT_LEFT, x, like(b, x, count));
}

static inline SnRef shift_right(SnBuilder *b, SnRef x, int count) {
    return sn_ir_binary(b, SN_OP_SHIFT_RIGHT, x, like(b, x, count));
}

/* Floats. */

static inline bool is_single(const SnBuilder *b, SnRef x) {
    return sn_ir_type(b, x) == SN_F32;
}

/* A constant with the type of `x`, whose value depends on that type. */
static inline SnRef by_precision(SnBuilder *b, SnRef x, double for_double, double for_single) {
    return like(b, x, is_single(b, x) ? for_single : for_double);
}

static inline int fraction_width(SnType type) {
    return (type == SN_F32 ? FLT_MANT_DIG : DBL_MANT_DIG) - 1;
}

/* x * y + z, rounded once. */
static inline SnRef multiply_add(SnBuilder *b, SnRef x, SnRef y, SnRef z) {
    return sn_ir_apply(b, SN_OP_FMA, x, y, z);
}

/* z - x * y, rounded once. */
static inline SnRef multiply_from(SnBuilder *b, SnRef x, SnRef y, SnRef z) {
    return multiply_add(b, x, negate(b, y), z);
}

/* WebAssembly has that only on some hosts, and only for generated code. */
static inline bool lacks_fma(const SnBuilder *b) {
    return !SN_CPU_HAS_FMA && sn_builder_target(b) == SN_TARGET_CPU;
}

/* The same two, for where the product is exact or its rounding does not matter. */
static inline SnRef quick_multiply_add(SnBuilder *b, SnRef x, SnRef y, SnRef z) {
    return lacks_fma(b) ? add(b, multiply(b, x, y), z) : multiply_add(b, x, y, z);
}

static inline SnRef quick_multiply_from(SnBuilder *b, SnRef x, SnRef y, SnRef z) {
    return lacks_fma(b) ? subtract(b, z, multiply(b, x, y)) : multiply_from(b, x, y, z);
}

static inline SnRef is_nan(SnBuilder *b, SnRef x) {
    return unequal(b, x, x);
}

static inline SnRef is_finite(SnBuilder *b, SnRef x) {
    return is_below(b, magnitude(b, x), INFINITY);
}

static inline SnRef is_whole(SnBuilder *b, SnRef x) {
    return equal(b, round_down(b, x), x);
}

/* The bits of a float, as a signed integer. */
static inline SnRef bits_of(SnBuilder *b, SnRef x) {
    return sn_ir_convert(b, SN_OP_BITCAST, x, is_single(b, x) ? SN_I32 : SN_I64);
}

static inline SnRef from_bits(SnBuilder *b, SnRef bits) {
    return sn_ir_convert(b, SN_OP_BITCAST, bits,
                         bit_width(sn_ir_type(b, bits)) == 32 ? SN_F32 : SN_F64);
}

/* x * 2^exponent, for a result that is neither subnormal nor infinite. */
static inline SnRef scaled(SnBuilder *b, SnRef x, SnRef exponent) {
    SnRef step = shift_left(b, exponent, fraction_width(sn_ir_type(b, x)));
    return from_bits(b, add(b, bits_of(b, x), step));
}

/* `x`, negated where the top bit of `bits` is set. */
static inline SnRef flip_sign(SnBuilder *b, SnRef x, SnRef bits) {
    SnRef sign = both(b, bits, bits_of(b, like(b, x, -0.0)));
    return from_bits(b, differ(b, bits_of(b, x), sign));
}

/* A number with twice the precision: the unevaluated sum of two floats. */
typedef struct SnPair {
    SnRef high;
    SnRef low;
} SnPair;

static inline SnPair exact_product(SnBuilder *b, SnRef x, SnRef y) {
    SnRef product = multiply(b, x, y);
    return (SnPair){product, multiply_add(b, x, y, negate(b, product))};
}

/* `large` is 0, or has an exponent at least that of `small`. */
static inline SnPair exact_ordered_sum(SnBuilder *b, SnRef large, SnRef small) {
    SnRef sum = add(b, large, small);
    return (SnPair){sum, add(b, subtract(b, large, sum), small)};
}

/* Work that most elements skip. What is built between the two calls runs only where `condition`
 * holds, and there its `value` replaces `usual`. */
static inline SnRef begin_exception(SnBuilder *b, SnRef condition, SnRef usual) {
    sn_ir_if(b, condition);
    return sn_ir_carry(b, usual);
}

static inline SnRef end_exception(SnBuilder *b, SnRef exception, SnRef value) {
    sn_ir_next(b, exception, value);
    sn_ir_end(b);
    return sn_ir_result(b, exception);
}

#endif
