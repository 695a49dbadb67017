/* Records reductions. */
#include "tensor/direct.h"

#include "tensor/stacks.h"
#include "tensor/unpacking.h"
#include "tensor/views.h"

/* How many elements of a long line stand for it when its mean is estimated. */
enum {
    SAMPLES = 4096,
    SHORTEST_SAMPLED_LINE = 8 * SAMPLES
};

static SnType result_type(SnReduction reduction, SnType source) {
    switch (reduction) {
    case SN_REDUCE_SUM:
    case SN_REDUCE_PRODUCT:
        return source == SN_BOOL || source == SN_CHAR ? SN_F64 : source;
    case SN_REDUCE_MIN:
    case SN_REDUCE_MAX:
        return source == SN_CHAR ? SN_F64 : source;
    case SN_REDUCE_ARGMIN:
    case SN_REDUCE_ARGMAX:
        return SN_F64;
    default:
        return source;
    }
}

static SnShape reduced_shape(const SnShape *source, int first, int last) {
    SnSpan spans[SN_MAX_RANK];
    for (int dim = 0; dim < source->rank; dim++) {
        spans[dim].count = dim >= first && dim <= last ? 1 : source->extents[dim];
    }
    return sn_spans_shape(spans, source->rank);
}

static SnArray *identities(SnContext *cx, SnReduction reduction, SnType type,
                           const SnShape *shape) {
    bool is_one = sn_reduction_starts_at_one(reduction);
    return sn_array_tile(cx, sn_array_cast(cx, sn_array_number(cx, is_one), type), shape);
}

/* sum(sum(A)) is one reduction. An inner one from an earlier line is probably wanted for itself. */
static bool continues_reduction(const SnContext *cx, SnReduction reduction, const SnArray *array,
                                int first, int last) {
    SnFormula inner = array->formula;
    bool is_alike = inner.kind == SN_NODE_REDUCE && inner.code == reduction &&
                    !sn_reduction_gives_position(reduction);
    bool saturates = sn_type_is_integer(array->head.type) &&
                     (reduction == SN_REDUCE_SUM || reduction == SN_REDUCE_PRODUCT);
    return is_alike && !saturates && !array->doubtful && first <= inner.last + 1 &&
           inner.first <= last + 1 && array->site.file == cx->site.file &&
           array->site.line == cx->site.line;
}

static SnArray *record(SnContext *cx, SnReduction reduction, SnArray *array, int first, int last) {
    if (!array) {
        return NULL;
    }
    const SnShape *source = &array->head.shape;
    SnFormula formula = {.kind = SN_NODE_REDUCE,
                         .code = (uint8_t)reduction,
                         .first = (uint8_t)first,
                         .last = (uint8_t)SN_MIN(last, source->rank - 1)};
    SnShape shape = reduced_shape(source, first, last);
    SnArray *node = sn_node_new(cx, formula, result_type(reduction, array->head.type), &shape, 0);
    if (node && !sn_reduction_gives_position(reduction)) {
        sn_node_inherit(node, array);
        node->nonnegative = array->nonnegative;
    }
    return sn_node_submit(cx, node, (SnArray *[SN_MAX_ARITY]){array});
}

SnArray *sn_array_reduce(SnContext *cx, SnReduction reduction, SnArray *array, int first,
                         int last) {
    if (!array) {
        return NULL;
    }
    const SnShape *source = &array->head.shape;
    bool gives_position = sn_reduction_gives_position(reduction);
    bool orders = gives_position || reduction == SN_REDUCE_MIN || reduction == SN_REDUCE_MAX;
    if (orders && sn_type_is_complex(array->head.type) && sn_array_settle(cx, array) != SN_OK) {
        return NULL;
    }
    SnType type = result_type(reduction, array->head.type);
    SnShape shape = reduced_shape(source, first, last);
    if (source->count == 0) {
        return identities(cx, reduction, type, &shape);
    }
    if (shape.count == source->count) {
        return gives_position ? sn_array_fill(cx, sn_scalar_f64(1), &shape)
                              : sn_array_cast(cx, array, type);
    }
    SnArray *sum = NULL;
    if (reduction == SN_REDUCE_SUM && first == last &&
        (sn_stack_sum(cx, array, first, &sum) != SN_OK || sum)) {
        return sum;
    }
    SnArray *unpacked = NULL;
    if (shape.count == 1 &&
        (sn_reduce_unpacked(cx, reduction, array, &unpacked) != SN_OK || unpacked)) {
        return unpacked;
    }
    SnLines lines = sn_lines_of(source, first, last);
    if (sn_direct_can_reduce(cx, reduction, array, lines)) {
        return sn_direct_reduce(cx, reduction, array, lines, &shape);
    }
    if (continues_reduction(cx, reduction, array, first, last)) {
        SnFormula inner = array->formula;
        return sn_array_reduce(cx, reduction, array->operands[0], SN_MIN(first, inner.first),
                               SN_MAX(last, inner.last));
    }
    /* The lanes then follow the elements as they lie in memory. */
    if (first == last && source->rank == 2 && sn_node_lies_transposed(array)) {
        SnArray *as_stored = sn_array_transpose(cx, array);
        return sn_array_reshape(cx, record(cx, reduction, as_stored, !first, !first), &shape);
    }
    return record(cx, reduction, array, first, last);
}

