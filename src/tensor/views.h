/* What the rest of the engine needs to know about views. */
#ifndef SN_TENSOR_VIEWS_H
#define SN_TENSOR_VIEWS_H

#include "tensor/flush.h"

SnArray *sn_node_view(SnContext *cx, SnArray *source, const SnShape *shape,
                      const SnDimensionMap *maps);

/* A guard must see every element, so an array with one pending is computed before part of it is
 * used. */
SnStatus sn_node_resolve_doubt(SnContext *cx, SnArray *array);

/* The matrix that `array` is a pending transpose of, or NULL. */
SnArray *sn_node_untransposed(const SnArray *array);

/* Whether the first whole array that `array` is computed from is such a transpose. */
bool sn_node_lies_transposed(const SnArray *array);

/* The shape of a part of an array. */
SnShape sn_spans_shape(const SnSpan *spans, int rank);

#endif
