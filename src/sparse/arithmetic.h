/* The commonest arithmetic, which takes one pass and no temporaries. */
#ifndef SN_SPARSE_ARITHMETIC_H
#define SN_SPARSE_ARITHMETIC_H

#include "ops/ops.h"
#include "sparse/matrix.h"

/* SN_OP_PLUS or SN_OP_MINUS of two real or two complex matrices, or SN_OP_TIMES of real ones. The
 * shapes agree. */
SnSparse *sn_sparse_combine(SnContext *cx, SnOp op, const SnSparse *a, const SnSparse *b);

/* Multiplies or divides real entries, and leaves the zeros. */
SnSparse *sn_sparse_scale(SnContext *cx, const SnSparse *matrix, double number, bool divides);

#endif
