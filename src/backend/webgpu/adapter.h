/* All that the back end asks of WebGPU. wgpu-native serves it through webgpu.h, and in a browser
 * web/module/gpu.ts does.
 *
 * Offsets and sizes are multiples of 4, except for reads. Once a device is lost, or has refused a
 * command, every call that can fail does. */
#ifndef SN_BACKEND_WEBGPU_ADAPTER_H
#define SN_BACKEND_WEBGPU_ADAPTER_H

#include "base/context.h"

typedef struct SnAdapter SnAdapter;
typedef struct SnStorage SnStorage; /* a buffer, fit for every use */
typedef struct SnShader SnShader;   /* a compute pipeline */

/* web/module/gpu.ts knows the layout of the next three. */

typedef struct SnAdapterFacts {
    double buffer_bytes;
    double binding_bytes;
    uint32_t storage_buffers; /* of a shader */
    uint32_t workgroups;      /* along one dimension of a dispatch */
    uint32_t workgroup_bytes;
    uint32_t has_doubles; /* and 64-bit integers */
    uint32_t is_software;
    char name[108];
} SnAdapterFacts;

/* A shader has the entry `main`. Binding 0 is a uniform buffer, and storage buffers follow it. */
typedef struct SnShaderLayout {
    uint32_t buffer_count;
    uint32_t written; /* a bit for each storage buffer */
} SnShaderLayout;

typedef struct SnRegion {
    SnStorage *storage;
    size_t offset;
    size_t bytes;
} SnRegion;

/* Fails with a message that says what to install. */
SnAdapter *sn_adapter_open(SnContext *cx, SnAdapterFacts *facts);
void sn_adapter_close(SnAdapter *adapter);

SnStorage *sn_adapter_allocate(SnAdapter *adapter, size_t bytes);
/* All commands that use it must have been submitted. */
void sn_adapter_release(SnAdapter *adapter, SnStorage *storage);

SnShader *sn_adapter_compile(SnAdapter *adapter, const char *wgsl, const SnShaderLayout *layout);
void sn_adapter_discard(SnAdapter *adapter, SnShader *shader);

/* Commands, which are recorded until they are submitted. */
void sn_adapter_dispatch(SnAdapter *adapter, const SnShader *shader, const SnRegion *bindings,
                         const uint32_t groups[3]);
void sn_adapter_copy(SnAdapter *adapter, const SnRegion *to, const SnRegion *from);
void sn_adapter_clear(SnAdapter *adapter, const SnRegion *region);
SnStatus sn_adapter_submit(SnAdapter *adapter);

/* These three come after all that has been submitted, and before what is only recorded. `read`
 * needs nothing to be recorded. */
void sn_adapter_write(SnAdapter *adapter, const SnRegion *to, const void *host);
SnStatus sn_adapter_read(SnAdapter *adapter, void *host, const SnRegion *from);
SnStatus sn_adapter_wait(SnAdapter *adapter);

#endif
