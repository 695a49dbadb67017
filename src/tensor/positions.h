/* Indexing by arrays of positions. */
#ifndef SN_TENSOR_POSITIONS_H
#define SN_TENSOR_POSITIONS_H

#include "tensor/node.h"

/* Raises MATLAB's error for an SN_NODE_TAKE whose positions include a bad one. */
SnStatus sn_fail_take(SnContext *cx, const SnArray *node);

#endif
