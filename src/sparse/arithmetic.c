#include "sparse/arithmetic.h"

#include "sparse/build.h"

static inline double combine(SnOp op, double a, double b) {
    if (op == SN_OP_TIMES) {
        return a * b;
    }
    return op == SN_OP_PLUS ? a + b : a - b;
}

static inline int64_t row_before(const int64_t *rows, int64_t entry, int64_t end) {
    static const int64_t no_row = INT64_MAX;
    return *(entry < end ? &rows[entry] : &no_row);
}

/* It chooses between addresses, which takes no branch that irregular patterns would mislead. Each
 * side's next row is read a step early, or every step would wait for it. */
SN_SPARSE_LOOP merge(const SnSparse *a, const SnSparse *b, SnSparse *result, SnOp op, int parts) {
    static const double zero[2];
    int64_t *restrict rows = result->rows;
    double *restrict values = result->values;
    const SnSparse left = *a;
    const SnSparse right = *b;
    for (int64_t column = 1, i = 0, j = 0, at = 0; column <= sn_sparse_width(&left); column++) {
        int64_t left_end = left.starts[column];
        int64_t right_end = right.starts[column];
        int64_t left_row = row_before(left.rows, i, left_end);
        int64_t right_row = row_before(right.rows, j, right_end);
        while (i + j < left_end + right_end) {
            int64_t next_left = row_before(left.rows, i + 1, left_end);
            int64_t next_right = row_before(right.rows, j + 1, right_end);
            bool takes_left = left_row <= right_row;
            bool takes_right = right_row <= left_row;
            const double *lefts[] = {zero, left.values + i * parts};
            const double *rights[] = {zero, right.values + j * parts};
            rows[at] = SN_MIN(left_row, right_row);
            for (int part = 0; part < parts; part++) {
                values[at * parts + part] =
                    combine(op, lefts[takes_left][part], rights[takes_right][part]);
            }
            at += (values[at * parts] != 0) | (values[at * parts + parts - 1] != 0);
            i += takes_left;
            j += takes_right;
            left_row ^= (left_row ^ next_left) & -(int64_t)takes_left;
            right_row ^= (right_row ^ next_right) & -(int64_t)takes_right;
        }
        result->starts[column] = at;
    }
}

static SnSparse *combine_alike(SnContext *cx, SnOp op, const SnSparse *a, const SnSparse *b) {
    SnSparse *result = sn_sparse_like(cx, a, sn_sparse_common_type(a->type, SN_F64));
    int64_t count = result ? sn_sparse_count(result) * sn_sparse_parts(result->type) : 0;
    for (int64_t entry = 0; entry < count; entry++) {
        result->values[entry] = combine(op, a->values[entry], b->values[entry]);
    }
    return sn_sparse_tidy(result);
}

SnSparse *sn_sparse_combine(SnContext *cx, SnOp op, const SnSparse *a, const SnSparse *b) {
    if (sn_sparse_have_same_pattern(a, b)) {
        return combine_alike(cx, op, a, b);
    }
    SnType type = sn_sparse_common_type(a->type, SN_F64);
    SnSparse *result = sn_sparse_new(cx, type, sn_sparse_height(a), sn_sparse_width(a),
                                     sn_sparse_count(a) + sn_sparse_count(b));
    if (result) {
        SN_FOR_PARTS(type, merge, a, b, result, op);
    }
    return sn_sparse_trim(result);
}

SnSparse *sn_sparse_scale(SnContext *cx, const SnSparse *matrix, double number, bool divides) {
    SnSparse *scaled = sn_sparse_like(cx, matrix, SN_F64);
    int64_t count = scaled ? sn_sparse_count(scaled) : 0;
    for (int64_t entry = 0; entry < count; entry++) {
        double value = matrix->values[entry];
        scaled->values[entry] = divides ? value / number : value * number;
    }
    return sn_sparse_tidy(scaled);
}
