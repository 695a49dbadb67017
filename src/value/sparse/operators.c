/* The operators on sparse values that are not element-wise. */
#include "value/operators.h"

#include "sparse/build.h"
#include "sparse/product.h"
#include "value/sparse/sparse.h"

static SnArray *multiply_mixed(SnContext *cx, SnValue a, SnValue b) {
    bool sparse_leads = sn_value_is_sparse(a);
    SnSparse *matrix = sn_sparse_of(sparse_leads ? a : b);
    SnArray *full = sn_value_array(cx, sparse_leads ? b : a);
    SnType type = SN_F64;
    SnShape shape;
    int64_t extents[] = {sn_value_shape(a)->extents[0], sn_value_shape(b)->extents[1]};
    if (sn_sparse_type_of(cx, full, &type) != SN_OK ||
        sn_shape_make(cx, extents, 2, &shape) != SN_OK) {
        return NULL;
    }
    type = type == SN_C128 || matrix->type == SN_C128 ? SN_C128 : SN_F64;
    matrix = sn_sparse_as(cx, matrix, type);
    const double *dense = matrix ? sn_sparse_read_values(cx, full, type) : NULL;
    void *elements = NULL;
    SnArray *result = dense ? sn_array_new(cx, type, &shape, &elements) : NULL;
    if (!result || shape.count == 0) {
        return result;
    }
    SnMixedProduct product = {matrix, dense, extents[sparse_leads], elements};
    SnSparse *transposed = NULL;
    if (!sparse_leads) {
        sn_dense_times_sparse(cx, product);
    } else if (sn_sparse_reused_transpose(cx, matrix, &transposed) == SN_OK) {
        sn_sparse_times_dense(cx, product, transposed);
    } else {
        return NULL;
    }
    return result;
}

SnStatus sn_sparse_value_multiply(SnContext *cx, SnValue a, SnValue b, SnValue *result) {
    SnScope scope = sn_scope_open(cx);
    if (sn_value_is_sparse(a) && sn_value_is_sparse(b)) {
        SnSparse *product = sn_sparse_multiply(cx, sn_sparse_of(a), sn_sparse_of(b));
        return sn_scope_leave(cx, scope, sn_value_from_sparse(cx, product, result));
    }
    return sn_scope_leave(cx, scope, sn_value_from_array(cx, multiply_mixed(cx, a, b), result));
}

static SnSparse *transpose(SnContext *cx, SnSparse *matrix, bool conjugate) {
    if (!conjugate || matrix->type != SN_C128) {
        return sn_sparse_needed_transpose(cx, matrix);
    }
    SnSparse *result = sn_sparse_transpose(cx, matrix);
    for (int64_t entry = 0; result && entry < sn_sparse_count(result); entry++) {
        result->values[2 * entry + 1] = -result->values[2 * entry + 1];
    }
    return result;
}

SnStatus sn_sparse_value_transpose(SnContext *cx, SnValue value, bool conjugate, SnValue *result) {
    SnScope scope = sn_scope_open(cx);
    SnSparse *transposed = transpose(cx, sn_sparse_of(value), conjugate);
    return sn_scope_leave(cx, scope, sn_value_from_sparse(cx, transposed, result));
}

SnStatus sn_sparse_value_reshape(SnContext *cx, SnValue value, const SnShape *shape,
                                 SnValue *result) {
    if (shape->rank > 2) {
        return sn_fail_sparse_rank(cx);
    }
    SnScope scope = sn_scope_open(cx);
    SnSparse *matrix =
        sn_sparse_reshape(cx, sn_sparse_of(value), shape->extents[0], shape->extents[1]);
    return sn_scope_leave(cx, scope, sn_value_from_sparse(cx, matrix, result));
}

SnStatus sn_sparse_value_truth(SnContext *cx, SnValue value, bool *truth) {
    SnValue mask;
    SN_TRY(sn_sparse_value_cast(cx, value, SN_BOOL, &mask));
    int64_t count = sn_sparse_count(sn_sparse_of(mask));
    *truth = count > 0 && count == sn_value_count(value);
    sn_value_release(cx, mask);
    return SN_OK;
}

SnStatus sn_sparse_value_unify(SnContext *cx, const SnValue *parts, size_t count, SnValue *slots) {
    bool all_logical = true;
    for (size_t i = 0; i < count; i++) {
        SN_TRY(sn_value_from_sparse(cx, sn_value_sparse(cx, parts[i]), &slots[i]));
        all_logical = all_logical && sn_sparse_of(slots[i])->type == SN_BOOL;
    }
    for (size_t i = 0; !all_logical && i < count; i++) {
        SnValue cast;
        SN_TRY(sn_sparse_value_cast(cx, slots[i], SN_F64, &cast));
        sn_value_store(cx, &slots[i], cast);
    }
    return SN_OK;
}

SnStatus sn_sparse_value_join(SnContext *cx, const SnValue *parts, size_t count, int dim,
                              SnValue *result) {
    if (dim > 1) {
        return sn_fail_sparse_rank(cx);
    }
    SnSparse **matrices = (SnSparse **)sn_scratch(cx, count, sizeof(SnSparse *));
    SN_TRY(matrices ? SN_OK : SN_ERROR_MEMORY);
    for (size_t i = 0; i < count; i++) {
        matrices[i] = sn_sparse_of(parts[i]);
    }
    return sn_value_from_sparse(cx, sn_sparse_join(cx, matrices, count, dim), result);
}

SnStatus sn_sparse_value_equal(SnContext *cx, SnValue a, SnValue b, bool nan_is_equal,
                               bool *equal) {
    if (!sn_value_is_sparse(a) || !sn_value_is_sparse(b)) {
        SN_TRY(sn_value_make_full(cx, &a));
        SN_TRY(sn_value_make_full(cx, &b));
        return sn_value_equal(cx, a, b, nan_is_equal, equal);
    }
    *equal = sn_sparse_have_same_pattern(sn_sparse_of(a), sn_sparse_of(b));
    if (!*equal) {
        return SN_OK;
    }
    SnValue *values = sn_value_slots(cx, 2);
    SN_TRY(sn_status_of(cx, values));
    SN_TRY(sn_value_from_array(cx, sn_sparse_values(cx, sn_sparse_of(a)), &values[0]));
    SN_TRY(sn_value_from_array(cx, sn_sparse_values(cx, sn_sparse_of(b)), &values[1]));
    return sn_value_equal(cx, values[0], values[1], nan_is_equal, equal);
}