SnArray *sn_array_squared_magnitude(SnContext *cx, SnArray *array) {
    if (!array || (!array->head.unsettled && !sn_type_is_complex(array->head.type))) {
        return sn_array_binary(cx, SN_OP_TIMES, array, array);
    }
    SnArray *re = sn_array_unary(cx, SN_OP_REAL, array);
    SnArray *im = sn_array_unary(cx, SN_OP_IMAG, array);
    return sn_array_binary(cx, SN_OP_PLUS, sn_array_binary(cx, SN_OP_TIMES, re, re),
                           sn_array_binary(cx, SN_OP_TIMES, im, im));
}

static SnArray *mean_of_lines(SnContext *cx, SnArray *lines) {
    SnArray *length = lines ? sn_array_number(cx, (double)lines->head.shape.extents[1]) : NULL;
    return sn_array_binary(cx, SN_OP_RDIVIDE, sn_array_reduce(cx, SN_REDUCE_SUM, lines, 1, 1),
                           length);
}

/* Distances are taken from a pivot, and the sum of their squares is corrected by the square of
 * their sum. That cancels little when the pivot is near the mean, so for a long line the mean of a
 * sample will do, and saves a pass. */
SnArray *sn_array_squared_deviations(SnContext *cx, SnArray *array, int first, int last) {
    if (!array || sn_array_count(array) == 0) {
        return sn_array_reduce(cx, SN_REDUCE_SUM, array, first, last);
    }
    SnShape reduced = reduced_shape(&array->head.shape, first, last);
    SnLines extents = sn_lines_of(&array->head.shape, first, last);
    SnSpan spans[] = {{0, 1, extents.inner}, {0, 1, extents.length}, {0, 1, extents.outer}};
    SnShape shape = sn_spans_shape(spans, SN_COUNT_OF(spans));
    SnArray *lines = sn_array_reshape(cx, array, &shape);
    if (extents.length >= SHORTEST_SAMPLED_LINE) {
        int64_t step = (extents.length / SAMPLES - 1) | 1;
        spans[1] = (SnSpan){step / 2, step, SAMPLES};
    }
    SnArray *pivot = mean_of_lines(cx, sn_array_slice(cx, lines, spans));
    SnArray *distances = sn_array_binary(cx, SN_OP_MINUS, lines, pivot);
    SnArray *squares =
        sn_array_reduce(cx, SN_REDUCE_SUM, sn_array_squared_magnitude(cx, distances), 1, 1);
    SnArray *drift = sn_array_reduce(cx, SN_REDUCE_SUM, distances, 1, 1);
    SnArray *excess = sn_array_binary(cx, SN_OP_RDIVIDE, sn_array_squared_magnitude(cx, drift),
                                      sn_array_number(cx, (double)extents.length));
    SnArray *is_sound = sn_array_binary(cx, SN_OP_LT, excess, squares);
    /* Otherwise the elements are all equal, or the squares are Inf or NaN. */
    SnArray *otherwise =
        sn_array_where(cx, sn_array_unary(cx, SN_OP_ISFINITE, squares),
                       sn_array_binary(cx, SN_OP_MINUS, squares, squares), squares);
    SnArray *total =
        sn_array_where(cx, is_sound, sn_array_binary(cx, SN_OP_MINUS, squares, excess), otherwise);
    if (total && sn_node_is_pending(total)) {
        total->nonnegative = true;
    }
    return sn_array_reshape(cx, total, &reduced);
}
