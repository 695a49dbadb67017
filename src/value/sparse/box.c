/* Sparse values, and the ways between them and full arrays. */
#include "value/sparse/sparse.h"

#include <string.h>

static void destroy(SnContext *cx, SnObject *object) {
    sn_sparse_release(cx, ((SnSparseBox *)object)->matrix);
}

static const SnObjectClass sparse_class = {"sparse", SN_VALUE_SPARSE, .destroy = destroy};

SnStatus sn_fail_sparse_rank(SnContext *cx) {
    return sn_fail(cx, "MATLAB:sparse:ndInput", "A sparse matrix has only two dimensions.");
}

SnStatus sn_value_from_sparse(SnContext *cx, SnSparse *matrix, SnValue *result) {
    if (!matrix) {
        return sn_status_of(cx, matrix);
    }
    SN_TRY(sn_object_new(cx, &sparse_class, sizeof(SnSparseBox), 0, result));
    ((SnSparseBox *)result->as.object)->matrix = sn_sparse_retain(matrix);
    return SN_OK;
}

SnStatus sn_sparse_type_of(SnContext *cx, SnArray *array, SnType *type) {
    SN_TRY(array ? sn_array_settle(cx, array) : sn_status_of(cx, array));
    SnType class = sn_array_class(array);
    if (class == SN_F32 || sn_type_is_integer(class)) {
        return sn_fail(cx, "Sinter:sparse:class",
                       "Sparse matrices go with double and logical values, not with %s.",
                       sn_types[class].class_name);
    }
    *type = class == SN_CHAR ? SN_F64 : sn_array_type(array);
    return SN_OK;
}

const double *sn_sparse_read_values(SnContext *cx, SnArray *array, SnType type) {
    static const double none[2];
    array = sn_array_cast(cx, array, SN_F64);
    if (!array || sn_array_count(array) == 0) {
        return array ? none : NULL;
    }
    const double *numbers = sn_array_read(cx, array);
    if (!numbers || type != SN_C128 || sn_array_type(array) == SN_C128) {
        return numbers;
    }
    double *pairs = sn_scratch(cx, (size_t)sn_array_count(array), 2 * sizeof *pairs);
    for (int64_t i = 0; pairs && i < sn_array_count(array); i++) {
        pairs[2 * i] = numbers[i];
        pairs[2 * i + 1] = 0;
    }
    return pairs;
}

const void *sn_sparse_read_dense(SnContext *cx, SnArray *array, SnType *type) {
    if (sn_sparse_type_of(cx, array, type) != SN_OK) {
        return NULL;
    }
    return *type == SN_BOOL && sn_array_count(array) > 0 ? sn_array_read(cx, array)
                                                         : sn_sparse_read_values(cx, array, *type);
}

SnSparse *sn_value_sparse(SnContext *cx, SnValue value) {
    if (sn_value_is_sparse(value)) {
        return sn_sparse_of(value);
    }
    SnArray *array = sn_value_array(cx, value);
    if (array && sn_array_shape(array)->rank > 2) {
        sn_fail_sparse_rank(cx);
        return NULL;
    }
    SnType type = SN_F64;
    const void *elements = sn_sparse_read_dense(cx, array, &type);
    return elements ? sn_sparse_from_dense(cx, type, sn_array_shape(array), elements) : NULL;
}

SnArray *sn_sparse_full(SnContext *cx, const SnSparse *matrix) {
    void *elements = NULL;
    SnArray *array = matrix ? sn_array_new(cx, matrix->type, &matrix->shape, &elements) : NULL;
    if (array) {
        sn_sparse_to_dense(matrix, elements);
    }
    return array;
}

static SnStatus point_at(SnContext *cx, SnArray *array, SnValue *value) {
    SnValue *slot = sn_value_slots(cx, 1);
    SN_TRY(slot ? sn_value_from_array(cx, array, slot) : SN_ERROR_MEMORY);
    *value = *slot;
    return SN_OK;
}

SnStatus sn_value_make_full(SnContext *cx, SnValue *value) {
    return sn_value_is_sparse(*value)
               ? point_at(cx, sn_sparse_full(cx, sn_sparse_of(*value)), value)
               : SN_OK;
}

SnArray *sn_sparse_values(SnContext *cx, const SnSparse *matrix) {
    if (!matrix) {
        return NULL;
    }
    SnShape shape = sn_shape_matrix(sn_sparse_count(matrix), 1);
    void *elements = NULL;
    SnArray *array = sn_array_new(cx, matrix->type, &shape, &elements);
    if (!array || shape.count == 0) {
        return array;
    }
    if (matrix->type != SN_BOOL) {
        memcpy(elements, matrix->values, (size_t)shape.count * sn_type_size(matrix->type));
    }
    for (int64_t entry = 0; matrix->type == SN_BOOL && entry < shape.count; entry++) {
        ((uint8_t *)elements)[entry] = matrix->values[entry] != 0;
    }
    return array;
}

SnArray *sn_sparse_positions(SnContext *cx, const SnSparse *matrix) {
    if (matrix->shape.count > (INT64_C(1) << 53)) {
        sn_fail(cx, "MATLAB:pmaxsize", "The matrix has too many elements for linear indices.");
        return NULL;
    }
    SnShape shape = sn_shape_matrix(sn_sparse_count(matrix), 1);
    void *elements = NULL;
    SnArray *array = sn_array_new(cx, SN_F64, &shape, &elements);
    for (int64_t column = 0; array && column < sn_sparse_width(matrix); column++) {
        int64_t before = column * sn_sparse_height(matrix);
        for (int64_t entry = matrix->starts[column]; entry < matrix->starts[column + 1]; entry++) {
            ((double *)elements)[entry] = (double)(before + matrix->rows[entry] + 1);
        }
    }
    return array;
}

SnStatus sn_sparse_make_subscript(SnContext *cx, SnValue *subscript) {
    const SnSparse *mask = sn_sparse_of(*subscript);
    if (mask->type != SN_BOOL || mask->shape.count <= 1) {
        return sn_value_make_full(cx, subscript);
    }
    SnArray *positions = sn_sparse_positions(cx, mask);
    bool is_row = sn_sparse_height(mask) == 1;
    return point_at(cx, is_row ? sn_array_transpose(cx, positions) : positions, subscript);
}
