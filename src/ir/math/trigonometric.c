/* sin, cos and hypot. */
#include "ir/math/coefficients.h"
#include "ir/math/functions.h"

#include <string.h>

/* Without an FMA, each half of pi / 2 gives an exact product, up to this many turns. */
static SnRef most_for_halves(SnBuilder *b, SnRef size) {
    return by_precision(b, size, 0x1p26, 0x1p12);
}

static SnRef less_rough_turns(SnBuilder *b, SnRef size, SnRef quarter_turns) {
    SnRef whole = like(b, size, M_PI_2);
    if (!lacks_fma(b)) {
        return multiply_from(b, quarter_turns, whole, size);
    }
    SnRef half = by_precision(b, size, 0x1.921fb58p0, 0x1.922p0);
    return quick_multiply_from(b, quarter_turns, subtract(b, whole, half),
                               quick_multiply_from(b, quarter_turns, half, size));
}

/* |x| less a whole number of quarter turns. The first step is exact. */
static SnPair reduce(SnBuilder *b, SnRef size, SnRef quarter_turns) {
    SnRef middle = by_precision(b, size, 0x1.1a62633145c07p-54, -0x1.777a5cp-25);
    SnRef rough = less_rough_turns(b, size, quarter_turns);
    SnRef high = quick_multiply_from(b, quarter_turns, middle, rough);
    return (SnPair){high, quick_multiply_from(b, quarter_turns, middle, subtract(b, rough, high))};
}

/* Two parts of pi serve until the remainder is far smaller than the operand. One comparison of
 * exponents thus finds both the huge operands and those that nearly cancel. */
static SnRef needs_more_of_pi(SnBuilder *b, SnRef size, SnRef remainder) {
    SnRef bits = bits_of(b, size);
    int64_t binades = is_single(b, size) ? 20 : 44;
    SnRef margin = like(b, bits, (double)(binades << fraction_width(sn_ir_type(b, size))));
    SnRef cancels = below(b, bits_of(b, magnitude(b, remainder)), subtract(b, bits, margin));
    return lacks_fma(b) ? either(b, cancels, below(b, most_for_halves(b, size), size)) : cancels;
}

/* Without an FMA, the term -r^2 / 2 is added on its own, and what that loses goes to the others. */
static SnRef cosine_of_rest(SnBuilder *b, SnPair r, SnRef z) {
    SnRef one = like(b, z, 1);
    if (!lacks_fma(b)) {
        return multiply_add(b, z, sn_polynomial(b, &sn_fit_cos, z), one);
    }
    SnPolynomial others = *sn_polynomial_for(b, &sn_fit_cos, z);
    memmove(others.coefficients, others.coefficients + 1, (size_t)--others.count * sizeof(double));
    SnPair leading = exact_ordered_sum(b, one, times(b, square(b, r.high), -0.5));
    SnRef rest = multiply(b, square(b, z), sn_polynomial(b, &(SnFit){others, others}, z));
    return add(b, leading.high, add(b, leading.low, quick_multiply_from(b, r.high, r.low, rest)));
}

static SnRef within_one_unit(SnBuilder *b, SnOp library, SnRef x) {
    bool is_cosine = library == SN_OP_C_COS;
    SnRef size = magnitude(b, x);
    SnNearest quarter_turns = sn_math_nearest(b, size, M_2_PI, is_cosine);
    SnPair r = reduce(b, size, quarter_turns.value);
    SnRef z = quick_multiply_add(b, r.high, r.high, multiply(b, r.high, add(b, r.low, r.low)));
    SnRef cube = multiply(b, z, r.high);
    SnRef sine =
        add(b, r.high, quick_multiply_add(b, cube, sn_polynomial(b, &sn_fit_sin, z), r.low));
    SnRef cosine = cosine_of_rest(b, r, z);

    SnRef value = choose(b, is(b, mask(b, quarter_turns.bits, 1), 0), sine, cosine);
    SnRef sign = shift_left(b, quarter_turns.bits, bit_width(sn_ir_type(b, x)) - 2);
    value = flip_sign(b, value, is_cosine ? sign : differ(b, sign, bits_of(b, x)));
    SnRef rare = begin_exception(b, needs_more_of_pi(b, size, r.high), value);
    return end_exception(b, rare, sn_ir_unary(b, library, x));
}

/* For singles, CUDA allows 2 ULP from the rounded result, so one polynomial covers half a turn. The
 * parts of pi are all positive, and the excess is summed with 0, so that sin(-0) is -0. */
