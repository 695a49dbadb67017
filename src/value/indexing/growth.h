/* The shape that a target has after an assignment. */
#ifndef SN_VALUE_INDEXING_GROWTH_H
#define SN_VALUE_INDEXING_GROWTH_H

#include "value/indexing/selection.h"

/* On a target without any extent, each colon takes its length from the assigned value. */
void sn_growth_size_colons(SnSelection *selection, SnValue target, const SnShape *value);

/* The shape that holds every subscript's limit. The selection's extents grow to match it. */
SnStatus sn_growth_plan(SnContext *cx, SnSelection *selection, const SnShape *old, SnShape *grown);

/* Where one subscript is just past the end of a vector that has elements: the dimension along
 * which it grows. Otherwise -1. */
static inline int sn_growth_dim(const SnShape *shape, const SnValue *subscripts, int count) {
    bool is_next = count == 1 && sn_value_is_double(subscripts[0]) &&
                   subscripts[0].as.f64 == (double)shape->count + 1;
    if (!is_next || shape->rank > 2 || shape->count == 0) {
        return -1;
    }
    if (shape->extents[0] == 1) {
        return 1;
    }
    return shape->extents[1] == 1 ? 0 : -1;
}

/* Lengthens a column, or adds columns to a matrix, and gives the new elements to write. The array
 * must be one that sn_array_poke accepts. */
void *sn_growth_extend(SnContext *cx, SnArray **held, int dim, int64_t extra);

#endif
