#include "backend/webgpu/gpu.h"
#include "backend/webgpu/webgpu.h"

/* lavapipe ends a shader's loops after 65,535 trips in all, without a word. Elsewhere, a long loop
 * only risks the driver's watchdog. */
enum {
    SOFTWARE_TRIPS = 65000,
    HARDWARE_TRIPS = 1 << 22
};

/* What every WebGPU has, for tests of the paths that a better adapter never takes. Software
 * then also poses as hardware. */
static void keep_to_baseline(SnWebGpu *gpu) {
    gpu->facts.binding_bytes = 128 << 20;
    gpu->facts.storage_buffers = 8;
    gpu->facts.workgroup_bytes = 16 << 10;
    gpu->facts.has_doubles = false;
}

/* The pool rounds sizes up by as much as a sixteenth, and offsets in shaders have 31 bits. */
static size_t most_array_bytes(const SnAdapterFacts *facts) {
    double bytes = SN_MIN(facts->binding_bytes, facts->buffer_bytes * 15 / 16);
    return (size_t)SN_MIN(bytes, INT32_MAX) / 16 * 16;
}

static void describe(SnWebGpu *gpu, bool is_baseline) {
    SnDevice *device = &gpu->device;
    const SnAdapterFacts *facts = &gpu->facts;
    device->limits = (SnLimits){.buffers = (int)SN_MIN(facts->storage_buffers, SN_MOST_STORAGE),
                                .trips = facts->is_software ? SOFTWARE_TRIPS : HARDWARE_TRIPS,
                                .array_bytes = most_array_bytes(facts),
                                .lacks_doubles = !facts->has_doubles,
                                .forbids_aliases = true,
                                .is_software = facts->is_software && !is_baseline};
    /* WebGPU does not tell, so this is a guess, which only bounds what the pool keeps idle. */
    device->memory_bytes = 4 * SN_MIN(device->limits.array_bytes, SIZE_MAX / 8);
    snprintf(device->description, sizeof device->description, "%s%s%s", facts->name,
             facts->is_software ? ", in software" : "", facts->has_doubles ? "" : ", no doubles");
}

static void close_device(SnDevice *device) {
    SnWebGpu *gpu = (SnWebGpu *)device;
    if (gpu->queue.ring) {
        sn_queue_finish(device);
        sn_adapter_release(gpu->adapter, gpu->queue.ring);
    }
    sn_routines_forget(gpu);
    sn_wgsl_forget(gpu);
    if (gpu->adapter) {
        sn_adapter_close(gpu->adapter);
    }
    free(gpu->blocks.items);
    free(gpu);
}

static SnStatus start(SnWebGpu *gpu) {
    gpu->adapter = sn_adapter_open(gpu->device.cx, &gpu->facts);
    SN_TRY(sn_status_of(gpu->device.cx, gpu->adapter));
    bool is_baseline = getenv("SINTER_WEBGPU_BASELINE");
    if (is_baseline) {
        keep_to_baseline(gpu);
    }
    describe(gpu, is_baseline);
    return sn_queue_open(gpu);
}

SnDevice *sn_webgpu_open(SnContext *cx) {
    static const SnDeviceApi api = {
        .allocate = sn_webgpu_allocate,
        .release = sn_webgpu_release,
        .upload = sn_webgpu_upload,
        .download = sn_webgpu_download,
        .copy = sn_webgpu_copy,
        .clear = sn_webgpu_clear,
        .finish = sn_queue_finish,
        .close = close_device,
    };
    SnWebGpu *gpu = SN_NEW(cx, SnWebGpu);
    if (!gpu) {
        return NULL;
    }
    gpu->device = (SnDevice){.cx = cx,
                             .name = "webgpu",
                             .target = SN_TARGET_WEBGPU,
                             .api = &api,
                             .algorithms = &sn_webgpu_algorithms,
                             .compiler = &sn_webgpu_backend};
    if (start(gpu) != SN_OK) {
        close_device(&gpu->device);
        return NULL;
    }
    return &gpu->device;
}
