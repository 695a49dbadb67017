#include "backend/cuda/algorithms.h"
#include "device/declining.h"

enum {
    PAGES = 2 /* the dimension that stands for all from the third on */
};

static int64_t pages_of(const SnShape *shape) {
    return shape->count / sn_shape_stride(shape, PAGES);
}

static int64_t folded_extent(const SnShape *shape, int dim) {
    return dim < PAGES ? shape->extents[dim] : pages_of(shape);
}

SnStatus sn_gpu_convolve(SnDevice *device, const SnConvolution *convolution) {
    const SnShape *kernel = convolution->kernel_shape;
    const SnShape *result = &convolution->window->shape;
    if (kernel->count > INT32_MAX) {
        return sn_fail(device->cx, SN_DECLINED, "the convolution has too many taps");
    }
    SnConvolveJob job = {
        .source = convolution->source,
        .taps = convolution->taps,
        .result = convolution->result,
        .strips = sn_divide_up(result->extents[0], (int64_t)SN_WARP * SN_CONVOLVED_ROWS)};
    for (int dim = 0; dim <= PAGES; dim++) {
        job.source_extents[dim] = folded_extent(convolution->array_shape, dim);
        job.result_extents[dim] = folded_extent(result, dim);
        job.tap_extents[dim] = (int32_t)folded_extent(kernel, dim);
        job.starts[dim] = convolution->window->starts[dim];
    }
    SnGpuProgram program = {"convolve.cu", .type = convolution->type};
    int64_t warps = job.strips * (result->count / result->extents[0]);
    return sn_gpu_run(sn_gpu_enter(device), &program, "convolve", warps * SN_WARP, &job);
}
