#include "builtins/reductions/reducing.h"

/* Brings the chosen dimensions to the front. With none chosen, each element stands alone. */
static SnArray *bring_together(SnContext *cx, SnArray *array, SnDims dims) {
    const SnShape *shape = sn_array_shape(array);
    if (dims == 0) {
        return sn_array_as_matrix(cx, array, 1, shape->count);
    }
    int order[SN_MAX_RANK];
    int chosen = 0;
    int other = __builtin_popcount(dims);
    for (int dim = 0; dim < shape->rank; dim++) {
        order[dims >> dim & 1 ? chosen++ : other++] = dim;
    }
    return sn_array_permute(cx, array, order, shape->rank);
}

SnStatus sn_reducing_begin(SnContext *cx, SnArray *array, SnDims dims, SnReducing *reducing) {
    SN_TRY(sn_status_of(cx, array));
    const SnShape *shape = sn_array_shape(array);
    dims &= (1U << shape->rank) - 1;
    int64_t extents[SN_MAX_RANK];
    int64_t length = 1;
    for (int dim = 0; dim < shape->rank; dim++) {
        length *= dims >> dim & 1 ? shape->extents[dim] : 1;
        extents[dim] = dims >> dim & 1 ? 1 : shape->extents[dim];
    }
    SN_TRY(sn_shape_make(cx, extents, shape->rank, &reducing->shape));
    int first = dims ? __builtin_ctz(dims) : 0;
    int count = __builtin_popcount(dims);
    reducing->cx = cx;
    reducing->dims = dims;
    reducing->length = length;
    reducing->rearranged = dims == 0 || dims >> first != (1U << count) - 1;
    reducing->array = reducing->rearranged ? bring_together(cx, array, dims) : array;
    reducing->first = reducing->rearranged ? 0 : first;
    reducing->last = reducing->first + SN_MAX(count, 1) - 1;
    SN_TRY(sn_status_of(cx, reducing->array));
    reducing->last = SN_MIN(reducing->last, sn_array_shape(reducing->array)->rank - 1);
    return SN_OK;
}

SnStatus sn_arg_reducing(SnCall *call, SnArray *array, int *index, SnReducing *reducing) {
    SN_TRY(sn_status_of(call->cx, array));
    SnDims dims = 0;
    SN_TRY(sn_arg_optional_dims(call, index, sn_array_shape(array), &dims));
    return sn_reducing_begin(call->cx, array, dims, reducing);
}

static SnArray *arrange_weights(SnCall *call, int index, const SnReducing *reducing) {
    SnArray *weights = sn_arg_floats(call, index);
    if (!weights) {
        return NULL;
    }
    const SnShape *operand = sn_value_shape(call->args[0]);
    const SnShape *shape = sn_array_shape(weights);
    if (sn_shape_is_vector(shape) && shape->count == reducing->length &&
        reducing->first == reducing->last) {
        return sn_array_along(call->cx, weights, reducing->first);
    }
    bool fits = shape->rank <= operand->rank;
    for (int dim = 0; dim < operand->rank; dim++) {
        int64_t extent = sn_extent(shape, dim);
        fits = fits &&
               (extent == operand->extents[dim] || (extent == 1 && !(reducing->dims >> dim & 1)));
    }
    if (!fits) {
        sn_fail_argument(call, index, "a weight for each element along the dimensions");
        return NULL;
    }
    SnReducing moved;
    return sn_reducing_begin(call->cx, sn_array_tile(call->cx, weights, operand), reducing->dims,
                             &moved) == SN_OK
               ? moved.array
               : NULL;
}

SnArray *sn_arg_weights(SnCall *call, int index, const SnReducing *reducing) {
    SnArray *weights = arrange_weights(call, index, reducing);
    bool is_bad = false;
    if (sn_array_is_complex(call->cx, weights, &is_bad) != SN_OK ||
        (!is_bad &&
         sn_array_any(call->cx, sn_array_with(call->cx, SN_OP_LT, weights, 0), &is_bad) != SN_OK)) {
        return NULL;
    }
    if (is_bad) {
        sn_fail_argument(call, index, "real weights of at least 0");
        return NULL;
    }
    return weights;
}

SnArray *sn_reducing_count(const SnReducing *reducing, SnArray *missing) {
    if (!missing) {
        return sn_array_number(reducing->cx, (double)reducing->length);
    }
    return sn_reduce(reducing, SN_REDUCE_SUM, sn_array_unary(reducing->cx, SN_OP_NOT, missing));
}

SnStatus sn_return_reduced(SnCall *call, int index, const SnReducing *reducing, SnArray *result) {
    if (reducing->rearranged) {
        result = sn_array_reshape(call->cx, result, &reducing->shape);
    }
    return sn_return_array(call, index, result);
}
