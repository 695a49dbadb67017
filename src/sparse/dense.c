/* Between dense elements and entries. */
#include "base/chunks.h"
#include "sparse/matrix.h"

#include <string.h>

/* Whether the element is not zero. */
static inline bool load_dense(SnType type, const void *elements, int64_t offset, double *value) {
    if (type == SN_BOOL) {
        value[0] = 1;
        return ((const uint8_t *)elements)[offset];
    }
    int parts = sn_sparse_parts(type);
    sn_sparse_copy_value(value, (const double *)elements + offset * parts, parts);
    return (value[0] != 0) | (value[parts - 1] != 0);
}

SN_WIDE_VECTORS static int64_t count_nonzeros(SnType type, const void *elements, int64_t total) {
    double value[2];
    int64_t count = 0;
    for (int64_t offset = 0; offset < total; offset++) {
        count += load_dense(type, elements, offset, value);
    }
    return count;
}

/* Each element is written, and a zero is then overwritten, so the matrix needs one spare entry.
 * Without a pattern there is an element for every place. */
SN_SPARSE_LOOP keep_nonzeros(const SnSparse matrix, const SnSparse *pattern, const void *elements,
                             SnType type) {
    int64_t height = sn_sparse_height(&matrix);
    const int64_t *rows = pattern ? pattern->rows : NULL;
    for (int64_t column = 0, offset = 0, at = 0; column < sn_sparse_width(&matrix); column++) {
        int64_t end = pattern ? pattern->starts[column + 1] : offset + height;
        for (; offset < end; offset++) {
            matrix.rows[at] = rows ? rows[offset] : offset - column * height;
            at += load_dense(type, elements, offset, matrix.values + at * sn_sparse_parts(type));
        }
        matrix.starts[column + 1] = at;
    }
}

static SnSparse *nonzeros_of(SnContext *cx, SnType type, SnShape shape, const SnSparse *pattern,
                             const void *elements) {
    int64_t count =
        count_nonzeros(type, elements, pattern ? sn_sparse_count(pattern) : shape.count);
    SnSparse *matrix = sn_sparse_new(cx, type, shape.extents[0], shape.extents[1], count + 1);
    if (!matrix || count == 0) {
        return matrix;
    }
    if (type == SN_BOOL) {
        keep_nonzeros(*matrix, pattern, elements, SN_BOOL);
    } else if (type == SN_F64) {
        keep_nonzeros(*matrix, pattern, elements, SN_F64);
    } else {
        keep_nonzeros(*matrix, pattern, elements, SN_C128);
    }
    return matrix;
}

SnSparse *sn_sparse_from_dense(SnContext *cx, SnType type, const SnShape *shape,
                               const void *elements) {
    return nonzeros_of(cx, type, *shape, NULL, elements);
}

SnSparse *sn_sparse_refill(SnContext *cx, const SnSparse *pattern, SnType type,
                           const void *elements) {
    return sn_sparse_trim(nonzeros_of(cx, type, pattern->shape, pattern, elements));
}

void sn_sparse_to_dense(const SnSparse *matrix, void *elements) {
    if (matrix->shape.count == 0) {
        return;
    }
    memset(elements, 0, (size_t)matrix->shape.count * sn_type_size(matrix->type));
    int parts = sn_sparse_parts(matrix->type);
    for (int64_t column = 0; column < sn_sparse_width(matrix); column++) {
        for (int64_t entry = matrix->starts[column]; entry < matrix->starts[column + 1]; entry++) {
            int64_t offset = matrix->rows[entry] + column * sn_sparse_height(matrix);
            if (matrix->type == SN_BOOL) {
                ((uint8_t *)elements)[offset] = 1;
            } else {
                sn_sparse_copy_value((double *)elements + offset * parts,
                                     sn_sparse_value(matrix, entry), parts);
            }
        }
    }
}
