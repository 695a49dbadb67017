#include "api/drivers.h"

#include "backend/host/wasi/unaided.h"
#include "backend/portable/portable.h"
#include "backend/wasm/wasm.h"
#include "backend/webgpu/webgpu.h"

static SnDevice *open_cpu(SnContext *cx) {
    SnDevice *device = sn_host_open_unaided(cx, &sn_wasm_backend);
    if (device && sn_wasm_start(device) != SN_OK) {
        sn_wasm_backend.close(device);
        device->api->close(device);
        return NULL;
    }
    return device;
}

static SnDevice *open_gpu(SnContext *cx) {
    sn_fail_device(cx, "WebAssembly cannot use CUDA.");
    return NULL;
}

const SnDrivers sn_drivers = {open_cpu, open_gpu, &sn_portable_backend, sn_webgpu_open};
