/* Element-wise work on selections that are yet to be made, recorded again on the whole arrays so
 * that nothing is ever packed. Each function leaves its result alone for any other `value`. */
#ifndef SN_TENSOR_UNPACKING_H
#define SN_TENSOR_UNPACKING_H

#include "tensor/array.h"

/* `whole` has the shape of `mask`, and the elements of `value` where that is true. */
SnStatus sn_unpack_under(SnContext *cx, SnArray *mask, SnArray *value, SnArray **whole);

/* Reduces all of `value`. */
SnStatus sn_reduce_unpacked(SnContext *cx, SnReduction reduction, SnArray *value, SnArray **result);

#endif
