#include "backend/cuda/algorithms.h"
#include "base/scope.h"

static SnStatus pack_segments(SnGpu *gpu, const SnPack *pack) {
    size_t size = pack->source ? pack->element_size : sizeof(double);
    SnGpuProgram program = {.file = "pack.cu", .type = sn_gpu_type_of_size(size)};
    int64_t segments = sn_divide_up(pack->count, SN_PACK_SEGMENT);
    SnPackJob job = {
        .mask = pack->mask, .source = pack->source, .result = pack->result, .count = pack->count};
    if (segments > 1) {
        job.counts = sn_pool_scratch(&gpu->device, segments, sizeof(double));
        SN_TRY(sn_status_of(gpu->device.cx, job.counts));
        SN_TRY(sn_gpu_run(gpu, &program, "count_segments", segments * SN_WARP, &job));
        SN_TRY(sn_gpu_accumulate(gpu, job.counts, segments, 1));
    }
    return sn_gpu_run(gpu, &program, "pack_segments", segments * SN_WARP, &job);
}

SnStatus sn_gpu_pack(SnDevice *device, const SnPack *pack) {
    SnScope scope = sn_scope_open(device->cx);
    SnStatus status = pack_segments(sn_gpu_enter(device), pack);
    sn_scope_close(device->cx, scope);
    return status;
}
