#include "builtins/ordering.h"

#include "builtins/selection.h"
#include "tensor/engine.h"

#include <math.h>

enum {
    LEAST_SELECTED_LINE = 200,
    LEAST_SAMPLED_LINE = 1 << 17, /* from here on the first pass is for the engine's threads */
    MARGIN_DEVIATIONS = 4
};

/* The second sort is stable, and sees the order that the first left. */
SnArray *sn_array_order_by_keys(SnContext *cx, SnArray *major, SnArray *minor, int dim,
                                bool descending) {
    SnArray *first = NULL;
    SnArray *second = NULL;
    if (!major || !sn_array_sort(cx, minor, dim, descending, &first)) {
        return NULL;
    }
    SnLines lines = sn_lines_of(sn_array_shape(major), dim, dim);
    major = sn_array_gather(cx, major, sn_array_linear_positions(cx, first, lines));
    if (!sn_array_sort(cx, major, dim, descending, &second)) {
        return NULL;
    }
    return sn_array_gather(cx, first, sn_array_linear_positions(cx, second, lines));
}

static SnArray *sort_complex(SnContext *cx, SnArray *array, int dim) {
    SnArray *order = sn_array_order_by_keys(cx, sn_array_unary(cx, SN_OP_ABS, array),
                                            sn_array_unary(cx, SN_OP_ANGLE, array), dim, false);
    SnLines lines = sn_lines_of(sn_array_shape(array), dim, dim);
    return sn_array_gather(cx, array, sn_array_linear_positions(cx, order, lines));
}

/* Narrows a line to the elements between two of a sample, and moves the ranks to match, unless the
 * sample misleads. */
static SnArray *narrow(SnContext *cx, SnArray *line, int dim, SnSpan *ranks) {
    int64_t count = sn_array_count(line);
    int64_t stride = (int64_t)cbrt((double)count) | 1;
    int64_t size = count / stride;
    SnBracket bracket = sn_bracket_ranks(*ranks, stride, size, MARGIN_DEVIATIONS);
    int64_t low = SN_MAX(bracket.low, 0);
    int64_t high = SN_MIN(bracket.high, size - 1);
    if (high - low > size / 4) {
        return line;
    }
    SnArray *sample = sn_array_span(cx, line, dim, (SnSpan){0, stride, size});
    sample = sn_array_sort(cx, sample, dim, false, NULL);
    SnArray *least = sn_array_span(cx, sample, dim, (SnSpan){low, 1, 1});
    SnArray *greatest = sn_array_span(cx, sample, dim, (SnSpan){high, 1, 1});
    SnArray *between = sn_array_binary(cx, SN_OP_AND, sn_array_binary(cx, SN_OP_GE, line, least),
                                       sn_array_binary(cx, SN_OP_LE, line, greatest));
    SnArray *kept = sn_array_find(cx, between);
    SnArray *is_below = sn_array_binary(cx, SN_OP_LT, line, least);
    const double *below =
        sn_array_read_as(cx, sn_array_reduce(cx, SN_REDUCE_SUM, is_below, dim, dim), SN_F64);
    if (!kept || !below) {
        return NULL;
    }
    int64_t start = ranks->start - (int64_t)*below;
    if (start < 0 || start + ranks->count > sn_array_count(kept)) {
        return line;
    }
    ranks->start = start;
    return sn_array_along(cx, sn_array_gather(cx, line, kept), dim);
}

bool sn_array_sorts_on_gpu(const SnContext *cx, const SnArray *array) {
    const SnDevice *gpu = sn_running_gpu(cx);
    return gpu && gpu->algorithms->sort && sn_array_is_gpu_work(cx, array);
}

static bool is_worth_selecting(const SnContext *cx, const SnArray *array, int64_t length,
                               SnSpan ranks) {
    return sn_type_is_float(sn_array_class(array)) && !sn_array_sorts_on_gpu(cx, array) &&
           sn_array_count(array) > 0 && length >= LEAST_SELECTED_LINE && length <= UINT32_MAX &&
           ranks.count <= length / 4;
}

SnArray *sn_array_ranked(SnContext *cx, SnArray *array, int dim, SnSpan ranks) {
    bool is_complex = false;
    if (sn_array_is_complex(cx, array, &is_complex) != SN_OK) {
        return NULL;
    }
    if (is_complex) {
        return sn_array_span(cx, sort_complex(cx, array, dim), dim, ranks);
    }
    int64_t count = sn_array_count(array);
    if (count >= LEAST_SAMPLED_LINE && count == sn_array_extent(array, dim)) {
        array = sn_engine_compute(cx, array) == SN_OK ? narrow(cx, array, dim, &ranks) : NULL;
    }
    if (array && is_worth_selecting(cx, array, sn_array_extent(array, dim), ranks)) {
        return sn_array_select(cx, array, dim, ranks);
    }
    return sn_array_span(cx, sn_array_sort(cx, array, dim, false, NULL), dim, ranks);
}
