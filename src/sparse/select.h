/* Reading and replacing parts of a sparse matrix. The caller has checked all bounds. */
#ifndef SN_SPARSE_SELECT_H
#define SN_SPARSE_SELECT_H

#include "sparse/matrix.h"

/* A list of offsets, or without one, evenly spaced ones. They may repeat. */
typedef struct SnPicks {
    const int64_t *offsets;
    int64_t start;
    int64_t step;
    int64_t count;
} SnPicks;

static inline int64_t sn_pick(const SnPicks *picks, int64_t index) {
    return picks->offsets ? picks->offsets[index] : picks->start + index * picks->step;
}

/* `matrix(rows, columns)`. */
SnSparse *sn_sparse_block(SnContext *cx, SnSparse *matrix, const SnPicks *rows,
                          const SnPicks *columns);

/* `matrix(offsets)`, as a column. */
SnSparse *sn_sparse_elements(SnContext *cx, const SnSparse *matrix, const SnPicks *offsets);

/* The functions below change in place a matrix whose type holds the new values. After a failure it
 * is as it was. */

/* Adds rows and columns of zeros. The count of elements is known to fit. */
SnStatus sn_sparse_grow(SnContext *cx, SnSparse *matrix, int64_t height, int64_t width);

/* `matrix(rows, columns) = block`, which has the shape of what is picked, or is 1 by 1. */
SnStatus sn_sparse_assign_block(SnContext *cx, SnSparse *matrix, const SnPicks *rows,
                                const SnPicks *columns, const SnSparse *block);

/* `matrix(offsets) = values`: a column with an element for each offset, or 1 by 1. */
SnStatus sn_sparse_assign_elements(SnContext *cx, SnSparse *matrix, const SnPicks *offsets,
                                   const SnSparse *values);

#endif
