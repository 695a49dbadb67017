#include "api/drivers.h"

#include "backend/cuda/cuda.h"
#include "backend/host/host.h"
#include "backend/llvm/llvm.h"
#include "backend/portable/portable.h"
#include "backend/webgpu/webgpu.h"

static SnDevice *open_cpu(SnContext *cx) {
    return sn_host_open(cx, &sn_llvm_backend);
}

const SnDrivers sn_drivers = {open_cpu, sn_cuda_open, &sn_portable_backend, sn_webgpu_open};
