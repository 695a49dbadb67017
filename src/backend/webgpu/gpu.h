/* The state of one context's WebGPU device, and what the files of this folder ask of each other. */
#ifndef SN_BACKEND_WEBGPU_GPU_H
#define SN_BACKEND_WEBGPU_GPU_H

#include "backend/webgpu/adapter.h"
#include "base/map.h"
#include "base/memory.h"
#include "device/device.h"

enum {
    SN_WORKGROUP_BITS = 8,
    SN_WORKGROUP = 1 << SN_WORKGROUP_BITS, /* threads: as many as every adapter allows */
    SN_MOST_STORAGE = 32,                  /* buffers of a shader */
    SN_JOB_RING_BYTES = 64 << 10,
};

/* A buffer has no address, so it gets one that is only ever looked up here. */
typedef struct SnBlock {
    uintptr_t address;
    size_t bytes;
    SnStorage *storage;
} SnBlock;

/* Commands that are recorded but not submitted, and the jobs of their dispatches. */
typedef struct SnQueue {
    SnStorage *ring;
    char jobs[SN_JOB_RING_BYTES];
    size_t job_bytes;
    int commands;
    double work;
    int submissions; /* since the last wait */
} SnQueue;

typedef struct SnWebGpu {
    SnDevice device;
    SnAdapter *adapter;
    SnAdapterFacts facts;
    SN_LIST(SnBlock) blocks; /* by address */
    SnQueue queue;
    SnMap helpers; /* paragraphs of WGSL, by the name that they declare; empty until first use */
    SnMap shaders; /* of the algorithms, by source */
} SnWebGpu;

/* memory.c: most of SnDeviceApi. */
void *sn_webgpu_allocate(SnDevice *device, size_t bytes);
void sn_webgpu_release(SnDevice *device, void *memory, size_t bytes);
SnStatus sn_webgpu_upload(SnDevice *device, void *to, const void *host, size_t bytes);
SnStatus sn_webgpu_download(SnDevice *device, void *host, const void *from, size_t bytes);
SnStatus sn_webgpu_copy(SnDevice *device, void *to, const void *from, size_t bytes);
SnStatus sn_webgpu_clear(SnDevice *device, void *memory, size_t bytes);

/* What a shader binds for an array that starts at `memory`. */
SnRegion sn_webgpu_binding(const SnWebGpu *gpu, const void *memory);

/* queue.c */

/* A shader over a box of any size. */
typedef struct SnDispatch {
    const SnShader *shader;
    const void *const *buffers;
    int buffer_count;
    const uint64_t *parameters;
    int parameter_count;
    int64_t extents[SN_AXES];
    int64_t groups[SN_AXES];
    int shifts[SN_AXES]; /* the logarithms of a workgroup's extents */
    int64_t sweep;       /* the first of `depth` that it makes, out of `sweeps` */
    int depth;
    int64_t sweeps;
    double work;
} SnDispatch;

/* Sets `groups` and `shifts` for a thread to each point, with up to 2^`widest` along axis 0. */
void sn_dispatch_cover(SnDispatch *dispatch, int widest);

SnStatus sn_queue_open(SnWebGpu *gpu);
SnStatus sn_queue_dispatch(SnWebGpu *gpu, const SnDispatch *dispatch);
/* Call it after recording any other command. */
SnStatus sn_queue_note(SnWebGpu *gpu, double work);
SnStatus sn_queue_submit(SnWebGpu *gpu);
SnStatus sn_queue_finish(SnDevice *device);

/* helpers.c */

/* Appends the job's binding, and every helper that the source needs. `is_whole` tells whether there
 * was one for each call. */
SnStatus sn_wgsl_link(SnWebGpu *gpu, SnText *source, bool *is_whole);
void sn_wgsl_append_file(SnText *source, const char *name);
void sn_wgsl_forget(SnWebGpu *gpu);

/* routines.c */

/* A file of the wgsl folder, with the lines that the host defines for it. */
typedef struct SnRoutine {
    const char *file;
    const char *definitions;
    SnShaderLayout layout;
} SnRoutine;

/* Compiles it on first use. Without `groups`, there is a thread for each point. */
SnStatus sn_routine_run(SnWebGpu *gpu, const SnRoutine *routine, SnDispatch dispatch);
void sn_routines_forget(SnWebGpu *gpu);

SnStatus sn_webgpu_product(SnDevice *device, const SnProduct *product);

extern const SnAlgorithms sn_webgpu_algorithms;
extern const SnBackend sn_webgpu_backend;

#endif
