/* Slices and concatenations of stored arrays. Block copies make them as quickly as a kernel would,
 * and need no planning and no compiler. */
#ifndef SN_TENSOR_COPIES_H
#define SN_TENSOR_COPIES_H

#include "tensor/node.h"

/* Whether a pending node only moves long runs of elements that are on the host. */
bool sn_node_is_copy(const SnContext *cx, const SnArray *node);

/* The elements of such a node. The caller owns the buffer. */
SnBuffer *sn_node_copy(SnContext *cx, const SnArray *node);

#endif
