/* The extents of a column-major array. Dimensions count from 0. */
#ifndef SN_BASE_SHAPE_H
#define SN_BASE_SHAPE_H

#include "base/context.h"

enum {
    SN_MAX_RANK = 16
};

/* The rank is at least 2, and above that the last extent is never 1. */
typedef struct SnShape {
    int rank;
    int64_t count;                /* the product of the extents */
    int64_t extents[SN_MAX_RANK]; /* only the first `rank` are set */
} SnShape;

/* For extents whose product is known to fit. */
static inline SnShape sn_shape_matrix(int64_t rows, int64_t columns) {
    return (SnShape){.rank = 2, .count = rows * columns, .extents = {rows, columns}};
}

static inline int64_t sn_extent(const SnShape *shape, int64_t dim) {
    return dim < shape->rank ? shape->extents[dim] : 1;
}

/* 0x0, the shape of `[]`. */
static inline bool sn_shape_is_null(const SnShape *shape) {
    return shape->rank == 2 && shape->extents[0] == 0 && shape->extents[1] == 0;
}

/* The only dimension whose extent is not 1, or -1. */
int sn_shape_vector_dim(const SnShape *shape);

/* Checks the rank and the product. A negative extent counts as 0. */
SnStatus sn_shape_make(SnContext *cx, const int64_t *extents, int rank, SnShape *shape);

/* Changes one extent, with the same checks. */
SnStatus sn_shape_set(SnContext *cx, SnShape *shape, int64_t dim, int64_t extent);

/* The shape of an element-wise result under implicit expansion. `result` may be an operand. */
SnStatus sn_shape_broadcast(SnContext *cx, const SnShape *a, const SnShape *b, SnShape *result);
bool sn_shapes_are_compatible(const SnShape *a, const SnShape *b);

bool sn_shape_equal(const SnShape *a, const SnShape *b);

/* The product of the extents before `dim`: the distance between neighbours along it. */
int64_t sn_shape_stride(const SnShape *shape, int64_t dim);

/* The longest extent, or 0 without elements. */
int64_t sn_shape_length(const SnShape *shape);

/* The element of `own` that implicit expansion to `whole` puts at `offset`. */
int64_t sn_expanded_offset(const SnShape *own, const SnShape *whole, int64_t offset);

/* The first dimension whose extent is not 1, or 0. */
int sn_shape_leading_dim(const SnShape *shape);

typedef struct SnShapeText {
    char text[SN_MAX_RANK * 21];
} SnShapeText;

/* Such as "3x4x2". */
SnShapeText sn_shape_text(const SnShape *shape);

#endif
