#include "sparse/build.h"

#include <string.h>

enum {
    USES_BEFORE_KEEPING = 4 /* a transpose costs about as much as so many products */
};

SnSparse *sn_sparse_transpose(SnContext *cx, const SnSparse *matrix) {
    SnSparse *result = matrix ? sn_sparse_new(cx, matrix->type, sn_sparse_width(matrix),
                                              sn_sparse_height(matrix), sn_sparse_count(matrix))
                              : NULL;
    if (!result) {
        return NULL;
    }
    /* While the entries are placed, next[i] moves from the start of column i to its end. */
    int64_t *next = result->starts + 1;
    for (int64_t entry = 0; entry < sn_sparse_count(matrix); entry++) {
        next[matrix->rows[entry]]++;
    }
    sn_counts_to_starts(next, sn_sparse_height(matrix));
    int parts = sn_sparse_parts(matrix->type);
    for (int64_t column = 0; column < sn_sparse_width(matrix); column++) {
        for (int64_t entry = matrix->starts[column]; entry < matrix->starts[column + 1]; entry++) {
            int64_t at = next[matrix->rows[entry]]++;
            result->rows[at] = column;
            sn_sparse_copy_value(result->values + at * parts, matrix->values + entry * parts,
                                 parts);
        }
    }
    return result;
}

bool sn_sparse_have_same_pattern(const SnSparse *a, const SnSparse *b) {
    return sn_shape_equal(&a->shape, &b->shape) &&
           memcmp(a->starts, b->starts, (size_t)(sn_sparse_width(a) + 1) * sizeof(int64_t)) == 0 &&
           memcmp(a->rows, b->rows, (size_t)sn_sparse_count(a) * sizeof(int64_t)) == 0;
}

static SnStatus keep_transpose(SnContext *cx, SnSparse *matrix) {
    SnSparse *transposed = sn_sparse_transpose(cx, matrix);
    SN_TRY(sn_status_of(cx, transposed));
    size_t doubles = (size_t)(sn_sparse_count(matrix) * sn_sparse_parts(matrix->type));
    matrix->is_symmetric =
        sn_sparse_have_same_pattern(matrix, transposed) &&
        memcmp(matrix->values, transposed->values, doubles * sizeof(double)) == 0;
    matrix->transposed = matrix->is_symmetric ? NULL : sn_sparse_retain(transposed);
    return SN_OK;
}

SnStatus sn_sparse_reused_transpose(SnContext *cx, SnSparse *matrix, SnSparse **transposed) {
    if (matrix->uses < USES_BEFORE_KEEPING) {
        matrix->uses++;
    } else if (!matrix->transposed && !matrix->is_symmetric) {
        SnScope scope = sn_scope_open(cx);
        SN_TRY(sn_scope_leave(cx, scope, keep_transpose(cx, matrix)));
    }
    *transposed = matrix->is_symmetric ? matrix : matrix->transposed;
    return SN_OK;
}

SnSparse *sn_sparse_needed_transpose(SnContext *cx, SnSparse *matrix) {
    SnSparse *kept = NULL;
    if (sn_sparse_reused_transpose(cx, matrix, &kept) != SN_OK) {
        return NULL;
    }
    matrix->uses = USES_BEFORE_KEEPING;
    return kept ? kept : sn_sparse_transpose(cx, matrix);
}

SnSparse *sn_sparse_reshape(SnContext *cx, SnSparse *matrix, int64_t height, int64_t width) {
    if (!matrix || (sn_sparse_height(matrix) == height && sn_sparse_width(matrix) == width)) {
        return matrix;
    }
    SnSparse *result = sn_sparse_new(cx, matrix->type, height, width, sn_sparse_count(matrix));
    if (!result) {
        return NULL;
    }
    sn_sparse_copy_entries(result, 0, matrix, 0, sn_sparse_count(matrix), 0);
    for (int64_t column = 0; column < sn_sparse_width(matrix); column++) {
        for (int64_t entry = matrix->starts[column]; entry < matrix->starts[column + 1]; entry++) {
            int64_t offset = matrix->rows[entry] + column * sn_sparse_height(matrix);
            result->rows[entry] = offset % height;
            result->starts[offset / height + 1]++;
        }
    }
    for (int64_t column = 0; column < width; column++) {
        result->starts[column + 1] += result->starts[column];
    }
    return result;
}

