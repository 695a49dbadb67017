#include "api/drivers.h"

#include "backend/host/wasi/unaided.h"
#include "backend/portable/portable.h"

static SnDevice *open_cpu(SnContext *cx) {
    return sn_host_open_unaided(cx, &sn_portable_backend);
}

static SnDevice *open_gpu(SnContext *cx) {
    sn_fail_device(cx, "WebAssembly cannot use CUDA.");
    return NULL;
}

const SnDrivers sn_drivers = {open_cpu, open_gpu, &sn_portable_backend};
