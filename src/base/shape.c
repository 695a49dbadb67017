#include "base/shape.h"

#include <inttypes.h>

/* Leaves room to multiply a count by an element size, or to add an offset to it. */
static const int64_t most_elements = INT64_C(1) << 48;

static SnStatus fail_rank(SnContext *cx) {
    return sn_fail(cx, "Sinter:rankLimit", "An array can have at most %d dimensions.", SN_MAX_RANK);
}

SnStatus sn_shape_make(SnContext *cx, const int64_t *extents, int rank, SnShape *shape) {
    while (rank > 2 && extents[rank - 1] == 1) {
        rank--;
    }
    if (rank > SN_MAX_RANK) {
        return fail_rank(cx);
    }
    int64_t bound = 1;
    for (int dim = 0; dim < rank; dim++) {
        if (__builtin_mul_overflow(bound, SN_MAX(extents[dim], 1), &bound) ||
            bound > most_elements) {
            return sn_fail(cx, "MATLAB:array:SizeLimitExceeded",
                           "Requested array exceeds the maximum possible variable size.");
        }
    }
    shape->rank = SN_MAX(rank, 2);
    shape->count = 1;
    for (int dim = 0; dim < shape->rank; dim++) {
        shape->extents[dim] = dim < rank ? SN_MAX(extents[dim], 0) : 1;
        shape->count *= shape->extents[dim];
    }
    return SN_OK;
}

SnStatus sn_shape_set(SnContext *cx, SnShape *shape, int64_t dim, int64_t extent) {
    if (dim >= SN_MAX_RANK) {
        return extent == 1 ? SN_OK : fail_rank(cx);
    }
    int64_t extents[SN_MAX_RANK];
    int rank = (int)SN_MAX(shape->rank, dim + 1);
    for (int i = 0; i < rank; i++) {
        extents[i] = i == dim ? extent : sn_extent(shape, i);
    }
    return sn_shape_make(cx, extents, rank, shape);
}

bool sn_shapes_are_compatible(const SnShape *a, const SnShape *b) {
    for (int dim = 0; dim < SN_MAX(a->rank, b->rank); dim++) {
        int64_t left = sn_extent(a, dim);
        int64_t right = sn_extent(b, dim);
        if (left != right && left != 1 && right != 1) {
            return false;
        }
    }
    return true;
}

SnStatus sn_shape_broadcast(SnContext *cx, const SnShape *a, const SnShape *b, SnShape *result) {
    if (!sn_shapes_are_compatible(a, b)) {
        return sn_fail(cx, "MATLAB:sizeDimensionsMustMatch",
                       "Arrays have incompatible sizes for this operation: %s and %s.",
                       sn_shape_text(a).text, sn_shape_text(b).text);
    }
    int64_t extents[SN_MAX_RANK];
    int rank = SN_MAX(a->rank, b->rank);
    for (int dim = 0; dim < rank; dim++) {
        extents[dim] = sn_extent(a, dim) == 1 ? sn_extent(b, dim) : sn_extent(a, dim);
    }
    return sn_shape_make(cx, extents, rank, result);
}

bool sn_shape_equal(const SnShape *a, const SnShape *b) {
    if (a->rank != b->rank) {
        return false;
    }
    for (int dim = 0; dim < a->rank; dim++) {
        if (a->extents[dim] != b->extents[dim]) {
            return false;
        }
    }
    return true;
}

int64_t sn_shape_stride(const SnShape *shape, int64_t dim) {
    int64_t stride = 1;
    for (int i = 0; i < SN_MIN(dim, shape->rank); i++) {
        stride *= shape->extents[i];
    }
    return stride;
}

int64_t sn_shape_length(const SnShape *shape) {
    int64_t longest = 0;
    for (int dim = 0; shape->count > 0 && dim < shape->rank; dim++) {
        longest = SN_MAX(longest, shape->extents[dim]);
    }
    return longest;
}

int64_t sn_expanded_offset(const SnShape *own, const SnShape *whole, int64_t offset) {
    if (own->count == 1 || own->count == whole->count) {
        return own->count == 1 ? 0 : offset;
    }
    int64_t found = 0;
    for (int dim = 0; dim < own->rank; dim++) {
        found += offset % sn_extent(whole, dim) % own->extents[dim] * sn_shape_stride(own, dim);
        offset /= sn_extent(whole, dim);
    }
    return found;
}

int sn_shape_leading_dim(const SnShape *shape) {
    for (int dim = 0; dim < shape->rank; dim++) {
        if (shape->extents[dim] != 1) {
            return dim;
        }
    }
    return 0;
}

int sn_shape_vector_dim(const SnShape *shape) {
    int found = -1;
    for (int dim = 0; dim < shape->rank; dim++) {
        if (shape->extents[dim] != 1) {
            if (found >= 0) {
                return -1;
            }
            found = dim;
        }
    }
    return found;
}

SnShapeText sn_shape_text(const SnShape *shape) {
    SnShapeText result = {0};
    size_t used = 0;
    for (int dim = 0; dim < shape->rank; dim++) {
        used += (size_t)snprintf(result.text + used, sizeof result.text - used, "%s%" PRId64,
                                 dim ? "x" : "", shape->extents[dim]);
    }
    return result;
}