static SnRef within_two_units(SnBuilder *b, SnOp library, SnRef x) {
    static const double pi_parts[] = {0x1.921fb4p1, 0x1.4442dp-23, 0x1.846988p-47};
    bool is_cosine = library == SN_OP_C_COS;
    SnNearest half_turns = sn_math_nearest(b, is_cosine ? plus(b, x, M_PI_2) : x, M_1_PI, 0);
    SnRef count = is_cosine ? plus(b, half_turns.value, -0.5) : half_turns.value;
    SnRef r = x;
    for (size_t i = 0; i < SN_COUNT_OF(pi_parts); i++) {
        r = multiply_from(b, count, like(b, x, pi_parts[i]), r);
    }
    SnRef z = square(b, r);
    SnRef excess = multiply_add(b, sn_polynomial(b, &sn_fit_wide_sin, z), z, like(b, x, 0));
    SnRef value = multiply_add(b, excess, r, r);
    value = from_bits(b, differ(b, bits_of(b, value), shift_left(b, half_turns.bits, 31)));
    SnRef rare = begin_exception(b, is_above(b, magnitude(b, x), 0x1p15), value);
    return end_exception(b, rare, sn_ir_unary(b, library, x));
}

static SnRef sine_or_cosine(SnBuilder *b, SnOp library, SnRef x) {
    if (sn_builder_target(b) != SN_TARGET_CUDA) {
        return within_one_unit(b, library, x);
    }
    return is_single(b, x) ? within_two_units(b, library, x) : sn_ir_unary(b, library, x);
}

SnRef sn_math_sin(SnBuilder *b, SnRef x) {
    return sine_or_cosine(b, SN_OP_C_SIN, x);
}

SnRef sn_math_cos(SnBuilder *b, SnRef x) {
    return sine_or_cosine(b, SN_OP_C_COS, x);
}

/* Whether a square of this size is far from overflow and underflow. */
static SnRef has_plain_square(SnBuilder *b, SnRef size) {
    return both(b, below(b, by_precision(b, size, 0x1p-450, 0x1p-50), size),
                below(b, size, by_precision(b, size, 0x1p450, 0x1p50)));
}

/* Where the two are close, x^2 + y^2 is 2 x y + (x - y)^2, whose rounded term is smaller. */
SnRef sn_math_hypot(SnBuilder *b, SnRef x, SnRef y) {
    x = magnitude(b, x);
    y = magnitude(b, y);
    SnRef large = greater(b, x, y); /* a NaN ends up in one or the other */
    SnRef small = lesser(b, y, x);
    SnRef gap = subtract(b, large, small);
    SnRef factor = choose(b, below(b, gap, small), add(b, small, small), large);
    SnRef usual = root(b, multiply_add(b, factor, large, square(b, lesser(b, gap, small))));
    SnRef is_extreme = both(b, invert(b, has_plain_square(b, large)), is_above(b, add(b, x, y), 0));
    SnRef rare = begin_exception(b, is_extreme, usual);
    return end_exception(b, rare, sn_ir_binary(b, SN_OP_C_HYPOT, x, y));
}

static SnRef leading_bits(SnBuilder *b, SnRef x) {
    SnRef bits = sn_ir_convert(b, SN_OP_BITCAST, x, SN_U64);
    return convert(b, shift_right(b, bits, 32), SN_U32);
}

SnRef sn_math_compare_hypot(SnBuilder *b, SnOp op, SnRef x, SnRef y, SnRef limit) {
    SnRef is_plain = has_plain_square(b, limit);
    SnRef threshold = square(b, limit);
    SnRef doubt = multiply(b, threshold, by_precision(b, x, 16 * DBL_EPSILON, 16 * FLT_EPSILON));
    SnRef low = choose(b, is_plain, subtract(b, threshold, doubt), like(b, x, 0));
    SnRef high = choose(b, is_plain, add(b, threshold, doubt), like(b, x, INFINITY));
    SnRef squared = quick_multiply_add(b, x, x, square(b, y));
    /* A GPU's integer units are idle here, and the leading bits order these as well. */
    bool by_bits = sn_builder_target(b) == SN_TARGET_CUDA && !is_single(b, x);
    SnRef is_number = truth(b, true);
    if (by_bits) {
        squared = leading_bits(b, squared);
        low = leading_bits(b, low);
        high = leading_bits(b, high);
        is_number = at_most(b, squared, leading_bits(b, like(b, x, INFINITY)));
    }
    SnRef is_inside = below(b, squared, low);
    SnRef is_close = differ(b, is_inside, at_most(b, squared, high));

    bool asks_inside = op == SN_OP_LT || op == SN_OP_LE;
    SnRef close = begin_exception(
        b, is_close, asks_inside ? is_inside : both(b, is_number, below(b, high, squared)));
    SnOp primitive = op == SN_OP_LT || op == SN_OP_GT ? SN_OP_CMP_LT : SN_OP_CMP_LE;
    /* The operands are new values, so that this hypot is not shared with one outside the IF. */
    SnRef size = sn_ir_binary(b, SN_OP_HYPOT, magnitude(b, x), magnitude(b, y));
    return end_exception(b, close,
                         asks_inside ? sn_ir_binary(b, primitive, size, limit)
                                     : sn_ir_binary(b, primitive, limit, size));
}
