#include "device/devices.h"

#include "base/memory.h"
#include "device/program.h"

SnStatus sn_devices_open(SnContext *cx, const SnDrivers *drivers) {
    cx->devices = SN_NEW(cx, SnDevices);
    if (!cx->devices) {
        return SN_ERROR_MEMORY;
    }
    cx->devices->drivers = *drivers;
    cx->devices->cpu = drivers->open_cpu(cx);
    return sn_status_of(cx, cx->devices->cpu);
}

static void close_device(SnDevice *device) {
    if (!device) {
        return;
    }
    sn_pool_drain(device);
    if (device->compiler->close) {
        device->compiler->close(device);
    }
    device->api->close(device);
}

void sn_devices_close(SnContext *cx) {
    if (!cx->devices) {
        return;
    }
    sn_programs_forget(cx);
    close_device(cx->devices->gpu);
    close_device(cx->devices->cpu);
    sn_text_free(&cx->devices->other_description);
    free(cx->devices);
    cx->devices = NULL;
}

SnDevice *sn_cpu(SnContext *cx) {
    return cx->devices->cpu;
}

static SnDevice *open_gpu(SnContext *cx, SnTarget target) {
    const SnDrivers *drivers = &cx->devices->drivers;
    return target == SN_TARGET_WEBGPU ? drivers->open_webgpu(cx) : drivers->open_gpu(cx);
}

static SnTarget own_gpu_target(const SnContext *cx) {
    if (cx->devices->gpu) {
        return cx->devices->gpu->target;
    }
    return cx->settings.placement == SN_PLACE_WEBGPU ? SN_TARGET_WEBGPU : SN_TARGET_CUDA;
}

SnDevice *sn_gpu(SnContext *cx) {
    if (!cx->devices->gpu) {
        cx->devices->gpu = open_gpu(cx, own_gpu_target(cx));
    }
    return cx->devices->gpu;
}

SnDevice *sn_unnamed_webgpu(SnContext *cx) {
    SnDevice *gpu = cx->devices->gpu ? cx->devices->gpu : open_gpu(cx, SN_TARGET_WEBGPU);
    if (gpu && gpu->limits.is_software) {
        sn_fail_device(cx, "The only WebGPU adapter is %s.", gpu->description);
        gpu->api->close(gpu);
        return NULL;
    }
    return cx->devices->gpu = gpu;
}

const char *sn_gpu_description(SnContext *cx, SnTarget target) {
    if (target == own_gpu_target(cx)) {
        return sn_gpu(cx) ? sn_gpu(cx)->description : NULL;
    }
    SnDevice *other = open_gpu(cx, target);
    if (!other) {
        return NULL;
    }
    SnText *description = &cx->devices->other_description;
    sn_text_free(description);
    sn_text_printf(description, "%s", other->description);
    other->api->close(other);
    return sn_text_status(cx, description) == SN_OK ? description->bytes : NULL;
}

SnDevice *sn_running_gpu(const SnContext *cx) {
    return cx->devices->gpu;
}
