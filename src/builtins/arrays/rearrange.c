/* Functions that move elements about. Numbers stay where they are, behind a view. For a cell,
 * struct or string array the same view is taken of its positions, which then index it. */
#include "builtins/arguments.h"
#include "builtins/compose.h"
#include "value/index.h"
#include "value/operators.h"

static SnArray *movable(SnCall *call) {
    SnValue value = call->args[0];
    if (sn_value_is_array(value)) {
        return sn_arg_array(call, 0);
    }
    SnArray *positions = sn_array_range(call->cx, 1, 1, sn_value_count(value));
    return sn_array_reshape(call->cx, positions, sn_value_shape(value));
}

static SnStatus return_moved(SnCall *call, SnArray *moved) {
    SnContext *cx = call->cx;
    if (!moved || sn_value_is_array(call->args[0])) {
        return sn_return_array(call, 0, moved);
    }
    if (call->args[0].kind == SN_VALUE_FUNCTION) {
        return sn_array_count(moved) == 1 ? sn_return_value(call, 0, call->args[0])
                                          : sn_fail_object_array(cx, call->args[0]);
    }
    SnValue *slots = sn_value_slots(cx, 2);
    SN_TRY(sn_status_of(cx, slots));
    SN_TRY(sn_value_from_array(cx, moved, &slots[0]));
    SN_TRY(sn_value_index(cx, call->args[0], &slots[0], 1, &slots[1]));
    return sn_value_reshape(cx, slots[1], sn_array_shape(moved), &call->results[0]);
}

/* Extents as separate arguments, of which one may be `[]`. */
static SnStatus parse_extents(SnCall *call, SnShape *shape) {
    int64_t known = 1;
    int unknown = -1;
    *shape = sn_shape_matrix(1, 1);
    for (int dim = 0; dim + 1 < call->nargin; dim++) {
        int64_t extent = 1;
        if (unknown < 0 && sn_value_count(call->args[dim + 1]) == 0) {
            unknown = dim;
        } else {
            SN_TRY(sn_arg_count(call, dim + 1, &extent));
        }
        SN_TRY(sn_shape_set(call->cx, shape, dim, extent));
        known *= extent;
    }
    int64_t count = sn_value_count(call->args[0]);
    if (unknown >= 0 && known > 0 && count % known != 0) {
        return sn_fail(call->cx, "MATLAB:getReshapeDims:notDivisible",
                       "The product of the known dimensions, %lld, does not divide the number of "
                       "elements, %lld.",
                       (long long)known, (long long)count);
    }
    return unknown < 0 ? SN_OK : sn_shape_set(call->cx, shape, unknown, known ? count / known : 0);
}

static SnStatus reshape(SnCall *call) {
    SnShape shape;
    if (call->nargin > 2) {
        SN_TRY(parse_extents(call, &shape));
    } else if (sn_value_count(call->args[1]) < 2) {
        return sn_fail_argument(call, 1, "a size vector with at least two elements");
    } else {
        SN_TRY(sn_arg_sizes(call, 1, 2, &shape));
    }
    const SnShape *old = sn_value_shape(call->args[0]);
    if (shape.count != old->count) {
        return sn_fail(call->cx, "MATLAB:getReshapeDims:notSameNumel",
                       "Number of elements must not change: cannot reshape %s to %s.",
                       sn_shape_text(old).text, sn_shape_text(&shape).text);
    }
    return sn_value_reshape(call->cx, call->args[0], &shape, &call->results[0]);
}

static SnStatus squeeze(SnCall *call) {
    const SnShape *old = sn_value_shape(call->args[0]);
    int64_t extents[SN_MAX_RANK];
    int rank = 0;
    for (int dim = 0; dim < old->rank; dim++) {
        if (old->rank == 2 || old->extents[dim] != 1) {
            extents[rank++] = old->extents[dim];
        }
    }
    SnShape shape;
    SN_TRY(sn_shape_make(call->cx, extents, rank, &shape));
    return sn_value_reshape(call->cx, call->args[0], &shape, &call->results[0]);
}

static SnStatus permute(SnCall *call) {
    SnIntegers given;
    SN_TRY(sn_arg_integers(call, 1, &given));
    bool inverse = call->builtin->variant;
    bool valid = given.count >= sn_value_shape(call->args[0])->rank && given.count <= SN_MAX_RANK;
    int order[SN_MAX_RANK];
    SnDims seen = 0;
    for (int i = 0; valid && i < given.count; i++) {
        int64_t dim = given.items[i] - 1;
        valid = dim >= 0 && dim < given.count && !(seen & 1U << dim);
        if (valid) {
            seen |= 1U << dim;
            order[inverse ? dim : i] = inverse ? i : (int)dim;
        }
    }
    if (!valid) {
        return sn_fail_argument(call, 1, "an order that names each dimension once");
    }
    return return_moved(call, sn_array_permute(call->cx, movable(call), order, (int)given.count));
}

static SnStatus repmat(SnCall *call) {
    SnShape copies;
    SN_TRY(sn_arg_sizes(call, 1, call->nargin, &copies));
    SnShape shape = *sn_value_shape(call->args[0]);
    int64_t extents[SN_MAX_RANK];
    int rank = SN_MAX(shape.rank, copies.rank);
    for (int dim = 0; dim < rank; dim++) {
        if (__builtin_mul_overflow(sn_extent(&shape, dim), sn_extent(&copies, dim),
                                   &extents[dim])) {
            extents[dim] = INT64_MAX;
        }
    }
    SN_TRY(sn_shape_make(call->cx, extents, rank, &shape));
    return return_moved(call, sn_array_tile(call->cx, movable(call), &shape));
}

