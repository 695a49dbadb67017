/* Small steps that numeric builtins are composed of. They follow the conventions of tensor/array.h,
 * and compute nothing unless they say so. */
#ifndef SN_BUILTINS_COMPOSE_H
#define SN_BUILTINS_COMPOSE_H

#include "device/tuning.h"
#include "tensor/array.h"

static inline bool sn_shape_is_vector(const SnShape *shape) {
    return shape->rank == 2 && (shape->extents[0] == 1 || shape->extents[1] == 1);
}

static inline int64_t sn_array_extent(const SnArray *array, int dim) {
    return sn_extent(sn_array_shape(array), dim);
}

/* Whether a plain loop on the host, at once, does better than recording more operations. */
static inline bool sn_array_is_modest(const SnArray *array) {
    return sn_array_count(array) <= SN_MODEST_ELEMENTS && !sn_array_prefers_gpu(array);
}

/* Whether the array is real for certain, without settling it. */
static inline bool sn_array_is_known_real(const SnArray *array) {
    return !sn_array_head(array)->unsettled && !sn_type_is_complex(sn_array_type(array));
}

/* Settles the array. NULL is a failure. */
SnStatus sn_array_is_complex(SnContext *cx, SnArray *array, bool *is_complex);

/* The same, where a complex array is a failure too. */
SnStatus sn_array_need_real(SnContext *cx, SnArray *array);

/* A row that holds a copy of `numbers`. */
SnArray *sn_array_row(SnContext *cx, const double *numbers, int64_t count);

/* `op(array, number)`. */
SnArray *sn_array_with(SnContext *cx, SnOp op, SnArray *array, double number);

/* A 1x1 array of the class of `model`. */
SnArray *sn_array_number_like(SnContext *cx, double number, const SnArray *model);

/* `number` where `mask` is true, and `array` elsewhere. */
SnArray *sn_array_replace(SnContext *cx, SnArray *array, SnArray *mask, double number);

/* Any class but single becomes double. */
SnArray *sn_array_as_float(SnContext *cx, SnArray *array);

/* `array ~= 0`. */
SnArray *sn_array_nonzero(SnContext *cx, SnArray *array);

/* `re + 1i * im`, exactly. Unlike the result of `complex` it narrows to real if it can. */
SnArray *sn_array_from_parts(SnContext *cx, SnArray *re, SnArray *im);

SnArray *sn_array_as_matrix(SnContext *cx, SnArray *array, int64_t rows, int64_t columns);

/* `first`, `first + 1` and so on, along `dim`. */
SnArray *sn_array_counting(SnContext *cx, int64_t first, int64_t count, int dim);

/* A slice in one dimension. */
SnArray *sn_array_span(SnContext *cx, SnArray *array, int dim, SnSpan span);

SnArray *sn_array_flip(SnContext *cx, SnArray *array, int dim);

/* The leading block of a matrix. */
SnArray *sn_array_corner(SnContext *cx, SnArray *matrix, int64_t rows, int64_t columns);

/* Adds zeros at both ends of `dim`. */
SnArray *sn_array_pad(SnContext *cx, SnArray *array, int dim, int64_t before, int64_t after);

/* `array(positions)`, in the shape of `positions`. */
SnArray *sn_array_gather(SnContext *cx, SnArray *array, SnArray *positions);

/* Turns positions within `lines` into positions in the whole array. There are as many for each
 * line, laid out as the lines are. */
SnArray *sn_array_linear_positions(SnContext *cx, SnArray *positions, SnLines lines);

/* Splits linear positions in columns of `rows` elements: gives the column, and sets the `row`. */
SnArray *sn_array_split_positions(SnContext *cx, SnArray *positions, int64_t rows, SnArray **row);

/* Marks `result` for the GPU if `source` is, for work that went through the host. */
SnArray *sn_array_placed_like(SnContext *cx, SnArray *result, const SnArray *source);

/* Computes the array and gives its elements on the host as `type`, which may be complex where the
 * array is real. */
const void *sn_array_read_as(SnContext *cx, SnArray *array, SnType type);

/* Computes whether any element of a logical array is true. */
SnStatus sn_array_any(SnContext *cx, SnArray *mask, bool *any);

/* Computes a C function of each element of a real float array, in double, on the host's threads. */
SnArray *sn_array_map(SnContext *cx, SnArray *array, double (*function)(double));

enum {
    SN_BLOCK_ELEMENTS = 256
};

/* The same for a function that takes up to so many elements at a time. */
typedef void SnBlockFunction(const double *x, double *y, int64_t count);
SnArray *sn_array_map_blocks(SnContext *cx, SnArray *array, SnBlockFunction *function);

#endif
