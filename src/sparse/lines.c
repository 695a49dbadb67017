#include "sparse/lines.h"

#include "base/memory.h"

#include <math.h>
#include <string.h>

static inline void add_entry(double *sum, const double *value, SnSummand summand, int parts) {
    if (summand == SN_SUM_ONES) {
        sum[0] += 1;
    } else if (summand == SN_SUM_MAGNITUDES) {
        sum[0] += parts == 2 ? hypot(value[0], value[1]) : fabs(value[0]);
    } else {
        for (int part = 0; part < parts; part++) {
            sum[part] += value[part];
        }
    }
}

SN_SPARSE_LOOP add_up(const SnSparse *matrix, int dim, SnSummand summand, double *restrict sums,
                      int parts) {
    int64_t step = summand == SN_SUM_VALUES ? parts : 1;
    int64_t count = matrix->shape.extents[1 - dim];
    if (count > 0) {
        memset(sums, 0, (size_t)(count * step) * sizeof *sums);
    }
    for (int64_t column = 0; dim == 0 && column < count; column++) {
        for (int64_t entry = matrix->starts[column]; entry < matrix->starts[column + 1]; entry++) {
            add_entry(sums + column * step, matrix->values + entry * parts, summand, parts);
        }
    }
    for (int64_t entry = 0; dim == 1 && entry < sn_sparse_count(matrix); entry++) {
        add_entry(sums + matrix->rows[entry] * step, matrix->values + entry * parts, summand,
                  parts);
    }
}

void sn_sparse_sums(const SnSparse *matrix, int dim, SnSummand summand, double *sums) {
    SN_FOR_PARTS(matrix->type, add_up, matrix, dim, summand, sums);
}

static bool is_nan(const double *value, int parts) {
    return isnan(value[0]) || isnan(value[parts - 1]);
}

SN_SPARSE_LOOP mark_columns(const SnSparse matrix, const SnSparse marks, int parts) {
    for (int64_t column = 1, count = 0; column <= sn_sparse_width(&matrix); column++) {
        int64_t entry = matrix.starts[column - 1];
        int64_t end = matrix.starts[column];
        while (entry < end && is_nan(matrix.values + entry * parts, parts)) {
            entry++;
        }
        if (entry < end) {
            marks.rows[count] = 0;
            marks.values[count++] = 1;
        }
        marks.starts[column] = count;
    }
}

SnSparse *sn_sparse_occupied_columns(SnContext *cx, const SnSparse *matrix) {
    int64_t width = sn_sparse_width(matrix);
    SnSparse *marks = sn_sparse_new(cx, SN_BOOL, 1, width, SN_MIN(width, sn_sparse_count(matrix)));
    if (marks) {
        SN_FOR_PARTS(matrix->type, mark_columns, *matrix, *marks);
    }
    return sn_sparse_trim(marks);
}

SnSparse *sn_sparse_occupied_rows(SnContext *cx, const SnSparse *matrix) {
    SnShape shape = sn_shape_matrix(sn_sparse_height(matrix), 1);
    uint8_t *occupied =
        sn_check_count(cx, shape.count) == SN_OK ? sn_scratch(cx, (size_t)shape.count, 1) : NULL;
    if (!occupied) {
        return NULL;
    }
    memset(occupied, false, (size_t)shape.count);
    for (int64_t entry = 0; entry < sn_sparse_count(matrix); entry++) {
        occupied[matrix->rows[entry]] |=
            !is_nan(sn_sparse_value(matrix, entry), sn_sparse_parts(matrix->type));
    }
    return sn_sparse_from_dense(cx, SN_BOOL, &shape, occupied);
}

static bool precedes(const double *a, const double *b, int parts) {
    if (parts == 1) {
        return a[0] < b[0];
    }
    double a_size = hypot(a[0], a[1]);
    double b_size = hypot(b[0], b[1]);
    return a_size != b_size ? a_size < b_size : atan2(a[1], a[0]) < atan2(b[1], b[0]);
}

static bool beats(const double *value, const double *best, bool greatest, int parts) {
    if (is_nan(value, parts) || is_nan(best, parts)) {
        return !is_nan(value, parts);
    }
    return greatest ? precedes(best, value, parts) : precedes(value, best, parts);
}

/* Among the entries of a column and its first zero. */
static const double *find_extreme(const SnSparse *matrix, int64_t column, bool greatest,
                                  int64_t *row) {
    static const double zero[2];
    int parts = sn_sparse_parts(matrix->type);
    const double *best = NULL;
    int64_t first_zero = 0;
    for (int64_t entry = matrix->starts[column]; entry < matrix->starts[column + 1]; entry++) {
        const double *value = matrix->values + entry * parts;
        first_zero += matrix->rows[entry] == first_zero;
        if (!best || beats(value, best, greatest, parts)) {
            best = value;
            *row = matrix->rows[entry];
        }
    }
    if (!best || (first_zero < sn_sparse_height(matrix) && beats(zero, best, greatest, parts))) {
        *row = first_zero;
        return zero;
    }
    return best;
}

SnSparse *sn_sparse_extremes(SnContext *cx, const SnSparse *matrix, bool greatest,
                             double *positions) {
    int64_t width = sn_sparse_width(matrix);
    SnSparse *result = sn_sparse_new(cx, matrix->type, 1, width, width);
    for (int64_t column = 0; result && column < width; column++) {
        int64_t row = 0;
        const double *best = find_extreme(matrix, column, greatest, &row);
        sn_sparse_copy_value(sn_sparse_value(result, column), best, sn_sparse_parts(matrix->type));
        positions[column] = (double)row + 1;
        result->rows[column] = 0;
        result->starts[column + 1] = column + 1;
    }
    return sn_sparse_tidy(result);
}

SnSparse *sn_sparse_band(SnContext *cx, const SnSparse *matrix, int64_t lowest, int64_t highest) {
    SnSparse *band = sn_sparse_new(cx, matrix->type, sn_sparse_height(matrix),
                                   sn_sparse_width(matrix), sn_sparse_count(matrix));
    int parts = sn_sparse_parts(matrix->type);
    int64_t at = 0;
    for (int64_t column = 0; band && column < sn_sparse_width(matrix); column++) {
        for (int64_t entry = matrix->starts[column]; entry < matrix->starts[column + 1]; entry++) {
            int64_t diagonal = column - matrix->rows[entry];
            band->rows[at] = matrix->rows[entry];
            sn_sparse_copy_value(band->values + at * parts, matrix->values + entry * parts, parts);
            at += diagonal >= lowest && diagonal <= highest;
        }
        band->starts[column + 1] = at;
    }
    return sn_sparse_trim(band);
}
