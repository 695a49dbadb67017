/* What the engine asks of a device, and of the back ends that run kernels on it.
 *
 * Pointers to elements are in the device's own memory. A device may return before the work is
 * done, but does it in order; `download` and `finish` wait. */
#ifndef SN_DEVICE_DEVICE_H
#define SN_DEVICE_DEVICE_H

#include "device/algorithms.h"
#include "device/dense.h"
#include "device/fourier.h"
#include "device/modules.h"
#include "ir/procedure.h"

typedef struct SnDevice SnDevice;

/* A kernel as one back end has prepared it. */
typedef struct SnCode SnCode;

typedef struct SnLaunch {
    int64_t extents[SN_AXES]; /* none is 0 */
    void *const *buffers;
    const uint64_t *parameters;
    double work;      /* the cost of the whole launch, in the units of the operation table */
    bool transposes;  /* some buffer is walked against its layout, so square tiles pay */
    bool must_finish; /* despite an interrupt: it is short, or it overwrites an input */
} SnLaunch;

/* Runs a kernel that has states `count` times, each sweep reading what the one before it wrote.
 * The first reads the launch's state buffers. Both sets of buffers may be overwritten. */
typedef struct SnSweeps {
    int64_t count;
    bool ends_in_first_set; /* set by the back end: where the last sweep's results are */
} SnSweeps;

/* Scalar code (ir/procedure.h). The first of the kernels is the one that is entered. */
typedef struct SnProcedures {
    SnKernel *const *kernels;
    size_t count;
    bool may_compile; /* or else only the cache on disk is asked */
    /* Set by the back end. */
    bool cached;
    SnProcedure *entry;
} SnProcedures;

/* What a back end finds in a kernel without compiling it. */
typedef struct SnSurvey {
    bool is_possible; /* the device has every operation, in its type */
    int hidden_trips; /* the most that the back end's own loops make, with each instruction run once
                       */
} SnSurvey;

typedef struct SnBackend {
    const char *name;
    bool compiles_quickly; /* about as another loads from its cache */
    /* `cached` tells whether the machine code came from the cache on disk. */
    SnCode *(*compile)(SnDevice *device, const SnKernel *kernel, bool *cached);
    SnStatus (*launch)(SnDevice *device, SnCode *code, const SnLaunch *launch);
    SnStatus (*sweep)(SnDevice *device, SnCode *code, const SnLaunch *launch, SnSweeps *sweeps);
    void (*discard)(SnDevice *device, SnCode *code);
    /* Optional: the code if the cache on disk has it, which is then nearly free, or NULL. */
    SnCode *(*recall)(SnDevice *device, const SnKernel *kernel);
    /* Optional: has the kernel compiled in the background, for `recall`. False if it will not be.
     */
    bool (*compile_later)(SnDevice *device, const SnKernel *kernel);
    /* Optional: a hint that `compile` will follow, and then a launch over `extents` or that many
     * sweeps, so that the kernels of a plan can compile side by side. */
    void (*foresee)(SnDevice *device, const SnKernel *kernel, const int64_t *extents,
                    int64_t sweeps);
    /* Optional. NULL without an error if they are not on disk and may not be compiled. */
    SnCode *(*compile_procedures)(SnDevice *device, SnProcedures *procedures);
    /* Optional: the source that it makes of a kernel, for people to read. */
    void (*print)(SnDevice *device, const SnKernel *kernel, SnText *text);
    /* Optional, for a device with limits. */
    SnStatus (*survey)(SnDevice *device, const SnKernel *kernel, SnSurvey *survey);
    /* Optional: releases the device's `compiler_state`. */
    void (*close)(SnDevice *device);
} SnBackend;

typedef struct SnDeviceApi {
    /* The engine pools blocks, so these two need not be quick. `release` waits for work in flight.
     */
    void *(*allocate)(SnDevice *device, size_t bytes);
    void (*release)(SnDevice *device, void *memory, size_t bytes);
    /* The host's memory may be reused as soon as `upload` returns. */
    SnStatus (*upload)(SnDevice *device, void *to, const void *host, size_t bytes);
    SnStatus (*download)(SnDevice *device, void *host, const void *from, size_t bytes);
    SnStatus (*copy)(SnDevice *device, void *to, const void *from, size_t bytes);
    SnStatus (*clear)(SnDevice *device, void *memory, size_t bytes);
    SnStatus (*finish)(SnDevice *device);
    void (*close)(SnDevice *device);
} SnDeviceApi;

/* What a device cannot do. Work is split to fit it, or left to the CPU. All zeros is no limit. */
typedef struct SnLimits {
    int buffers;   /* of a kernel */
    int64_t trips; /* of all the loops at one point of a kernel */
    size_t array_bytes;
    bool lacks_doubles;   /* but for the few operations that counts, sums and indices need */
    bool forbids_aliases; /* no output may have the memory of an input */
    bool is_software;     /* it is the CPU in disguise */
} SnLimits;

/* Reasons for --plan. */
#define SN_TOO_LARGE "an array is larger than it can bind"
#define SN_NO_DOUBLES "it has no doubles, and --precision is not single"

/* The first member of each device's own struct. */
struct SnDevice {
    SnContext *cx;
    const char *name;      /* "cpu", "cuda" or "webgpu" */
    char description[160]; /* for `sinter devices` */
    SnTarget target;
    size_t memory_bytes;
    SnLimits limits;
    const SnDeviceApi *api;
    const SnAlgorithms *algorithms;
    const SnFourierApi *fourier; /* NULL, like `dense`, where `algorithms` does not offer it */
    const SnDenseApi *dense;
    const SnModuleApi *modules; /* NULL where users' kernels cannot run */
    const SnBackend *compiler;
    void *compiler_state;
};

static inline bool sn_device_holds(const SnDevice *device, double array_bytes) {
    return !device->limits.array_bytes || array_bytes <= (double)device->limits.array_bytes;
}

/* Fails with a message that says what to install. */
typedef SnDevice *SnDeviceOpener(SnContext *cx);

/* The back ends of this build. `api` supplies them, so that nothing below it names one. */
typedef struct SnDrivers {
    SnDeviceOpener *open_cpu;
    SnDeviceOpener *open_gpu;     /* CUDA */
    const SnBackend *interpreter; /* runs any kernel on the CPU without compiling it */
    SnDeviceOpener *open_webgpu;
} SnDrivers;

SnStatus sn_devices_open(SnContext *cx, const SnDrivers *drivers);
void sn_devices_close(SnContext *cx);

SnDevice *sn_cpu(SnContext *cx);

/* A context has one GPU. This starts it on first use: WebGPU if the settings name it, and else
 * CUDA. Without one, NULL and an error that says what to install. */
SnDevice *sn_gpu(SnContext *cx);

/* The same for WebGPU where the settings name no device. A software adapter will not do. */
SnDevice *sn_unnamed_webgpu(SnContext *cx);

/* A line about a GPU, which need not be the context's own. It lasts until the next call. */
const char *sn_gpu_description(SnContext *cx, SnTarget target);

/* The GPU if it has been started, or NULL. */
SnDevice *sn_running_gpu(const SnContext *cx);

#endif
