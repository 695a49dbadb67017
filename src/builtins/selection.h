/* Elements of given ranks, found on the host without sorting the others. */
#ifndef SN_BUILTINS_SELECTION_H
#define SN_BUILTINS_SELECTION_H

#include "builtins/compose.h"

/* Two places in a sorted sample, whose elements very probably have the wanted ranks between them.
 * They may lie beyond its ends. */
typedef struct SnBracket {
    int64_t low;
    int64_t high;
} SnBracket;

/* For a sample of `size` that takes every `stride`th element. */
SnBracket sn_bracket_ranks(SnSpan ranks, int64_t stride, int64_t size, double deviations);

/* As sn_array_ranked, for an array of real floats. */
SnArray *sn_array_select(SnContext *cx, SnArray *array, int dim, SnSpan ranks);

#endif
