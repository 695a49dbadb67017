/* Cuts launches into dispatches that the adapter allows, and submits commands in batches. A batch
 * is short enough for a driver's watchdog, and few are in flight, so that a run can be stopped. */
#include "backend/webgpu/gpu.h"
#include "device/grid.h"

#include <string.h>

enum {
    JOB_ALIGNMENT = 256,
    BATCH_COMMANDS = 64,
    BATCHES_IN_FLIGHT = 16,
    FEWEST_GROUPS = 2048, /* of a dispatch that is cut for its work: enough to fill a GPU */
};

static const double hardware_batch_work = 1e11;
static const double software_batch_work = 1e9;

/* As in wgsl/job.wgsl. */
typedef struct Job {
    int32_t origin[SN_AXES];
    uint32_t zero;
    int32_t extents[SN_AXES];
    int32_t sweep;
    uint32_t shifts[SN_AXES];
    int32_t depth;
    int32_t sweeps;
    _Alignas(16) uint64_t parameters[SN_MAX_PARAMETERS];
} Job;

SnStatus sn_queue_open(SnWebGpu *gpu) {
    gpu->queue.ring = sn_adapter_allocate(gpu->adapter, SN_JOB_RING_BYTES);
    return sn_status_of(gpu->device.cx, gpu->queue.ring);
}

SnStatus sn_queue_submit(SnWebGpu *gpu) {
    SnQueue *queue = &gpu->queue;
    if (queue->commands == 0) {
        return SN_OK;
    }
    if (queue->job_bytes > 0) {
        sn_adapter_write(gpu->adapter, &(SnRegion){queue->ring, 0, queue->job_bytes}, queue->jobs);
    }
    queue->job_bytes = 0;
    queue->commands = 0;
    queue->work = 0;
    queue->submissions++;
    return sn_adapter_submit(gpu->adapter);
}

SnStatus sn_queue_finish(SnDevice *device) {
    SnWebGpu *gpu = (SnWebGpu *)device;
    SN_TRY(sn_queue_submit(gpu));
    gpu->queue.submissions = 0;
    return sn_adapter_wait(gpu->adapter);
}

static double batch_work(const SnWebGpu *gpu) {
    return gpu->facts.is_software ? software_batch_work : hardware_batch_work;
}

/* An idle GPU gets its work at once. */
SnStatus sn_queue_note(SnWebGpu *gpu, double work) {
    SnQueue *queue = &gpu->queue;
    queue->commands++;
    queue->work += work;
    double enough = batch_work(gpu) / (queue->submissions == 0 ? 1000 : 2);
    if (queue->commands < BATCH_COMMANDS && queue->work < enough &&
        queue->job_bytes + sizeof(Job) <= SN_JOB_RING_BYTES) {
        return SN_OK;
    }
    return queue->submissions < BATCHES_IN_FLIGHT ? sn_queue_submit(gpu)
                                                  : sn_queue_finish(&gpu->device);
}

static int bits_for(int64_t extent, int most) {
    int bits = 0;
    while (bits < most && (INT64_C(1) << bits) < extent) {
        bits++;
    }
    return bits;
}

void sn_dispatch_cover(SnDispatch *dispatch, int widest) {
    int *shifts = dispatch->shifts;
    shifts[0] = bits_for(dispatch->extents[0], widest);
    shifts[1] = bits_for(dispatch->extents[1], SN_WORKGROUP_BITS - shifts[0]);
    shifts[2] = SN_WORKGROUP_BITS - shifts[0] - shifts[1];
    for (int axis = 0; axis < SN_AXES; axis++) {
        dispatch->groups[axis] = sn_divide_up(dispatch->extents[axis], INT64_C(1) << shifts[axis]);
    }
}

static SnRegion add_job(SnQueue *queue, const SnDispatch *dispatch, const int64_t *origin) {
    Job job; /* most of its parameters are neither set nor sent */
    job.zero = 0;
    job.sweep = (int32_t)dispatch->sweep;
    job.sweeps = (int32_t)dispatch->sweeps;
    job.depth = dispatch->depth;
    for (int axis = 0; axis < SN_AXES; axis++) {
        job.origin[axis] = (int32_t)origin[axis];
        job.extents[axis] = (int32_t)dispatch->extents[axis];
        job.shifts[axis] = (uint32_t)dispatch->shifts[axis];
    }
    for (int i = 0; i < dispatch->parameter_count; i++) {
        job.parameters[i] = dispatch->parameters[i];
    }
    size_t bytes = offsetof(Job, parameters) + (size_t)dispatch->parameter_count * sizeof(uint64_t);
    SnRegion region = {queue->ring, queue->job_bytes, sizeof job};
    memcpy(queue->jobs + queue->job_bytes, &job, bytes);
    queue->job_bytes += (size_t)sn_divide_up((int64_t)bytes, JOB_ALIGNMENT) * JOB_ALIGNMENT;
    return region;
}

SnStatus sn_queue_dispatch(SnWebGpu *gpu, const SnDispatch *dispatch) {
    SnRegion bindings[1 + SN_MOST_STORAGE];
    for (int i = 0; i < dispatch->buffer_count; i++) {
        bindings[1 + i] = sn_webgpu_binding(gpu, dispatch->buffers[i]);
    }
    const int64_t *groups = dispatch->groups;
    double group_work = SN_MAX(dispatch->work / (double)(groups[0] * groups[1] * groups[2]), 1);
    int64_t budget = (int64_t)(batch_work(gpu) / group_work);
    budget = SN_MAX(budget, gpu->facts.is_software ? 1 : FEWEST_GROUPS);
    int64_t origin[SN_AXES] = {0};
    int64_t steps[SN_AXES];
    for (int axis = 0; axis < SN_AXES; axis++) {
        steps[axis] = SN_MIN(SN_MIN(groups[axis], gpu->facts.workgroups), budget);
        budget /= steps[axis];
    }
    do {
        uint32_t counts[SN_AXES];
        for (int axis = 0; axis < SN_AXES; axis++) {
            counts[axis] = (uint32_t)SN_MIN(steps[axis], groups[axis] - origin[axis]);
        }
        bindings[0] = add_job(&gpu->queue, dispatch, origin);
        sn_adapter_dispatch(gpu->adapter, dispatch->shader, bindings, counts);
        SN_TRY(sn_queue_note(gpu, group_work * counts[0] * counts[1] * counts[2]));
    } while (sn_grid_advance(origin, steps, groups));
    return SN_OK;
}
