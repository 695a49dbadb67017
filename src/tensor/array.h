/* Lazy N-dimensional arrays: all that the language and the C library see of the engine.
 *
 * An array is a value. An operation on small arrays runs at once; on large ones it only records a
 * node, and nodes run as fused kernels when somebody needs the elements.
 *
 * Ownership: each array that a function returns belongs to the innermost scope (base/scope.h).
 * sn_array_retain keeps one beyond that, and tells the engine that a variable holds it. A failure
 * gives NULL, and a NULL operand gives NULL again, so calls nest and need one check at the end.
 *
 * Dimensions and offsets count from 0. Positions held in arrays count from 1, as in scripts. */
#ifndef SN_TENSOR_ARRAY_H
#define SN_TENSOR_ARRAY_H

#include "base/scope.h"
#include "base/shape.h"
#include "device/buffer.h"
#include "ir/expand.h"

typedef struct SnArray SnArray;

/* The first member of every array, so that the quick paths below are inline. */
typedef struct SnArrayHead {
    int32_t refs;
    int32_t holders; /* the refs that came from sn_array_retain */
    /* Whether this is complex can depend on values: rely on it only after sn_array_settle. */
    SnType type;
    bool unsettled;
    bool has_facts;   /* the engine has noted something about the elements */
    SnBuffer *buffer; /* NULL while pending */
    SnShape shape;
} SnArrayHead;

static inline const SnArrayHead *sn_array_head(const SnArray *array) {
    return (const SnArrayHead *)array;
}

static inline const SnShape *sn_array_shape(const SnArray *array) {
    return &sn_array_head(array)->shape;
}

static inline int64_t sn_array_count(const SnArray *array) {
    return sn_array_shape(array)->count;
}

/* The type without its complexity. This never waits. */
static inline SnType sn_array_class(const SnArray *array) {
    return sn_type_real(sn_array_head(array)->type);
}

/* Valid after sn_array_settle, sn_array_read or sn_array_write. */
static inline SnType sn_array_type(const SnArray *array) {
    return sn_array_head(array)->type;
}

static inline SnArray *sn_array_retain(SnArray *array) {
    if (array) {
        ((SnArrayHead *)array)->refs++;
        ((SnArrayHead *)array)->holders++;
    }
    return array;
}

void sn_array_release(SnContext *cx, SnArray *array);

/* Whether the array has yet to be computed from others, and is sure to be real and not to fail. */
bool sn_array_is_underway(const SnArray *array);

/* Whether the array is `source`, or is soon to be computed from it, by a few steps at most. */
bool sn_array_follows_from(const SnArray *array, const SnArray *source);

/* Whether it is a pending scalar that needs only a little arithmetic on the host. */
bool sn_array_is_nearly_known(const SnContext *cx, const SnArray *array);

/* Whether two arrays are known to be equal without computing them. */
bool sn_arrays_are_alike(const SnArray *a, const SnArray *b);

/* Reading and writing. */

/* Finds out whether the array is complex, computing it only if that depends on its values. */
SnStatus sn_array_settle(SnContext *cx, SnArray *array);

/* The settled elements on the host, valid while the array is alive and unchanged. */
const void *sn_array_read(SnContext *cx, SnArray *array);

/* The same if that takes no work, or NULL. */
static inline const void *sn_array_peek(const SnArray *array) {
    const SnArrayHead *head = sn_array_head(array);
    bool ready = head->buffer && head->buffer->on_host && !head->unsettled;
    return ready ? head->buffer->host : NULL;
}

/* One element, narrowed to real if it can be. From a device it fetches little more than that. */
SnStatus sn_array_element(SnContext *cx, SnArray *array, int64_t offset, SnScalar *element);

/* Each function that takes `SnArray **held` changes a retained array: in place if nobody else can
 * see it, and otherwise by retaining a new one there. On failure the old value stays. */

/* Elements to write on the host. A complex array may narrow afterwards, at the next settling. */
void *sn_array_write(SnContext *cx, SnArray **held);

/* The same for a real array if that takes no work, or NULL. */
static inline void *sn_array_poke(SnArray *array) {
    const SnArrayHead *head = sn_array_head(array);
    const SnBuffer *buffer = head->buffer;
    bool alone = head->refs == 1 && buffer && buffer->refs == 1 && !buffer->on_device;
    return alone && !head->has_facts && !sn_type_is_complex(head->type) ? buffer->host : NULL;
}

