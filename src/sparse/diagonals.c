#include "sparse/build.h"

/* The element of a diagonal, counted as in `diagonals`, that lies in this row and column. */
static inline const double *element_of(const SnDiagonals *diagonals, int64_t index, int64_t row,
                                       int64_t column) {
    int64_t along = diagonals->by_rows ? row : column;
    return diagonals->values + index * diagonals->diagonal_step + along * diagonals->element_step;
}

SN_SPARSE_LOOP fill(const SnDiagonals diagonals, const SnKeyedPlace *order, SnSparse *matrix,
                    int parts) {
    const SnSparse own = *matrix;
    for (int64_t column = 0, at = 0; column < sn_sparse_width(&own); column++) {
        for (int64_t i = 0; i < diagonals.count; i++) {
            int64_t row = column + order[i].key;
            if (row < 0 || row >= sn_sparse_height(&own)) {
                continue;
            }
            bool repeats = i > 0 && order[i - 1].key == order[i].key;
            at += !repeats;
            own.rows[at - 1] = row;
            sn_sparse_put_value(own.values + (at - 1) * parts,
                                element_of(&diagonals, order[i].place, row, column), repeats,
                                parts);
        }
        own.starts[column + 1] = at;
    }
}

SnSparse *sn_sparse_from_diagonals(SnContext *cx, const SnDiagonals *diagonals, int64_t height,
                                   int64_t width) {
    SnKeyedPlace *order = sn_scratch(cx, (size_t)diagonals->count, sizeof *order);
    double room = 0;
    for (int64_t i = 0; order && i < diagonals->count; i++) {
        int64_t number = diagonals->numbers[i];
        order[i] = (SnKeyedPlace){-number, i};
        room += (double)SN_MAX(SN_MIN(height + SN_MIN(number, 0), width - SN_MAX(number, 0)), 0);
    }
    SnSparse *matrix =
        order ? sn_sparse_new(cx, diagonals->type, height, width, (int64_t)SN_MIN(room, 0x1p62))
              : NULL;
    if (matrix) {
        sn_sort_keyed_places(order, diagonals->count);
        SN_FOR_PARTS(matrix->type, fill, *diagonals, order, matrix);
    }
    return sn_sparse_tidy(matrix);
}

SnSparse *sn_sparse_identity(SnContext *cx, int64_t height, int64_t width) {
    int64_t count = SN_MIN(height, width);
    SnSparse *matrix = sn_sparse_new(cx, SN_F64, height, width, count);
    for (int64_t entry = 0; matrix && entry < count; entry++) {
        matrix->rows[entry] = entry;
        matrix->values[entry] = 1;
    }
    for (int64_t column = 0; matrix && column <= width; column++) {
        matrix->starts[column] = SN_MIN(column, count);
    }
    return matrix;
}
