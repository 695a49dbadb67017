/* Lines that fit in shared memory go through a sorting network. Longer ones take a radix sort, one
 * digit a pass from the lowest up, through scratch in which the lines are contiguous. */
#include "backend/cuda/algorithms.h"
#include "base/scope.h"

static SnSortJob job_of(const SnSort *sort) {
    return (SnSortJob){
        .from = {.elements = (void *)sort->source, .inner = sort->lines.inner},
        .to = {.elements = sort->sorted, .inner = sort->lines.inner},
        .final_positions = sort->positions,
        .length = sort->lines.length,
        .lines = sort->lines.inner * sort->lines.outer,
        .descending = sort->descending,
    };
}

static SnStatus sort_short_lines(SnGpu *gpu, const SnSort *sort) {
    SnGpuProgram program = {.file = "sort_network.cu", .type = sort->type};
    SnSortJob job = job_of(sort);
    while (1 << job.shift < job.length) {
        job.shift++;
    }
    int64_t blocks = sn_divide_up(job.lines, SN_NETWORK_SLOTS >> job.shift);
    return sn_gpu_run(gpu, &program, "sort_lines", blocks * SN_BLOCK_THREADS, &job);
}

static SnStatus take_side(SnGpu *gpu, const SnSort *sort, bool wide, SnSortSide *side) {
    int64_t count = sort->lines.inner * sort->lines.length * sort->lines.outer;
    side->inner = 1;
    side->elements = sn_pool_scratch(&gpu->device, count, sn_type_size(sort->type));
    SN_TRY(sn_status_of(gpu->device.cx, side->elements));
    if (!sort->positions) {
        return SN_OK;
    }
    side->positions =
        sn_pool_scratch(&gpu->device, count, wide ? sizeof(uint64_t) : sizeof(uint32_t));
    return sn_status_of(gpu->device.cx, side->positions);
}

static SnStatus run_pass(SnGpu *gpu, const SnGpuProgram *program, const SnSortJob *job) {
    int64_t threads = job->lines * job->tiles * SN_BLOCK_THREADS;
    SN_TRY(sn_gpu_run(gpu, program, "count_digits", threads, job));
    SN_TRY(sn_gpu_accumulate(gpu, job->counts, SN_RADIX * job->tiles, job->lines));
    return sn_gpu_run(gpu, program, "move_by_digit", threads, job);
}

static SnStatus sort_long_lines(SnGpu *gpu, const SnSort *sort, int bits) {
    SnGpuProgram program = {
        .file = "sort_radix.cu", .type = sort->type, .wide = sort->lines.length > INT32_MAX};
    SnSortJob last = job_of(sort);
    last.tiles = sn_divide_up(last.length, SN_RADIX_TILE);
    last.counts = sn_pool_scratch(&gpu->device, last.lines * last.tiles * SN_RADIX, sizeof(double));
    SN_TRY(sn_status_of(gpu->device.cx, last.counts));

    SnSortSide sides[2] = {0};
    for (int pass = 0; last.shift + SN_RADIX_BITS < bits; pass++) {
        SnSortSide *side = &sides[pass % 2];
        if (!side->elements) {
            SN_TRY(take_side(gpu, sort, program.wide, side));
        }
        SnSortJob job = last;
        job.to = *side;
        job.final_positions = NULL;
        SN_TRY(run_pass(gpu, &program, &job));
        last.from = *side;
        last.shift += SN_RADIX_BITS;
    }
    return run_pass(gpu, &program, &last);
}

SnStatus sn_gpu_sort_low_bits(SnGpu *gpu, const SnSort *sort, int bits) {
    if (sort->lines.length <= SN_NETWORK_SLOTS) {
        return sort_short_lines(gpu, sort);
    }
    SnScope scope = sn_scope_open(gpu->device.cx);
    SnStatus status = sort_long_lines(gpu, sort, bits);
    sn_scope_close(gpu->device.cx, scope);
    return status;
}

SnStatus sn_gpu_sort(SnDevice *device, const SnSort *sort) {
    return sn_gpu_sort_low_bits(sn_gpu_enter(device), sort, 8 * sn_types[sort->type].size);
}
