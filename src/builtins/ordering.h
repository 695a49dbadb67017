/* Sorted orders beyond the engine's own, with the conventions of tensor/array.h. */
#ifndef SN_BUILTINS_ORDERING_H
#define SN_BUILTINS_ORDERING_H

#include "builtins/compose.h"

/* The positions along `dim` that sort by `major`, and by `minor` among equals. */
SnArray *sn_array_order_by_keys(SnContext *cx, SnArray *major, SnArray *minor, int dim,
                                bool descending);

/* Whether a GPU would sort the array, so that a shortcut on the host would only lose time. */
bool sn_array_sorts_on_gpu(const SnContext *cx, const SnArray *array);

/* The elements `ranks` of each line along `dim`, if it were sorted in MATLAB's rising order. Of
 * long lines only the neighbours of those are sorted. */
SnArray *sn_array_ranked(SnContext *cx, SnArray *array, int dim, SnSpan ranks);

#endif
