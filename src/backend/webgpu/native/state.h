/* What the files of the native adapter share. */
#ifndef SN_BACKEND_WEBGPU_NATIVE_STATE_H
#define SN_BACKEND_WEBGPU_NATIVE_STATE_H

#include "backend/webgpu/adapter.h"
#include "backend/webgpu/native/wgpu_library.h"

struct SnAdapter {
    SnContext *cx;
    SnWgpu wgpu;
    WGPUInstance instance;
    WGPUAdapter adapter;
    WGPUDevice device;
    WGPUQueue queue;
    WGPUCommandEncoder encoder; /* NULL while nothing is recorded */
    WGPUComputePassEncoder pass;
    WGPUBuffer staging; /* that reads pass through */
    size_t staging_bytes;
    WGPUMapAsyncStatus mapping;
    char complaint[1024]; /* the first that is not yet dealt with; empty if there is none */
    bool is_lost;
};

static inline SnStatus sn_adapter_status(SnAdapter *adapter) {
    if (!adapter->complaint[0]) {
        return SN_OK;
    }
    return sn_fail_device(adapter->cx, "%s: %s",
                          adapter->is_lost ? "The WebGPU device was lost" : "WebGPU failed",
                          adapter->complaint);
}

#endif
