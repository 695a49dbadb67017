#include "builtins/diagonals.h"

#include <string.h>

/* Compares each element's diagonal with `k`. */
static SnArray *diagonal_mask(SnContext *cx, SnOp op, const SnShape *shape, int64_t k) {
    k = SN_MAX(SN_MIN(k, shape->extents[1]), -shape->extents[0]);
    return sn_array_binary(cx, op, sn_array_counting(cx, 0, shape->extents[1], 1),
                           sn_array_counting(cx, k, shape->extents[0], 0));
}

/* The offsets of diagonal `k`. */
static SnSpan diagonal_span(const SnShape *shape, int64_t k) {
    int64_t rows = shape->extents[0];
    int64_t count = SN_MIN(rows + SN_MIN(k, 0), shape->extents[1] - SN_MAX(k, 0));
    return count > 0 ? (SnSpan){k >= 0 ? k * rows : -k, rows + 1, count} : (SnSpan){0, 1, 0};
}

/* A `step` of 0 repeats the first element of `vector` all along the diagonal. */
static SnArray *write_diagonal(SnContext *cx, SnArray *vector, size_t step, const SnShape *shape,
                               int64_t k) {
    const char *source = vector ? sn_array_read(cx, vector) : NULL;
    void *elements = NULL;
    SnArray *matrix = source ? sn_array_new(cx, sn_array_type(vector), shape, &elements) : NULL;
    if (!matrix) {
        return NULL;
    }
    size_t size = sn_type_size(sn_array_type(vector));
    SnSpan span = diagonal_span(shape, k);
    memset(elements, 0, (size_t)shape->count * size);
    for (int64_t i = 0; i < span.count; i++, source += step * size) {
        memcpy((char *)elements + (size_t)(span.start + i * span.step) * size, source, size);
    }
    return matrix;
}

SnArray *sn_array_identity(SnContext *cx, SnType type, int64_t rows, int64_t columns) {
    SnShape shape = sn_shape_matrix(rows, columns);
    SnArray *one = sn_array_cast(cx, sn_array_number(cx, 1), type);
    return shape.count <= SN_MODEST_ELEMENTS
               ? write_diagonal(cx, one, 0, &shape, 0)
               : sn_array_replace(cx, one, diagonal_mask(cx, SN_OP_NE, &shape, 0), 0);
}

SnArray *sn_array_triangle(SnContext *cx, SnArray *matrix, bool upper, int64_t k) {
    if (!matrix) {
        return NULL;
    }
    SnArray *outside = diagonal_mask(cx, upper ? SN_OP_LT : SN_OP_GT, sn_array_shape(matrix), k);
    return sn_array_replace(cx, matrix, outside, 0);
}

SnArray *sn_array_diagonal(SnContext *cx, SnArray *matrix, int64_t k) {
    if (!matrix) {
        return NULL;
    }
    return sn_array_span(cx, sn_array_along(cx, matrix, 0), 0,
                         diagonal_span(sn_array_shape(matrix), k));
}

SnArray *sn_array_from_diagonal(SnContext *cx, SnArray *vector, const SnShape *shape, int64_t k) {
    if (!vector || sn_array_count(vector) == 0) {
        return vector ? sn_array_zeros(cx, sn_array_class(vector), shape) : NULL;
    }
    if (shape->count <= SN_MODEST_ELEMENTS && sn_array_is_modest(vector)) {
        return write_diagonal(cx, vector, 1, shape, k);
    }
    int64_t above = SN_MAX(-k, 0);
    int64_t below = shape->extents[0] - above - sn_array_count(vector);
    SnArray *column = sn_array_pad(cx, sn_array_along(cx, vector, 0), 0, above, below);
    return sn_array_replace(cx, column, diagonal_mask(cx, SN_OP_NE, shape, k), 0);
}
