/* With few taps a convolution is recorded as a sum of shifted slices, which fuses. Otherwise it is
 * one step of a device, which adds the same terms in the same order. */
#include "builtins/signal/convolve.h"

#include "device/parts.h"

#include <math.h>

/* Each tap pads its own slice: the engine would store one padded array that they all shared. */
static SnArray *shifted(SnContext *cx, const SnConvolution *job, SnArray *array, int64_t tap) {
    for (int dim = 0; dim < sn_convolution_rank(job); dim++) {
        int64_t width = sn_extent(job->kernel_shape, dim);
        int64_t extent = sn_extent(&job->window->shape, dim);
        int64_t offset = job->window->starts[dim] - tap % width;
        int64_t begin = SN_MAX(-offset, 0);
        int64_t end = SN_MIN(sn_extent(job->array_shape, dim) - offset, extent);
        if (begin >= end) {
            return sn_array_zeros(cx, job->type, &job->window->shape);
        }
        array = sn_array_span(cx, array, dim, (SnSpan){begin + offset, 1, end - begin});
        array = sn_array_pad(cx, array, dim, begin, extent - end);
        tap /= width;
    }
    return array;
}

static SnArray *record(SnContext *cx, const SnConvolution *job, SnArray *array) {
    SnArray *sum = sn_array_number(cx, 0);
    for (int64_t tap = 0; tap < job->kernel_shape->count; tap++) {
        double weight = sn_part_at(job->type, job->taps, tap);
        if (weight != 0) {
            SnArray *term = shifted(cx, job, array, tap);
            term = weight == 1 ? term : sn_array_with(cx, SN_OP_TIMES, term, weight);
            sum = sn_array_binary(cx, SN_OP_PLUS, sum, term);
        }
    }
    return sum;
}

static bool is_worth_recording(const SnContext *cx, const SnConvolution *job,
                               const SnArray *array) {
    int64_t taps = 0;
    for (int64_t tap = 0; tap < job->kernel_shape->count; tap++) {
        double weight = sn_part_at(job->type, job->taps, tap);
        if (!isfinite(weight)) {
            return false; /* it would turn the padding into NaN */
        }
        taps += weight != 0;
    }
    bool large = sn_array_count(array) >= SN_RECORDED_CONVOLUTION || sn_array_prefers_gpu(array);
    const SnDevice *gpu = sn_running_gpu(cx);
    bool small =
        gpu && !gpu->algorithms->convolve
            ? taps <= SN_MOST_RECORDED_TAPS
            : taps <= SN_RECORDED_TAPS && job->kernel_shape->extents[0] <= SN_RECORDED_HEIGHT;
    return large && taps > 0 && small;
}

static SnArray *convolve_reals(SnContext *cx, SnArray *array, SnArray *kernel,
                               const SnConvolvedPart *window) {
    kernel = array ? sn_array_cast(cx, kernel, sn_array_class(array)) : NULL;
    SnConvolution job = {.taps = kernel ? sn_array_read(cx, kernel) : NULL, .window = window};
    if (!job.taps) {
        return NULL;
    }
    job.type = sn_array_class(array);
    job.array_shape = sn_array_shape(array);
    job.kernel_shape = sn_array_shape(kernel);
    return is_worth_recording(cx, &job, array)
               ? record(cx, &job, array)
               : sn_array_convolve_at_once(cx, array, kernel, window);
}

static SnArray *convolve_parts(SnContext *cx, SnArray *array, SnArray *kernel,
                               const SnConvolvedPart *window) {
    SnArray *products[2][2];
    const SnOp parts[] = {SN_OP_REAL, SN_OP_IMAG};
    for (int i = 0; i < 4; i++) {
        products[i / 2][i % 2] = convolve_reals(cx, sn_array_unary(cx, parts[i / 2], array),
                                                sn_array_unary(cx, parts[i % 2], kernel), window);
    }
    return sn_array_from_parts(cx, sn_array_binary(cx, SN_OP_MINUS, products[0][0], products[1][1]),
                               sn_array_binary(cx, SN_OP_PLUS, products[0][1], products[1][0]));
}

/* The host's loop runs down columns, so rows are turned into columns. */
static SnArray *convolve_rows(SnContext *cx, SnArray *array, SnArray *kernel,
                              const SnConvolvedPart *window) {
    SnConvolvedPart turned = {sn_shape_matrix(window->shape.count, 1), {window->starts[1]}};
    SnArray *column =
        sn_array_convolve(cx, sn_array_along(cx, array, 0), sn_array_along(cx, kernel, 0), &turned);
    return sn_array_reshape(cx, column, &window->shape);
}

SnArray *sn_array_convolve(SnContext *cx, SnArray *array, SnArray *kernel,
                           const SnConvolvedPart *window) {
    bool complex_array = false;
    bool complex_kernel = false;
    if (sn_array_is_complex(cx, array, &complex_array) != SN_OK ||
        sn_array_is_complex(cx, kernel, &complex_kernel) != SN_OK) {
        return NULL;
    }
    SnType type = sn_array_class(kernel) == SN_F32 ? SN_F32 : sn_array_class(array);
    if (window->shape.count == 0 || sn_array_count(array) == 0 || sn_array_count(kernel) == 0) {
        return sn_array_zeros(cx, type, &window->shape);
    }
    if (sn_array_count(kernel) > sn_array_count(array)) {
        return sn_array_convolve(cx, kernel, array, window);
    }
    if (sn_array_count(array) > 1 && sn_array_extent(array, 1) == sn_array_count(array) &&
        sn_array_extent(kernel, 1) == sn_array_count(kernel)) {
        return convolve_rows(cx, array, kernel, window);
    }
    array = sn_array_cast(cx, array, type);
    return complex_array || complex_kernel ? convolve_parts(cx, array, kernel, window)
                                           : convolve_reals(cx, array, kernel, window);
}
