/* Sparse matrices made from lists of entries, or by rearranging others. */
#ifndef SN_SPARSE_BUILD_H
#define SN_SPARSE_BUILD_H

#include "sparse/matrix.h"

/* A key, and the place in some list that it came from. */
typedef struct SnKeyedPlace {
    int64_t key;
    int64_t place;
} SnKeyedPlace;

/* By key, and then by place. */
void sn_sort_keyed_places(SnKeyedPlace *items, int64_t count);

/* Replaces each count by the sum of those before it. */
static inline void sn_counts_to_starts(int64_t *counts, int64_t length) {
    for (int64_t i = 0, start = 0; i < length; i++) {
        start += counts[i];
        counts[i] = start - counts[i];
    }
}

/* Puts the entries of each column, which were filled in any order, by rising row. */
SnStatus sn_sparse_sort_columns(SnContext *cx, SnSparse *matrix);

/* Entries in any order. A step of 0 gives all of them the first value. */
typedef struct SnTriplets {
    SnType type;
    int64_t count;
    int64_t *rows;
    int64_t *columns;
    double *values;
    int64_t value_step;
    /* If set, these stand for the rows and the columns. They count from 1, as a script's do. */
    const double *row_positions;
    const double *column_positions;
} SnTriplets;

/* An empty list in the innermost scope, with room for `capacity` entries. */
SnStatus sn_triplets_make(SnContext *cx, SnType type, int64_t capacity, SnTriplets *triplets);

/* Appends a value that has `parts` doubles. */
static inline void sn_triplets_add(SnTriplets *triplets, int64_t row, int64_t column,
                                   const double *value, int parts) {
    int64_t at = triplets->count++;
    triplets->rows[at] = row;
    triplets->columns[at] = column;
    double *to = triplets->values + at * triplets->value_step;
    to[triplets->value_step - 1] = 0;
    sn_sparse_copy_value(to, value, parts);
}

/* The values of one place are added, in their order. */
SnSparse *sn_sparse_from_triplets(SnContext *cx, const SnTriplets *triplets, int64_t height,
                                  int64_t width);

/* Diagonals, where 0 is the main one and 1 is above it. The steps count doubles, and may be 0. */
typedef struct SnDiagonals {
    SnType type;
    int64_t count;
    const int64_t *numbers;
    const double *values;
    int64_t diagonal_step;
    int64_t element_step;
    bool by_rows; /* element k of each lies in row k, and otherwise in column k */
} SnDiagonals;

/* A diagonal that is named twice gets the sum. */
SnSparse *sn_sparse_from_diagonals(SnContext *cx, const SnDiagonals *diagonals, int64_t height,
                                   int64_t width);

SnSparse *sn_sparse_identity(SnContext *cx, int64_t height, int64_t width);

bool sn_sparse_have_same_pattern(const SnSparse *a, const SnSparse *b);

/* Without conjugating. */
SnSparse *sn_sparse_transpose(SnContext *cx, const SnSparse *matrix);

/* The transpose of a matrix that keeps being asked for it, which the matrix then holds on to.
 * `*transposed` is NULL for the first few times. */
SnStatus sn_sparse_reused_transpose(SnContext *cx, SnSparse *matrix, SnSparse **transposed);

/* The same for a caller that cannot do without it, so that it is kept from the second time. */
SnSparse *sn_sparse_needed_transpose(SnContext *cx, SnSparse *matrix);

/* To as many elements. */
SnSparse *sn_sparse_reshape(SnContext *cx, SnSparse *matrix, int64_t height, int64_t width);

/* Along `dim`, 0 or 1. The other extents agree. */
SnSparse *sn_sparse_join(SnContext *cx, SnSparse *const *parts, size_t count, int dim);

/* The places where either matrix has an entry, all with the value 1. The shapes agree. */
SnSparse *sn_sparse_union(SnContext *cx, const SnSparse *a, const SnSparse *b);

/* Writes the matrix's element for each entry of `pattern`, which has all the matrix's places. The
 * elements are doubles, or pairs of them. */
void sn_sparse_spread(const SnSparse *matrix, const SnSparse *pattern, double *values);

#endif