/* Gives a vector that may be poked one more element, if it has the room. The caller sets it. */
static inline bool sn_array_extend(SnArray *array) {
    SnArrayHead *head = (SnArrayHead *)array;
    SnShape *shape = &head->shape;
    size_t bytes = head->buffer->bytes + sn_type_size(head->type);
    int along = shape->extents[0] == 1;
    if (shape->rank > 2 || shape->extents[!along] != 1 || bytes > head->buffer->capacity ||
        bytes != (size_t)(shape->count + 1) * sn_type_size(head->type)) {
        return false;
    }
    head->buffer->bytes = bytes;
    shape->extents[along]++;
    shape->count++;
    return true;
}

/* Grows to `shape`, keeping each element at its subscripts and filling the rest with zeros.
 * Growth at the end of memory takes amortised constant time. */
SnStatus sn_array_grow(SnContext *cx, SnArray **held, const SnShape *shape);

/* Sources. */

/* Uninitialised elements on the host, to fill before any other use. If the type is complex the
 * array narrows to real when it is settled, provided that it can. */
SnArray *sn_array_new(SnContext *cx, SnType type, const SnShape *shape, void **elements);
SnArray *sn_array_scalar(SnContext *cx, SnScalar value);
SnArray *sn_array_number(SnContext *cx, double value);
SnArray *sn_array_fill(SnContext *cx, SnScalar value, const SnShape *shape);
SnArray *sn_array_zeros(SnContext *cx, SnType type, const SnShape *shape);

/* A row of doubles: start, start + step, and so on. All of them are at most 2^53 in magnitude. */
SnArray *sn_array_range(SnContext *cx, int64_t start, int64_t step, int64_t count);

/* Philox numbers of type F32 or F64. An element depends on `key`, `call` and its offset alone. */
SnArray *sn_array_random(SnContext *cx, SnDistribution distribution, SnType type,
                         const SnShape *shape, uint64_t key, uint64_t call);

/* Element-wise operations, with implicit expansion and the operation's type rule. */

SnArray *sn_array_apply(SnContext *cx, SnOp op, SnArray *const *operands);
SnArray *sn_array_unary(SnContext *cx, SnOp op, SnArray *x);
SnArray *sn_array_binary(SnContext *cx, SnOp op, SnArray *x, SnArray *y);
SnArray *sn_array_where(SnContext *cx, SnArray *mask, SnArray *yes, SnArray *no);

/* To a class, as `single(x)` does: a complex array stays complex. */
SnArray *sn_array_cast(SnContext *cx, SnArray *array, SnType type);

/* Between real types, as SN_OP_CONVERT: integers wrap. */
SnArray *sn_array_convert(SnContext *cx, SnArray *array, SnType type);

/* Views. The caller has checked counts and bounds, except where a function says otherwise. */

typedef struct SnSpan {
    int64_t start;
    int64_t step;
    int64_t count;
} SnSpan;

SnArray *sn_array_reshape(SnContext *cx, SnArray *array, const SnShape *shape);

/* All the elements as a vector along `dim`. */
SnArray *sn_array_along(SnContext *cx, SnArray *array, int dim);

/* The same elements, which count as real if no imaginary part is left, as after any indexing. */
SnArray *sn_array_let_narrow(SnContext *cx, SnArray *array);

/* Dimension i of the result is dimension order[i] of the array. */
SnArray *sn_array_permute(SnContext *cx, SnArray *array, const int *order, int rank);

/* Without conjugating. */
SnArray *sn_array_transpose(SnContext *cx, SnArray *array);

/* One span for each of the array's dimensions. A step may be negative or 0. */
SnArray *sn_array_slice(SnContext *cx, SnArray *array, const SnSpan *spans);

/* As circshift: elements move `shift` places up along `dim`. */
SnArray *sn_array_rotate(SnContext *cx, SnArray *array, int dim, int64_t shift);

/* As repmat: each extent of `shape` is a multiple of the array's. */
SnArray *sn_array_tile(SnContext *cx, SnArray *array, const SnShape *shape);

/* The parts have one class, and equal extents except along `dim`. */
SnArray *sn_array_concatenate(SnContext *cx, SnArray *const *parts, size_t count, int dim);

/* Indexing by arrays. */

enum {
    SN_LINEAR = -1 /* as the dimension of a column, where its errors are those of one subscript */
};

/* The elements at `positions` (of any real class) along `dim`. A bad position is MATLAB's error,
 * raised now or when the engine next settles. Ranges, rotations and the like become views. */
SnArray *sn_array_take(SnContext *cx, SnArray *array, int dim, SnArray *positions);

/* Whether `positions` is known, without computing it, to be a range; if so `span` has its offsets,
 * which may be out of bounds. */
