/* Lines are cut into segments until there are enough to fill a GPU. The segments' totals are
 * scanned in groups, and so are the totals of those. Each result then takes in what went before its
 * segment, level by level. */
#include "backend/cuda/algorithms.h"
#include "base/scope.h"

enum {
    ENOUGH_THREADS = 1 << 20,
    FEWEST_STEPS = 64, /* in a segment */
    ADJACENT_LINES = 8 /* enough for a thread on each to make good use of memory */
};

_Static_assert(ENOUGH_THREADS / ADJACENT_LINES <= SN_SCAN_GROUP * SN_SCAN_GROUP * SN_SCAN_GROUP,
               "the levels of totals cover all the segments of a line");

static SnStatus scan_totals(SnGpu *gpu, const SnGpuProgram *program, SnScanJob job) {
    int64_t lines = job.inner * job.outer;
    for (job.level_length = job.segments; job.level_length > 1;) {
        int64_t groups = sn_divide_up(job.level_length, SN_SCAN_GROUP);
        SN_TRY(sn_gpu_run(gpu, program, "scan_groups", lines * groups, &job));
        job.level_start += lines * job.level_length;
        job.level_length = groups;
    }
    return SN_OK;
}

static SnStatus scan_in_scope(SnGpu *gpu, SnGpuProgram program, SnScanJob job) {
    int64_t lines = job.inner * job.outer;
    program.lanes = job.inner >= ADJACENT_LINES || job.length < SN_WARP ? 1 : SN_WARP;
    int64_t steps = sn_divide_up(job.length, program.lanes);
    int64_t most_segments = sn_divide_up(ENOUGH_THREADS, lines * program.lanes);
    int64_t segment_steps = SN_MAX(sn_divide_up(steps, most_segments), FEWEST_STEPS);
    job.segment_length = SN_MIN(segment_steps, steps) * program.lanes;
    job.segments = sn_divide_up(job.length, job.segment_length);
    int64_t threads = lines * job.segments * program.lanes;
    if (job.segments > 1) {
        job.totals = sn_pool_scratch(&gpu->device, 2 * lines * job.segments, SN_PARTIAL_BYTES);
        SN_TRY(sn_status_of(gpu->device.cx, job.totals));
        SN_TRY(sn_gpu_run(gpu, &program, "total_segments", threads, &job));
        SN_TRY(scan_totals(gpu, &program, job));
    }
    return sn_gpu_run(gpu, &program, "scan_segments", threads, &job);
}

SnStatus sn_gpu_scan(SnDevice *device, const SnScan *scan) {
    SnGpuProgram program = {.file = "scan.cu", .type = scan->type, .op = scan->op};
    SnScanJob job = {.source = scan->source,
                     .result = scan->result,
                     .inner = scan->lines.inner,
                     .length = scan->lines.length,
                     .outer = scan->lines.outer};
    SnScope scope = sn_scope_open(device->cx);
    SnStatus status = scan_in_scope(sn_gpu_enter(device), program, job);
    sn_scope_close(device->cx, scope);
    return status;
}

SnStatus sn_gpu_accumulate(SnGpu *gpu, double *counts, int64_t length, int64_t lines) {
    SnScan scan = {.op = SN_OP_PLUS, .type = SN_F64, .lines = {1, length, lines}};
    scan.source = scan.result = counts;
    return sn_gpu_scan(&gpu->device, &scan);
}