static SnArray *rotate(SnContext *cx, SnArray *array, int dim, int64_t shift) {
    int64_t extent = array ? sn_array_extent(array, dim) : 0;
    return extent > 1 ? sn_array_rotate(cx, array, dim, shift % extent) : array;
}

static SnStatus circshift(SnCall *call) {
    SnArray *array = movable(call);
    if (call->nargin == 3 || sn_value_count(call->args[1]) == 1) {
        int64_t shift = 0;
        int index = 2;
        int dim = 0;
        SN_TRY(sn_arg_integer(call, 1, &shift));
        SN_TRY(sn_arg_optional_dim(call, &index, sn_value_shape(call->args[0]), &dim));
        SN_TRY(sn_arg_end(call, index));
        return return_moved(call, rotate(call->cx, array, dim, shift));
    }
    SnIntegers shifts;
    SN_TRY(sn_arg_integers(call, 1, &shifts));
    for (int dim = 0; dim < SN_MIN(shifts.count, SN_MAX_RANK); dim++) {
        array = shifts.items[dim] ? rotate(call->cx, array, dim, shifts.items[dim]) : array;
    }
    return return_moved(call, array);
}

static SnStatus flip_fixed(SnCall *call) {
    return return_moved(call, sn_array_flip(call->cx, movable(call), call->builtin->variant));
}

static SnStatus flip(SnCall *call) {
    int index = 1;
    int dim = 0;
    SN_TRY(sn_arg_optional_dim(call, &index, sn_value_shape(call->args[0]), &dim));
    SN_TRY(sn_arg_end(call, index));
    return return_moved(call, sn_array_flip(call->cx, movable(call), dim));
}

static SnStatus transpose(SnCall *call) {
    return sn_value_transpose(call->cx, call->args[0], call->builtin->variant, &call->results[0]);
}

static SnStatus cat_fixed(SnCall *call) {
    return sn_value_concatenate(call->cx, call->args, (size_t)call->nargin, call->builtin->variant,
                                &call->results[0]);
}

static SnStatus cat(SnCall *call) {
    int dim = 0;
    SN_TRY(sn_arg_dim(call, 0, &dim));
    return sn_value_concatenate(call->cx, call->args + 1, (size_t)call->nargin - 1, dim,
                                &call->results[0]);
}

// clang-format off
static const SnBuiltin builtins[] = {
    {"reshape", reshape, {2, SN_MANY}, 1,
     .help = "B = reshape(A, size)\nB = reshape(A, m, n, ...)\n"
             "The same elements in another shape. One extent may be [].\n"
             "Example:\n  B = reshape(1:6, 2, [])"},
    {"squeeze", squeeze, {1, 1}, 1,
     .help = "B = squeeze(A)\nDrops dimensions of extent 1. A matrix stays as it is.\n"
             "Example:\n  B = squeeze(ones(1, 1, 3))"},
    {"permute", permute, {2, 2}, 1,
     .help = "B = permute(A, order)\nDimension k of B is dimension order(k) of A.\n"
             "Example:\n  B = permute(ones(2, 3), [3 1 2])"},
    {"ipermute", permute, {2, 2}, 1, .variant = true,
     .help = "A = ipermute(B, order)\nUndoes permute.\n"
             "Example:\n  B = ipermute(ones(2, 3), [3 1 2])"},
    {"repmat", repmat, {2, SN_MANY}, 1,
     .help = "B = repmat(A, m, n, ...)\nB = repmat(A, copies)\nCopies of A, side by side.\n"
             "Example:\n  B = repmat([1 2], 2, 2)"},
    {"circshift", circshift, {2, 3}, 1,
     .help = "B = circshift(A, k, dim)\nB = circshift(A, shifts)\n"
             "Moves elements k places on, wrapping round at the end.\n"
             "Example:\n  B = circshift(1:5, 2)"},
    {"flip", flip, {1, 2}, 1,
     .help = "B = flip(A, dim)\nReverses the order along a dimension.\n"
             "Example:\n  B = flip(1:5)"},
    {"flipdim", flip, {2, 2}, 1,
     .help = "B = flipdim(A, dim)\nThe older name of flip.\n"
             "Example:\n  B = flipdim(magic(3), 2)"},
    {"flipud", flip_fixed, {1, 1}, 1, .variant = 0,
     .help = "B = flipud(A)\nReverses the order of the rows.\n"
             "Example:\n  B = flipud(magic(3))"},
    {"fliplr", flip_fixed, {1, 1}, 1, .variant = 1,
     .help = "B = fliplr(A)\nReverses the order of the columns.\n"
             "Example:\n  B = fliplr(1:5)"},
    {"transpose", transpose, {1, 1}, 1,
     .help = "B = transpose(A)\nThe same as A.'.\n"
             "Example:\n  B = transpose([1 2i])"},
    {"ctranspose", transpose, {1, 1}, 1, .variant = true,
     .help = "B = ctranspose(A)\nThe same as A'.\n"
             "Example:\n  B = ctranspose([1 2i])"},
    {"cat", cat, {1, SN_MANY}, 1,
     .help = "C = cat(dim, A, B, ...)\nJoins arrays along a dimension.\n"
             "Example:\n  pages = cat(3, [1 2], [3 4])"},
    {"vertcat", cat_fixed, {0, SN_MANY}, 1, .variant = 0,
     .help = "C = vertcat(A, B, ...)\nThe same as [A; B; ...].\n"
             "Example:\n  C = vertcat([1 2], [3 4])"},
    {"horzcat", cat_fixed, {0, SN_MANY}, 1, .variant = 1,
     .help = "C = horzcat(A, B, ...)\nThe same as [A, B, ...].\n"
             "Example:\n  C = horzcat([1 2], [3 4])"},
};
// clang-format on
SN_BUILTIN_TABLE(rearranging, builtins);
