/* The meaning of each operation that is not a primitive, written once for every back end. */
#ifndef SN_IR_EXPAND_H
#define SN_IR_EXPAND_H

#include "ir/builder.h"

/* An element of any type. `im` is 0 for a real one. */
typedef struct SnNumber {
    SnRef re;
    SnRef im;
} SnNumber;

/* One step of rewriting an APPLY on real operands for the builder's target, or 0 if the target
 * has the operation. `type` is its result type. */
SnRef sn_expand(SnBuilder *b, SnOp op, SnType type, const SnRef *operands);

/* `op` on operands of the types that gave `signature`, with all its casts. If `guard` is not NULL
 * it receives the signature's guard, or 0. */
SnNumber sn_number_apply(SnBuilder *b, SnOp op, const SnSignature *signature,
                         const SnNumber *operands, SnRef *guard);

/* SN_OP_CAST between any two types. */
SnNumber sn_number_cast(SnBuilder *b, SnNumber number, SnType type);

/* Random numbers come in blocks: one Philox call gives four singles or two doubles. */
typedef enum SnDistribution {
    SN_UNIFORM, /* in the open interval (0, 1) */
    SN_NORMAL,
} SnDistribution;

/* Number `slot` of the block at counter (`block`, `call`) under `key`. `slot` is an INDEX, and the
 * others are U64. Calls that differ only in a constant `slot` share their work. */
SnRef sn_random_number(SnBuilder *b, SnDistribution distribution, SnType type, SnRef key,
                       SnRef call, SnRef block, SnRef slot);

/* A single that is close to the double of that place, and is made without doubles. */
SnRef sn_random_rounded(SnBuilder *b, SnDistribution distribution, SnRef key, SnRef call,
                        SnRef block, SnRef slot);

#endif
