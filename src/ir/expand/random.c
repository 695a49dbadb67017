/* Philox4x32-10 (Salmon, Moraes, Dror and Shaw, 2011), and variates made from its words. */
#include "ir/expand/parts.h"
#include "ir/math/coefficients.h"
#include "ir/math/functions.h"

enum {
    PHILOX_ROUNDS = 10
};

/* A CPU multiplies the low halves of 64-bit lanes and ignores the high ones. So there a word stays
 * in a U64 with anything above it, and no lanes need to move between rounds. */
static SnRef low_word(SnBuilder *b, SnRef x) {
    return sn_builder_target(b) == SN_TARGET_CPU ? x : convert(b, x, SN_U32);
}

static SnRef high_word(SnBuilder *b, SnRef x) {
    return low_word(b, shift_right(b, x, 32));
}

static SnRef widen(SnBuilder *b, SnRef word) {
    return sn_ir_type(b, word) == SN_U64 ? mask(b, word, UINT32_MAX) : convert(b, word, SN_U64);
}

static SnRef philox(SnBuilder *b, bool upper_half, SnRef key, SnRef call, SnRef block) {
    SnRef keys[2] = {low_word(b, key), high_word(b, key)};
    SnRef words[4] = {low_word(b, block), high_word(b, block), low_word(b, call),
                      high_word(b, call)};
    for (int round = 0; round < PHILOX_ROUNDS; round++) {
        SnRef first = times(b, widen(b, words[0]), 0xD2511F53);
        SnRef second = times(b, widen(b, words[2]), 0xCD9E8D57);
        words[0] = differ(b, high_word(b, second), differ(b, words[1], keys[0]));
        words[1] = low_word(b, second);
        words[2] = differ(b, high_word(b, first), differ(b, words[3], keys[1]));
        words[3] = low_word(b, first);
        keys[0] = plus(b, keys[0], 0x9E3779B9);
        keys[1] = plus(b, keys[1], 0xBB67AE85);
    }
    const SnRef *half = upper_half ? words + 2 : words;
    return either(b, shift_left(b, convert(b, half[1], SN_U64), 32), widen(b, half[0]));
}

static SnType variate_type(const SnBuilder *b, SnRef word) {
    return sn_ir_type(b, word) == SN_U32 ? SN_F32 : SN_F64;
}

/* In [1, 2), from the low bits of `word`. */
static SnRef from_one_to_two(SnBuilder *b, SnRef word) {
    SnType type = variate_type(b, word);
    SnRef one = bits_of(b, sn_ir_float(b, type, 1));
    SnRef bits = convert(b, word, sn_ir_type(b, one));
    return from_bits(b, either(b, mask(b, bits, (1ULL << fraction_width(type)) - 1), one));
}

/* The odd multiples of eps / 2: the subtraction is exact. */
static SnRef uniform(SnBuilder *b, SnRef word) {
    SnRef x = from_one_to_two(b, word);
    return subtract(b, x, by_precision(b, x, 1 - DBL_EPSILON / 2, 1 - FLT_EPSILON / 2));
}

static bool uses_gpu_approximations(const SnBuilder *b, SnRef word) {
    return sn_builder_target(b) == SN_TARGET_CUDA && variate_type(b, word) == SN_F32;
}

/* sqrt(-2 log(u)) of Box and Muller. A single's u has 31 bits, to reach 6.5 deviations. */
static SnRef normal_radius(SnBuilder *b, SnRef word) {
    int scale = 0;
    SnRef scaled_u = uniform(b, word);
    if (is_single(b, scaled_u)) {
        SnRef count = mask(b, convert(b, word, SN_I32), INT32_MAX);
        scaled_u = convert(b, either(b, count, like(b, count, 1)), SN_F32);
        scale = 31;
    }
    if (uses_gpu_approximations(b, word)) {
        SnRef log2_u = sn_ir_unary(b, SN_OP_GPU_LOG2, times(b, scaled_u, ldexp(1, -scale)));
        return sn_ir_unary(b, SN_OP_GPU_SQRT, times(b, magnitude(b, log2_u), 2 * M_LN2));
    }
    SnLogSplit u = sn_math_split_for_log(b, scaled_u, scale);
    SnRef ratio = sn_polynomial(b, &sn_fit_normal_log, u.fraction);
    return root(b, quick_multiply_add(b, ratio, u.fraction, times(b, u.exponent, -2 * M_LN2)));
}

