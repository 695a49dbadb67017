/* Writes to one place must not race. Where the last one wins, they first vote on which that is.
 * Where they all add one value, they are counted. Where they combine otherwise, they are sorted by
 * place, and neighbours are combined in a fixed tree. */
#include "backend/cuda/algorithms.h"
#include "base/scope.h"

enum {
    TALLYING_THREADS = 1 << 18
};

static size_t position_size(const SnGpuProgram *program) {
    return program->wide ? sizeof(uint64_t) : sizeof(uint32_t);
}

static SnScatterJob job_of(const SnScatter *scatter) {
    return (SnScatterJob){.positions = scatter->positions,
                          .values = scatter->values,
                          .target = scatter->target,
                          .count = scatter->count,
                          .one_value = scatter->one_value};
}

static SnStatus overwrite(SnGpu *gpu, const SnScatter *scatter) {
    SnGpuProgram program = {.file = "overwrite.cu",
                            .type = sn_gpu_type_of_size(sn_type_size(scatter->type)),
                            .wide = scatter->count > UINT32_MAX};
    SnScatterJob job = job_of(scatter);
    if (sn_scatter_needs_vote(scatter)) {
        job.winners = sn_pool_scratch(&gpu->device, scatter->target_count, position_size(&program));
        SN_TRY(sn_status_of(gpu->device.cx, job.winners));
        SN_TRY(sn_gpu_run(gpu, &program, "open_vote", job.count, &job));
        SN_TRY(sn_gpu_run(gpu, &program, "vote", job.count, &job));
    }
    return sn_gpu_run(gpu, &program, "write_winners", job.count, &job);
}

/* Gives the job its places in order, and the order in which to read its values. */
static SnStatus sort_places(SnGpu *gpu, const SnGpuProgram *program, SnScatterJob *job, int bits) {
    SnContext *cx = gpu->device.cx;
    job->places = sn_pool_scratch(&gpu->device, job->count, position_size(program));
    SN_TRY(sn_status_of(cx, job->places));
    SN_TRY(sn_gpu_run(gpu, program, "find_places", job->count, job));
    SnSort sort = {.type = program->wide ? SN_U64 : SN_U32,
                   .lines = {1, job->count, 1},
                   .source = job->places,
                   .sorted = sn_pool_scratch(&gpu->device, job->count, position_size(program))};
    SN_TRY(sn_status_of(cx, sort.sorted));
    if (!job->one_value) {
        sort.positions = sn_pool_scratch(&gpu->device, job->count, sizeof(double));
        SN_TRY(sn_status_of(cx, sort.positions));
    }
    job->places = sort.sorted;
    job->order = sort.positions;
    return sn_gpu_sort_low_bits(gpu, &sort, bits);
}

static SnStatus combine(SnGpu *gpu, const SnScatter *scatter) {
    int bits = 64 - __builtin_clzll((uint64_t)(scatter->target_count - 1) | 1);
    SnGpuProgram program = {
        .file = "combine.cu", .type = scatter->type, .op = scatter->op, .wide = bits > 32};
    SnScatterJob job = job_of(scatter);
    SN_TRY(sort_places(gpu, &program, &job, bits));
    /* Rounds take turns with two sets, found before the target changes so that the CPU can redo it.
     */
    void *places[2];
    void *values[2];
    for (int set = 0; set < 2; set++) {
        int64_t room = job.count / SN_WARP + 1;
        places[set] = sn_pool_scratch(&gpu->device, room, position_size(&program));
        values[set] = sn_pool_scratch(&gpu->device, room, sn_type_size(scatter->type));
        SN_TRY(sn_status_of(gpu->device.cx, places[set] ? values[set] : NULL));
    }
    for (int set = 0; job.count > 0; set = 1 - set) {
        job.left_places = places[set];
        job.left_values = values[set];
        SN_TRY(sn_gpu_run(gpu, &program, "combine_neighbours", job.count, &job));
        job = (SnScatterJob){.places = job.left_places,
                             .values = job.left_values,
                             .target = job.target,
                             .count = job.count / SN_WARP};
    }
    return SN_OK;
}

static SnStatus tally(SnGpu *gpu, const SnScatter *scatter) {
    SnDevice *device = &gpu->device;
    SnGpuProgram program = {.file = "tally.cu", .type = scatter->type};
    SnTallyJob job = {.scatter = job_of(scatter), .places = scatter->target_count};
    job.tallies = sn_pool_scratch(device, job.places, sizeof *job.tallies);
    SN_TRY(sn_status_of(device->cx, job.tallies));
    SN_TRY(device->api->clear(device, job.tallies, (size_t)job.places * sizeof *job.tallies));
    int64_t threads = SN_MIN(scatter->count, TALLYING_THREADS);
    SN_TRY(sn_gpu_run(gpu, &program, "count_writes", threads, &job));
    return sn_gpu_run(gpu, &program, "add_tallies", job.places, &job);
}

static SnStatus scatter_in_scope(SnGpu *gpu, const SnScatter *scatter) {
    if (scatter->op == SN_OP_NONE) {
        return overwrite(gpu, scatter);
    }
    bool tallies = scatter->op == SN_OP_PLUS && scatter->one_value && scatter->count <= UINT32_MAX;
    return tallies ? tally(gpu, scatter) : combine(gpu, scatter);
}

SnStatus sn_gpu_scatter(SnDevice *device, const SnScatter *scatter) {
    SnGpu *gpu = sn_gpu_enter(device);
    SnScope scope = sn_scope_open(device->cx);
    SnStatus status = scatter_in_scope(gpu, scatter);
    sn_scope_close(device->cx, scope);
    return status;
}
