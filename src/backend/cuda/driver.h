/* The part of the CUDA driver API that Sinter uses, declared here so that building needs no CUDA.
 */
#ifndef SN_BACKEND_CUDA_DRIVER_H
#define SN_BACKEND_CUDA_DRIVER_H

#include "base/context.h"

typedef struct SnCuContext SnCuContext;
typedef struct SnCuStream SnCuStream;
typedef struct SnCuEvent SnCuEvent;
typedef struct SnCuModule SnCuModule;
typedef struct SnCuFunction SnCuFunction;

enum {
    SN_CU_STREAM_NON_BLOCKING = 1,
    SN_CU_EVENT_WITHOUT_TIMING = 2,
    SN_CU_FUNCTION_SHARED_BYTES = 8
};

/* Member, symbol, parameters. Each gives 0 on success. An address on the device is a 64-bit integer
 * to the driver, and is passed as a pointer is. */
#define SN_CUDA_DRIVER(X)                                                                       \
    X(init, "cuInit", unsigned flags)                                                           \
    X(version, "cuDriverGetVersion", int *version)                                              \
    X(error_text, "cuGetErrorString", int result, const char **text)                            \
    X(device_count, "cuDeviceGetCount", int *count)                                             \
    X(device_name, "cuDeviceGetName", char *name, int size, int device)                         \
    X(device_memory, "cuDeviceTotalMem_v2", size_t *bytes, int device)                          \
    X(device_attribute, "cuDeviceGetAttribute", int *value, int attribute, int device)          \
    X(retain_context, "cuDevicePrimaryCtxRetain", SnCuContext **context, int device)            \
    X(release_context, "cuDevicePrimaryCtxRelease_v2", int device)                              \
    X(use_context, "cuCtxSetCurrent", SnCuContext *context)                                     \
    X(create_stream, "cuStreamCreate", SnCuStream **stream, unsigned flags)                     \
    X(wait_for_stream, "cuStreamSynchronize", SnCuStream *stream)                               \
    X(destroy_stream, "cuStreamDestroy_v2", SnCuStream *stream)                                 \
    X(create_event, "cuEventCreate", SnCuEvent **event, unsigned flags)                         \
    X(record_event, "cuEventRecord", SnCuEvent *event, SnCuStream *stream)                      \
    X(wait_for_event, "cuEventSynchronize", SnCuEvent *event)                                   \
    X(destroy_event, "cuEventDestroy_v2", SnCuEvent *event)                                     \
    X(allocate, "cuMemAlloc_v2", void **memory, size_t bytes)                                   \
    X(release, "cuMemFree_v2", void *memory)                                                    \
    X(allocate_pinned, "cuMemAllocHost_v2", void **memory, size_t bytes)                        \
    X(release_pinned, "cuMemFreeHost", void *memory)                                            \
    X(upload, "cuMemcpyHtoDAsync_v2", void *to, const void *from, size_t bytes, SnCuStream *)   \
    X(download, "cuMemcpyDtoHAsync_v2", void *to, const void *from, size_t bytes, SnCuStream *) \
    X(copy, "cuMemcpyDtoDAsync_v2", void *to, const void *from, size_t bytes, SnCuStream *)     \
    X(fill, "cuMemsetD8Async", void *memory, unsigned char byte, size_t bytes, SnCuStream *)    \
    X(load_module, "cuModuleLoadData", SnCuModule **module, const void *image)                  \
    X(load_ptx, "cuModuleLoadDataEx", SnCuModule **, const char *ptx, unsigned option_count,    \
      int *options, uintptr_t *values)                                                          \
    X(find_variable, "cuModuleGetGlobal_v2", void **, size_t *, SnCuModule *, const char *name) \
    X(function_attribute, "cuFuncGetAttribute", int *value, int attribute, SnCuFunction *)      \
    X(unload_module, "cuModuleUnload", SnCuModule *module)                                      \
    X(find_function, "cuModuleGetFunction", SnCuFunction **, SnCuModule *, const char *name)    \
    X(configure_function, "cuFuncSetAttribute", SnCuFunction *, int attribute, int value)       \
    X(launch, "cuLaunchKernel", SnCuFunction *, unsigned blocks0, unsigned blocks1,             \
      unsigned blocks2, unsigned threads0, unsigned threads1, unsigned threads2,                \
      unsigned shared_bytes, SnCuStream *, const void **arguments, void **extra)

/* A member of a table of functions, from a row like those above. */
#define SN_CUDA_FUNCTION(member, symbol, ...) int (*(member))(__VA_ARGS__);

typedef struct SnCudaDriver {
    SN_CUDA_DRIVER(SN_CUDA_FUNCTION)
    int device; /* the one in use */
} SnCudaDriver;

#define SN_CUDA_TOOLKIT_REMEDY "Install a CUDA toolkit, 12 or 13, that the driver supports."

/* The files that may hold a library of the toolkit, for an SnLibrary. */
#define SN_CUDA_FILES(name, major) name ".so." #major, "/usr/local/cuda/lib64/" name ".so." #major
#define SN_CUDA_LIBRARY_FILES(name, newest_major)                                        \
    ((newest_major) >= 13                                                                \
         ? (const char *const[]){SN_CUDA_FILES(name, 13), SN_CUDA_FILES(name, 12), NULL} \
         : (const char *const[]){SN_CUDA_FILES(name, 12), NULL})

/* The same for cuFFT and cuSOLVER, whose versions are one behind the toolkit's. */
#define SN_CUDA_LAGGING_FILES(name, newest_major)                                        \
    ((newest_major) >= 13                                                                \
         ? (const char *const[]){SN_CUDA_FILES(name, 12), SN_CUDA_FILES(name, 11), NULL} \
         : (const char *const[]){SN_CUDA_FILES(name, 11), NULL})

/* What choices of code and of launches depend on. */
typedef struct SnChip {
    int architecture; /* 90 for sm_90 */
    int toolkit;      /* the newest major version of CUDA that the chip and its driver run */
    int processors;
    int shared_bytes; /* the most that a block may ask for */
    int double_cost;  /* of an operation on doubles, in operations on singles */
    double hertz;
    double bandwidth; /* of its memory, in bytes a second */
} SnChip;

/* The most blocks that a launch may have along an axis. */
static inline int64_t sn_cuda_most_blocks(int axis) {
    return axis == 0 ? INT32_MAX : UINT16_MAX;
}

/* Loads and starts the driver, and describes its first GPU. */
SnStatus sn_cuda_driver_start(SnContext *cx, SnCudaDriver *driver, SnChip *chip);

/* The status for the result of a call. */
SnStatus sn_cuda_driver_status(SnContext *cx, const SnCudaDriver *driver, int result);

#endif
