/* Work along the rows, columns and diagonals of a sparse matrix. */
#ifndef SN_SPARSE_LINES_H
#define SN_SPARSE_LINES_H

#include "sparse/matrix.h"

typedef enum SnSummand {
    SN_SUM_VALUES, /* whose sums are laid out as they are; the other sums are real */
    SN_SUM_MAGNITUDES,
    SN_SUM_ONES,
} SnSummand;

/* Writes a sum for each column if `dim` is 0, and otherwise for each row. */
void sn_sparse_sums(const SnSparse *matrix, int dim, SnSummand summand, double *sums);

/* A logical row or column: whether each line has an entry other than NaN. */
SnSparse *sn_sparse_occupied_columns(SnContext *cx, const SnSparse *matrix);
SnSparse *sn_sparse_occupied_rows(SnContext *cx, const SnSparse *matrix);

/* A row with the least or greatest element of each column, and the first row, from 1, that has it.
 * NaN is skipped, and complex numbers go by magnitude and then angle. The matrix has rows. */
SnSparse *sn_sparse_extremes(SnContext *cx, const SnSparse *matrix, bool greatest,
                             double *positions);

/* The entries on diagonals `lowest` to `highest`, where 0 is the main one and 1 is above it. */
SnSparse *sn_sparse_band(SnContext *cx, const SnSparse *matrix, int64_t lowest, int64_t highest);

#endif