static void join_side_by_side(SnSparse *result, SnSparse *const *parts, size_t count) {
    int64_t *starts = result->starts;
    for (size_t i = 0; i < count; i++) {
        sn_sparse_copy_entries(result, starts[0], parts[i], 0, sn_sparse_count(parts[i]), 0);
        for (int64_t column = 1; column <= sn_sparse_width(parts[i]); column++) {
            starts[column] = starts[0] + parts[i]->starts[column];
        }
        starts += sn_sparse_width(parts[i]);
    }
}

static void join_stacked(SnSparse *result, SnSparse *const *parts, size_t count) {
    int64_t at = 0;
    for (int64_t column = 0; column < sn_sparse_width(result); column++) {
        int64_t shift = 0;
        for (size_t i = 0; i < count; i++) {
            int64_t first = parts[i]->starts[column];
            int64_t length = parts[i]->starts[column + 1] - first;
            sn_sparse_copy_entries(result, at, parts[i], first, length, shift);
            at += length;
            shift += sn_sparse_height(parts[i]);
        }
        result->starts[column + 1] = at;
    }
}

SnSparse *sn_sparse_join(SnContext *cx, SnSparse *const *parts, size_t count, int dim) {
    SnShape shape = parts[0]->shape;
    SnType type = parts[0]->type;
    int64_t entries = sn_sparse_count(parts[0]);
    for (size_t i = 1; i < count; i++) {
        if (__builtin_add_overflow(shape.extents[dim], parts[i]->shape.extents[dim],
                                   &shape.extents[dim])) {
            sn_fail_memory(cx);
            return NULL;
        }
        type = sn_sparse_common_type(type, parts[i]->type);
        entries += sn_sparse_count(parts[i]);
    }
    SnSparse *result = sn_sparse_new(cx, type, shape.extents[0], shape.extents[1], entries);
    if (result) {
        (dim == 0 ? join_stacked : join_side_by_side)(result, parts, count);
    }
    return result;
}

SnSparse *sn_sparse_union(SnContext *cx, const SnSparse *a, const SnSparse *b) {
    SnSparse *result = a && b ? sn_sparse_new(cx, SN_BOOL, sn_sparse_height(a), sn_sparse_width(a),
                                              sn_sparse_count(a) + sn_sparse_count(b))
                              : NULL;
    int64_t i = 0;
    int64_t j = 0;
    int64_t at = 0;
    for (int64_t column = 1; result && column <= sn_sparse_width(a); column++) {
        while (i < a->starts[column] || j < b->starts[column]) {
            int64_t a_row = i < a->starts[column] ? a->rows[i] : INT64_MAX;
            int64_t b_row = j < b->starts[column] ? b->rows[j] : INT64_MAX;
            result->rows[at] = SN_MIN(a_row, b_row);
            result->values[at++] = 1;
            i += a_row <= b_row;
            j += b_row <= a_row;
        }
        result->starts[column] = at;
    }
    return result;
}

void sn_sparse_spread(const SnSparse *matrix, const SnSparse *pattern, double *values) {
    static const double zero[2];
    int parts = sn_sparse_parts(matrix->type);
    int64_t entry = 0;
    int64_t at = 0;
    for (int64_t column = 1; column <= sn_sparse_width(matrix); column++) {
        for (; at < pattern->starts[column]; at++) {
            bool held = entry < matrix->starts[column] && matrix->rows[entry] == pattern->rows[at];
            sn_sparse_copy_value(values + at * parts, held ? matrix->values + entry * parts : zero,
                                 parts);
            entry += held;
        }
    }
}
