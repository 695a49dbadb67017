/* Precompiled loops: one for each operation and signature. The build generates them from the IR's
 * expansions, so they give the same bits as compiled kernels. */
#ifndef SN_DEVICE_LOOPS_H
#define SN_DEVICE_LOOPS_H

#include "ir/expand.h"

/* All operands are dense and `count` long. `result` may be an operand of the same element size. */
typedef void SnLoop(void *result, const void *x, const void *y, const void *z, int64_t count);

/* The loop from the `operands` of a signature to its `computed` type. Every signature has one, and
 * so has each primitive on INDEX values. */
SnLoop *sn_loop_find(SnOp op, const SnType *operands, SnType computed);

/* `op` on single elements, with MATLAB's whole meaning: casts, errors, turning complex and
 * narrowing to real. */
SnStatus sn_scalar_apply(SnContext *cx, SnOp op, const SnScalar *operands, SnScalar *result);

/* SN_OP_CAST. A complex value stays complex if `type` is a float. */
SnStatus sn_scalar_cast(SnContext *cx, SnScalar scalar, SnType type, SnScalar *result);

enum {
    SN_RANDOM_ROW = 32,
    SN_RANDOM_BATCH = 64
};

/* A random array of F32 or F64 is made of rows of 32 elements; this gives the first `count` of one.
 * With S numbers to a block, its element i is number row % S of block row / S * 32 + i. */
void sn_random_row(SnDistribution distribution, SnType type, uint64_t key, uint64_t call,
                   int64_t row, int count, void *numbers);

/* Element 0 of the random doubles of SN_RANDOM_BATCH calls in a row. */
void sn_random_batch(SnDistribution distribution, uint64_t key, uint64_t first_call,
                     double *numbers);

/* A function that takes and returns vectors of `lanes` elements, in registers. */
typedef struct SnLibraryFunction {
    void (*address)(void);
    int lanes;
} SnLibraryFunction;

/* The widest version, of at most `most_lanes` lanes, that this host has of a LIBRARY operation on
 * F32 or F64. All versions give the same bits, and there is always one for a single lane. */
SnLibraryFunction sn_library_function(SnOp op, SnType type, int most_lanes);

#endif
