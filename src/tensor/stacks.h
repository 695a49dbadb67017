/* A stack is a pending array made of a few long rows, columns or pages, its layers, as the state of
 * a system of equations often is. Work on a stack is recorded for each layer, and a slice of it is
 * a layer. A loop then carries the layers in registers, and never joins them. */
#ifndef SN_TENSOR_STACKS_H
#define SN_TENSOR_STACKS_H

#include "tensor/simplify.h"

/* Each sets `result`, or leaves it NULL if no stack is involved. */
SnStatus sn_stack_apply(SnContext *cx, const SnOperation *operation, SnArray **result);
SnStatus sn_stack_sum(SnContext *cx, SnArray *array, int dim, SnArray **result);
SnStatus sn_stack_slice(SnContext *cx, SnArray *array, const SnSpan *spans, SnArray **result);

/* If the last assignments to `array` make it a stack, the same without what it held before. */
SnArray *sn_stack_renew(SnContext *cx, SnArray *array);

/* Whether an assignment to `spans` makes a stack of `array`, or is a step towards one. */
bool sn_array_grows_to_stack(const SnContext *cx, SnArray *array, const SnSpan *spans);

/* A concatenation that is recorded, however many the layers are. */
SnArray *sn_array_join_layers(SnContext *cx, SnArray *const *layers, size_t count, int dim);

#endif
