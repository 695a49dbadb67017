/* The adapter in a browser. web/module/gpu.ts has the functions, and its handles are numbers. Those
 * that wait suspend the whole module. */
#include "backend/webgpu/adapter.h"
#include "base/memory.h"
#include "base/wasi/host.h"

#define IMPORT(name) SN_IMPORT("gpu", name)

/* One that fails gives false or NULL, and `gpu_explain` then writes why: nothing if memory ran out.
 */
IMPORT("explain") void gpu_explain(char *message, size_t room);
IMPORT("open") void *gpu_open(SnAdapterFacts *facts);
IMPORT("close") void gpu_close(void *gpu);
IMPORT("allocate") SnStorage *gpu_allocate(void *gpu, size_t bytes);
IMPORT("release") void gpu_release(SnStorage *storage);
IMPORT("compile") SnShader *gpu_compile(void *gpu, const char *wgsl, const SnShaderLayout *layout);
IMPORT("discard") void gpu_discard(SnShader *shader);
IMPORT("dispatch")
void gpu_dispatch(void *gpu, const SnShader *shader, const SnRegion *bindings,
                  const uint32_t *groups);
IMPORT("copy") void gpu_copy(void *gpu, const SnRegion *to, const SnRegion *from);
IMPORT("clear") void gpu_clear(void *gpu, const SnRegion *region);
IMPORT("submit") bool gpu_submit(void *gpu);
IMPORT("write") void gpu_write(void *gpu, const SnRegion *to, const void *host);
IMPORT("read") bool gpu_read(void *gpu, void *host, const SnRegion *from);
IMPORT("wait") bool gpu_wait(void *gpu);

struct SnAdapter {
    SnContext *cx;
    void *gpu;
};

static SnStatus status_of(SnContext *cx, bool succeeded) {
    if (succeeded) {
        return SN_OK;
    }
    char message[1024] = "";
    gpu_explain(message, sizeof message);
    return message[0] ? sn_fail_device(cx, "%s", message) : sn_fail_memory(cx);
}

SnAdapter *sn_adapter_open(SnContext *cx, SnAdapterFacts *facts) {
    SnAdapter *adapter = SN_NEW(cx, SnAdapter);
    if (!adapter) {
        return NULL;
    }
    *adapter = (SnAdapter){cx, gpu_open(facts)};
    if (status_of(cx, adapter->gpu) != SN_OK) {
        free(adapter);
        return NULL;
    }
    return adapter;
}

void sn_adapter_close(SnAdapter *adapter) {
    gpu_close(adapter->gpu);
    free(adapter);
}

SnStorage *sn_adapter_allocate(SnAdapter *adapter, size_t bytes) {
    SnStorage *storage = gpu_allocate(adapter->gpu, bytes);
    status_of(adapter->cx, storage);
    return storage;
}

void sn_adapter_release(SnAdapter *adapter, SnStorage *storage) {
    (void)adapter;
    gpu_release(storage);
}

SnShader *sn_adapter_compile(SnAdapter *adapter, const char *wgsl, const SnShaderLayout *layout) {
    SnShader *shader = gpu_compile(adapter->gpu, wgsl, layout);
    status_of(adapter->cx, shader);
    return shader;
}

void sn_adapter_discard(SnAdapter *adapter, SnShader *shader) {
    (void)adapter;
    gpu_discard(shader);
}

void sn_adapter_dispatch(SnAdapter *adapter, const SnShader *shader, const SnRegion *bindings,
                         const uint32_t groups[3]) {
    gpu_dispatch(adapter->gpu, shader, bindings, groups);
}

void sn_adapter_copy(SnAdapter *adapter, const SnRegion *to, const SnRegion *from) {
    gpu_copy(adapter->gpu, to, from);
}

void sn_adapter_clear(SnAdapter *adapter, const SnRegion *region) {
    gpu_clear(adapter->gpu, region);
}

SnStatus sn_adapter_submit(SnAdapter *adapter) {
    return status_of(adapter->cx, gpu_submit(adapter->gpu));
}

void sn_adapter_write(SnAdapter *adapter, const SnRegion *to, const void *host) {
    gpu_write(adapter->gpu, to, host);
}

SnStatus sn_adapter_read(SnAdapter *adapter, void *host, const SnRegion *from) {
    return status_of(adapter->cx, gpu_read(adapter->gpu, host, from));
}

SnStatus sn_adapter_wait(SnAdapter *adapter) {
    return status_of(adapter->cx, gpu_wait(adapter->gpu));
}