bool sn_array_as_span(const SnArray *positions, SnSpan *span);

/* For an array that has served without being an operand, as such a range does: `toc` then need not
 * compute it. */
void sn_array_mark_consumed(SnContext *cx, SnArray *array);

/* Stored doubles that have been checked as positions remember the greatest until they change. It is
 * 0 where none is noted. */
void sn_array_note_greatest_position(SnArray *positions, double greatest);
double sn_array_noted_greatest_position(const SnArray *positions);

/* A column of the elements where a logical `mask` of the same count is true. */
SnArray *sn_array_pack(SnContext *cx, SnArray *array, SnArray *mask);

/* A column of the positions where a logical `mask` is true. */
SnArray *sn_array_find(SnContext *cx, SnArray *mask);

/* Assignment. `value` has the target's class, and one element or as many as it replaces. */

SnStatus sn_array_assign_slice(SnContext *cx, SnArray **held, const SnSpan *spans, SnArray *value);

/* `mask` has the target's count. A wrong number of values is MATLAB's error. */
SnStatus sn_array_assign_mask(SnContext *cx, SnArray **held, SnArray *mask, SnArray *value);
SnStatus sn_fail_element_count(SnContext *cx);

/* Writes at linear `positions`: valid ones, as doubles. `op` is as in SnScatter. */
SnStatus sn_array_scatter(SnContext *cx, SnArray **held, SnOp op, SnArray *positions,
                          SnArray *value);

/* The same with SN_OP_NONE, where no position is repeated. */
SnStatus sn_array_scatter_distinct(SnContext *cx, SnArray **held, SnArray *positions,
                                   SnArray *value);

/* Reductions and other whole-array work. */

typedef enum SnReduction {
    SN_REDUCE_SUM,     /* integers keep their class and saturate; logical and char give double */
    SN_REDUCE_PRODUCT, /* likewise */
    SN_REDUCE_MIN,     /* skips NaN, and orders complex numbers by magnitude; char gives double */
    SN_REDUCE_MAX,
    SN_REDUCE_ARGMIN, /* the first position of the minimum, as a double */
    SN_REDUCE_ARGMAX,
    SN_REDUCE_ANY, /* of a logical array */
    SN_REDUCE_ALL,
    SN_REDUCE_WRAPPING_SUM, /* in the array's own real type, as in C */
    SN_REDUCE_WRAPPING_PRODUCT,
} SnReduction;

/* Reduces dimensions `first` to `last` together, leaving each with extent 1. For the minimum, the
 * maximum and their positions none of those extents may be 0. */
SnArray *sn_array_reduce(SnContext *cx, SnReduction reduction, SnArray *array, int first, int last);

/* `abs(array) .^ 2`, without a root. */
SnArray *sn_array_squared_magnitude(SnContext *cx, SnArray *array);

/* The sum of squared distances from the mean, likewise, for floats. It takes one pass. */
SnArray *sn_array_squared_deviations(SnContext *cx, SnArray *array, int first, int last);

/* The product of two matrices whose inner extents agree. Logical and char count as double; integers
 * of one type wrap, as in C. */
SnArray *sn_array_multiply(SnContext *cx, SnArray *a, SnArray *b);

/* As SnPageProducts, for floats with pages along the third dimension. Neither is empty. */
SnArray *sn_array_multiply_pages(SnContext *cx, SnArray *a, SnArray *b);

/* The mean of a square matrix and its transpose, or its adjoint if `conjugates`. */
SnArray *sn_array_symmetrise(SnContext *cx, SnArray *matrix, bool conjugates);

/* As SnScan and SnSort, on real arrays. `positions` may be NULL. */
SnArray *sn_array_scan(SnContext *cx, SnOp op, SnArray *array, int dim);
SnArray *sn_array_sort(SnContext *cx, SnArray *array, int dim, bool descending,
                       SnArray **positions);

/* As SnConvolution, on real arrays of one class that are not empty. */
SnArray *sn_array_convolve_at_once(SnContext *cx, SnArray *array, SnArray *kernel,
                                   const SnConvolvedPart *window);

/* Placement. */

/* The same value, marked so that it and all that is computed from it run on the GPU if there is
 * one, or unmarked again. */
SnArray *sn_array_prefer_gpu(SnContext *cx, SnArray *array, bool prefer);
bool sn_array_prefers_gpu(const SnArray *array);

/* Whether work on the array is likely to run on a GPU, so that a loop on the host would fetch it.
 */
bool sn_array_is_gpu_work(const SnContext *cx, const SnArray *array);

#endif
