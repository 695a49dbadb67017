/* Elementary functions of F32 and F64, written with primitives so that they inline into kernels.
 * On the CPU each is within 1 ULP: docs/accuracy.md has the measurements. Rare operands go to the
 * maths library behind an IF. */
#ifndef SN_IR_MATH_FUNCTIONS_H
#define SN_IR_MATH_FUNCTIONS_H

#include "ir/terms.h"

SnRef sn_math_exp(SnBuilder *b, SnRef x);
SnRef sn_math_log(SnBuilder *b, SnRef x);
SnRef sn_math_power(SnBuilder *b, SnRef x, SnRef y);
SnRef sn_math_fractional_power(SnBuilder *b, SnRef x, SnRef y);
SnRef sn_math_sin(SnBuilder *b, SnRef x);
SnRef sn_math_cos(SnBuilder *b, SnRef x);
SnRef sn_math_erf(SnBuilder *b, SnRef x);
SnRef sn_math_erfc(SnBuilder *b, SnRef x);
SnRef sn_math_tanh(SnBuilder *b, SnRef x);
SnRef sn_math_hypot(SnBuilder *b, SnRef x, SnRef y);

/* SINH, COSH, ASINH, ACOSH, ATANH or LOG1P, given the `usual` value from the CPU's library. */
SnRef sn_math_mend_extremes(SnBuilder *b, SnOp op, SnRef x, SnRef usual);

/* hypot(x, y) `op` limit, for LT, LE, GT or GE: the same answer, seldom with a square root. */
SnRef sn_math_compare_hypot(SnBuilder *b, SnOp op, SnRef x, SnRef y, SnRef limit);

/* What stands for a function of the maths library on WebGPU. 0 for any other operation, and for
 * C_SIN, C_COS and C_FMOD, which need tables or loops. */
SnRef sn_math_substitute(SnBuilder *b, SnOp op, SnRef x, SnRef y);

/* Parts that these share. */

/* An integer, as a float and in the low bits of `bits`. */
typedef struct SnNearest {
    SnRef value;
    SnRef bits;
} SnNearest;

/* The integer nearest to x * factor, which is small. `bits` has `offset` added. */
SnNearest sn_math_nearest(SnBuilder *b, SnRef x, double factor, int offset);

/* log(2). Its high part times any exponent is exact. */
SnPair sn_math_ln2(SnBuilder *b, SnRef like_this);

/* For results that are neither subnormal nor infinite. The second has a smaller error. */
SnRef sn_math_plain_exp(SnBuilder *b, SnRef x);
SnRef sn_math_exp_of_pair(SnBuilder *b, SnPair x);
SnRef sn_math_has_plain_exp(SnBuilder *b, SnRef x);

/* factor * 2^exponent, rounded once even if it is subnormal, and whether exp(x) is near enough. */
SnRef sn_math_scaled_far(SnBuilder *b, SnRef factor, SnRef exponent);
SnRef sn_math_has_far_exp(SnBuilder *b, SnRef x);

/* factor * 2^exponent, with the factor near 1 and not yet rounded. */
typedef struct SnSplitExp {
    SnPair factor;
    SnRef exponent;
} SnSplitExp;

/* exp(x) * 2^offset. */
SnSplitExp sn_math_split_exp(SnBuilder *b, SnPair x, int offset);

/* (1 + fraction) * 2^exponent, with 1 + fraction between sqrt(1/2) and sqrt(2). */
typedef struct SnLogSplit {
    SnRef fraction;
    SnRef exponent;
} SnLogSplit;

/* Splits x / 2^scale, for an `x` that is positive, finite and not subnormal. */
SnLogSplit sn_math_split_for_log(SnBuilder *b, SnRef x, int scale);
SnRef sn_math_has_plain_log(SnBuilder *b, SnRef x);
SnRef sn_math_log_of_split(SnBuilder *b, SnLogSplit x);
SnPair sn_math_log_as_pair(SnBuilder *b, SnLogSplit x);

#endif
