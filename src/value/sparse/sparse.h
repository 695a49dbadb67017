/* Sparse matrices as values. The other files of src/value turn here when they meet one. */
#ifndef SN_VALUE_SPARSE_SPARSE_H
#define SN_VALUE_SPARSE_SPARSE_H

#include "sparse/matrix.h"
#include "value/display.h"
#include "value/indexing/selection.h"
#include "value/object.h"

typedef struct SnSparseBox {
    SnObject object;
    SnSparse *matrix; /* retained */
} SnSparseBox;

static inline bool sn_value_is_sparse(SnValue value) {
    return value.kind == SN_VALUE_SPARSE;
}

/* Full or sparse. */
static inline bool sn_value_is_numeric(SnValue value) {
    return sn_value_is_array(value) || sn_value_is_sparse(value);
}

static inline bool sn_any_is_sparse(const SnValue *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (sn_value_is_sparse(values[i])) {
            return true;
        }
    }
    return false;
}

/* Of a sparse value. */
static inline SnSparse *sn_sparse_of(SnValue value) {
    return ((SnSparseBox *)value.as.object)->matrix;
}

/* For an attempt to make a sparse value of more than two dimensions. */
SnStatus sn_fail_sparse_rank(SnContext *cx);

/* Retains the matrix. NULL is a failure. */
SnStatus sn_value_from_sparse(SnContext *cx, SnSparse *matrix, SnValue *result);

/* The matrix of a sparse value, or a new one of the nonzeros of a full double or logical value. */
SnSparse *sn_value_sparse(SnContext *cx, SnValue value);

/* All the elements, zeros too. */
SnArray *sn_sparse_full(SnContext *cx, const SnSparse *matrix);

/* Points a borrowed sparse value at a full copy, which the innermost scope owns. Any other value
 * stays as it is. */
SnStatus sn_value_make_full(SnContext *cx, SnValue *value);

/* A column of the entries' values, in the matrix's class. */
SnArray *sn_sparse_values(SnContext *cx, const SnSparse *matrix);

/* A column of the entries' linear positions, from 1. */
SnArray *sn_sparse_positions(SnContext *cx, const SnSparse *matrix);

/* Settles a full array and gives the type that a sparse matrix of its elements has. */
SnStatus sn_sparse_type_of(SnContext *cx, SnArray *array, SnType *type);

/* The elements of an array, laid out as the values of a sparse matrix of a type that holds them. */
const double *sn_sparse_read_values(SnContext *cx, SnArray *array, SnType type);

/* Settles a full array, and gives its elements as sn_sparse_from_dense takes them. */
const void *sn_sparse_read_dense(SnContext *cx, SnArray *array, SnType *type);

/* Each of these does the work of the like-named sn_value function when an operand is sparse. */

SnStatus sn_sparse_value_apply(SnContext *cx, SnOp op, const SnValue *operands, SnValue *result);
SnStatus sn_sparse_value_multiply(SnContext *cx, SnValue a, SnValue b, SnValue *result);
SnStatus sn_sparse_value_transpose(SnContext *cx, SnValue value, bool conjugate, SnValue *result);
SnStatus sn_sparse_value_reshape(SnContext *cx, SnValue value, const SnShape *shape,
                                 SnValue *result);
SnStatus sn_sparse_value_cast(SnContext *cx, SnValue value, SnType type, SnValue *result);
SnStatus sn_sparse_value_element(SnContext *cx, SnValue value, int64_t offset, SnValue *result);
SnStatus sn_sparse_value_truth(SnContext *cx, SnValue value, bool *truth);

/* With a heading, as after a statement without a semicolon. */
void sn_sparse_value_print(SnValue value, bool has_heading, SnDisplayFormat format, SnText *text);

/* These leave temporaries to the innermost scope. */

/* The elements that a selection picks, in the given shape. It is read and within bounds. */
SnStatus sn_sparse_gather(SnContext *cx, SnValue source, const SnSelection *selection,
                          const SnShape *shape, SnValue *result);

/* An assignment that has been checked, to a sparse or blank target that must become `grown`. */
SnStatus sn_sparse_scatter(SnContext *cx, SnValue *target, const SnSelection *selection,
                           const SnShape *grown, SnValue value);

/* Fills empty slots with sparse values of the one class that holds all the parts. */
SnStatus sn_sparse_value_unify(SnContext *cx, const SnValue *parts, size_t count, SnValue *slots);

/* Concatenates sparse parts whose extents fit. */
SnStatus sn_sparse_value_join(SnContext *cx, const SnValue *parts, size_t count, int dim,
                              SnValue *result);

/* For numeric operands of one shape. */
SnStatus sn_sparse_value_equal(SnContext *cx, SnValue a, SnValue b, bool nan_is_equal, bool *equal);

/* Points a borrowed sparse subscript at a full one that picks the same. A mask stays small. */
SnStatus sn_sparse_make_subscript(SnContext *cx, SnValue *subscript);

#endif
