#include "backend/cuda/algorithms.h"
#include "backend/cuda/cuda.h"
#include "base/memory.h"

static void *allocate(SnDevice *device, size_t bytes) {
    SnGpu *gpu = sn_gpu_enter(device);
    void *memory = NULL;
    return SN_GPU_CALL(gpu, allocate, &memory, SN_MAX(bytes, 1)) == SN_OK ? memory : NULL;
}

static void release(SnDevice *device, void *memory, size_t bytes) {
    (void)bytes;
    SnGpu *gpu = sn_gpu_enter(device);
    gpu->driver.wait_for_stream(gpu->stream);
    gpu->driver.release(memory);
}

static SnStatus copy(SnDevice *device, void *to, const void *from, size_t bytes) {
    SnGpu *gpu = sn_gpu_enter(device);
    return SN_GPU_CALL(gpu, copy, to, from, bytes, gpu->stream);
}

static SnStatus clear(SnDevice *device, void *memory, size_t bytes) {
    SnGpu *gpu = sn_gpu_enter(device);
    return SN_GPU_CALL(gpu, fill, memory, 0, bytes, gpu->stream);
}

static SnStatus finish(SnDevice *device) {
    SnGpu *gpu = sn_gpu_enter(device);
    return SN_GPU_CALL(gpu, wait_for_stream, gpu->stream);
}

static void close_device(SnDevice *device) {
    SnGpu *gpu = (SnGpu *)device;
    if (gpu->stream) {
        sn_gpu_enter(device);
        gpu->driver.wait_for_stream(gpu->stream);
        sn_gpu_close_cublas(gpu);
        sn_gpu_close_cufft(gpu);
        sn_gpu_close_cusolver(gpu);
        sn_gpu_close_programs(gpu);
        sn_gpu_close_staging(gpu);
        gpu->driver.destroy_stream(gpu->stream);
    }
    if (gpu->context) {
        gpu->driver.release_context(gpu->driver.device);
    }
    sn_builds_close(&gpu->builds);
    free(gpu);
}

/* The compiler takes about as long to start as the driver takes to make a context, so the two
 * overlap. With a warm cache this is only one more hit. */
static void warm_compiler(SnGpu *gpu) {
    SnText source = {0};
    sn_text_printf(&source, "__global__ void run() {}");
    sn_builds_start(gpu->device.cx, &gpu->builds, &source);
}

static SnStatus start(SnGpu *gpu) {
    SnDevice *device = &gpu->device;
    SN_TRY(sn_cuda_driver_start(device->cx, &gpu->driver, &gpu->chip));
    char name[100];
    SN_TRY(SN_GPU_CALL(gpu, device_name, name, sizeof name, gpu->driver.device));
    SN_TRY(SN_GPU_CALL(gpu, device_memory, &device->memory_bytes, gpu->driver.device));
    snprintf(device->description, sizeof device->description, "%s, sm_%d, %zu MiB", name,
             gpu->chip.architecture, device->memory_bytes >> 20);
    warm_compiler(gpu);
    SN_TRY(SN_GPU_CALL(gpu, retain_context, &gpu->context, gpu->driver.device));
    SN_TRY(SN_GPU_CALL(gpu, use_context, gpu->context));
    return SN_GPU_CALL(gpu, create_stream, &gpu->stream, SN_CU_STREAM_NON_BLOCKING);
}

SnDevice *sn_cuda_open(SnContext *cx) {
    static const SnDeviceApi api = {
        .allocate = allocate,
        .release = release,
        .upload = sn_gpu_upload,
        .download = sn_gpu_download,
        .copy = copy,
        .clear = clear,
        .finish = finish,
        .close = close_device,
    };
    static const SnAlgorithms algorithms = {
        .product = sn_gpu_product,
        .page_products = sn_gpu_page_products,
        .scan = sn_gpu_scan,
        .sort = sn_gpu_sort,
        .pack = sn_gpu_pack,
        .scatter = sn_gpu_scatter,
        .convolve = sn_gpu_convolve,
    };
    SnGpu *gpu = SN_NEW(cx, SnGpu);
    if (!gpu) {
        return NULL;
    }
    gpu->device = (SnDevice){.cx = cx,
                             .name = "cuda",
                             .target = SN_TARGET_CUDA,
                             .api = &api,
                             .algorithms = &algorithms,
                             .fourier = &sn_cuda_fourier,
                             .dense = &sn_cuda_dense,
                             .modules = &sn_cuda_modules,
                             .compiler = &sn_cuda_backend};
    gpu->builds.nvrtc.chip = &gpu->chip;
    if (start(gpu) != SN_OK) {
        close_device(&gpu->device);
        return NULL;
    }
    return &gpu->device;
}