/* The low bits pick an angle in the right half of the circle, and the top bit mirrors it. */
static SnRef normal_direction(SnBuilder *b, SnOp op, SnRef word) {
    SnRef x = from_one_to_two(b, word);
    SnRef middle = by_precision(b, x, 1.5 - DBL_EPSILON, 1.5 - FLT_EPSILON);
    SnRef half_turns = subtract(b, x, middle);
    SnRef mirror = convert(b, word, is_single(b, x) ? SN_I32 : SN_I64);
    if (uses_gpu_approximations(b, word)) {
        SnRef angle = times(b, half_turns, M_PI);
        return op == SN_OP_NORMAL_SINE ? sn_ir_unary(b, SN_OP_GPU_SIN, angle)
                                       : flip_sign(b, sn_ir_unary(b, SN_OP_GPU_COS, angle), mirror);
    }
    SnRef squared = square(b, half_turns);
    if (op == SN_OP_NORMAL_SINE) {
        return multiply(b, half_turns, sn_polynomial(b, &sn_fit_normal_sin, squared));
    }
    return flip_sign(b, sn_polynomial(b, &sn_fit_normal_cos, squared), mirror);
}

SnRef sn_expand_random(SnBuilder *b, SnOp op, const SnRef *operands) {
    switch (op) {
    case SN_OP_PHILOX_LOW:
    case SN_OP_PHILOX_HIGH:
        return philox(b, op == SN_OP_PHILOX_HIGH, operands[0], operands[1], operands[2]);
    case SN_OP_UNIFORM:
        return uniform(b, operands[0]);
    case SN_OP_NORMAL_RADIUS:
        return normal_radius(b, operands[0]);
    default:
        return normal_direction(b, op, operands[0]);
    }
}

static SnRef variate(SnBuilder *b, SnDistribution distribution, SnRef first, SnRef second,
                     SnRef slot) {
    SnRef is_even = is(b, mask(b, slot, 1), 0);
    if (distribution == SN_UNIFORM) {
        return sn_ir_unary(b, SN_OP_UNIFORM, choose(b, is_even, first, second));
    }
    SnRef direction = choose(b, is_even, sn_ir_unary(b, SN_OP_NORMAL_COSINE, second),
                             sn_ir_unary(b, SN_OP_NORMAL_SINE, second));
    return multiply(b, sn_ir_unary(b, SN_OP_NORMAL_RADIUS, first), direction);
}

SnRef sn_random_number(SnBuilder *b, SnDistribution distribution, SnType type, SnRef key,
                       SnRef call, SnRef block, SnRef slot) {
    SnRef first = sn_ir_apply(b, SN_OP_PHILOX_LOW, key, call, block);
    SnRef second = sn_ir_apply(b, SN_OP_PHILOX_HIGH, key, call, block);
    if (type == SN_F32) {
        SnRef half = choose(b, is_below(b, slot, 2), first, second);
        first = convert(b, half, SN_U32);
        second = convert(b, shift_right(b, half, 32), SN_U32);
    }
    return variate(b, distribution, first, second, slot);
}

/* The leading `count` bits of the fraction that a double takes from `word`, under its top bit. */
static SnRef shortened(SnBuilder *b, SnRef word, int count) {
    SnRef fraction = convert(b, shift_right(b, word, fraction_width(SN_F64) - count), SN_U32);
    SnRef top = convert(b, shift_right(b, word, 32), SN_U32);
    return either(b, mask(b, fraction, INT32_MAX), mask(b, top, ~(uint32_t)INT32_MAX));
}

SnRef sn_random_rounded(SnBuilder *b, SnDistribution distribution, SnRef key, SnRef call,
                        SnRef block, SnRef slot) {
    SnRef first = sn_ir_apply(b, SN_OP_PHILOX_LOW, key, call, block);
    SnRef second = sn_ir_apply(b, SN_OP_PHILOX_HIGH, key, call, block);
    int width = fraction_width(SN_F32);
    return variate(b, distribution, shortened(b, first, distribution == SN_NORMAL ? 31 : width),
                   shortened(b, second, width), slot);
}
