/* A GPU for machines without one. NVRTC compiles each kernel as it would for a real one, and then
 * the interpreter runs it. This `sn_cuda_open` is linked in place of the library's.
 *
 * Its addresses are those of host memory with a high bit flipped, so that mixing the two up crashes
 * here as it would there. SIMULATED_GPU_BYTES sets the size of its memory. */
#include "chip.h"

#include "backend/cuda/cuda.h"
#include "backend/cuda/emit.h"
#include "backend/cuda/nvrtc.h"
#include "backend/portable/portable.h"
#include "base/memory.h"

typedef struct Simulator {
    SnDevice device;
    SnNvrtc nvrtc;
    size_t free_bytes;
} Simulator;

struct SnCode {
    SnCode *interpreted;
    SnKernel *expanded;
    bool tiled; /* its tiles have been compiled */
};

/* From an address on one side to that on the other. */
static void *across(const void *address) {
    /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
    return address ? (void *)((uintptr_t)address ^ (uintptr_t)1 << 54) : NULL;
}

static SnDevice *host(const SnDevice *device) {
    return sn_cpu(device->cx);
}

static SnStatus check_room(SnDevice *device, size_t bytes) {
    return bytes <= ((Simulator *)device)->free_bytes ? SN_OK : sn_fail_memory(device->cx);
}

/* An algorithm wants as much again as its array has, outside the pool as a vendor's library does.
 */
static SnStatus check_work_space(SnDevice *device, SnType type, int64_t count) {
    return check_room(device, (size_t)count * sn_type_size(type));
}

static void *allocate(SnDevice *device, size_t bytes) {
    void *memory = check_room(device, bytes) == SN_OK
                       ? host(device)->api->allocate(host(device), bytes)
                       : NULL;
    ((Simulator *)device)->free_bytes -= memory ? bytes : 0;
    return across(memory);
}

static void release(SnDevice *device, void *memory, size_t bytes) {
    ((Simulator *)device)->free_bytes += bytes;
    host(device)->api->release(host(device), across(memory), bytes);
}

static SnStatus upload(SnDevice *device, void *to, const void *from, size_t bytes) {
    return host(device)->api->copy(host(device), across(to), from, bytes);
}

static SnStatus download(SnDevice *device, void *to, const void *from, size_t bytes) {
    return host(device)->api->copy(host(device), to, across(from), bytes);
}

static SnStatus copy(SnDevice *device, void *to, const void *from, size_t bytes) {
    return upload(device, to, across(from), bytes);
}

static SnStatus clear(SnDevice *device, void *memory, size_t bytes) {
    return host(device)->api->clear(host(device), across(memory), bytes);
}

static SnStatus finish(SnDevice *device) {
    return host(device)->api->finish(host(device));
}

static void close_simulator(SnDevice *device) {
    sn_nvrtc_close(&((Simulator *)device)->nvrtc);
    free(device);
}

static SnStatus product(SnDevice *device, const SnProduct *given) {
    SnProduct job = *given;
    SN_TRY(check_work_space(device, job.type, job.rows * job.columns));
    job.a = across(job.a);
    job.b = across(job.b);
    job.c = across(job.c);
    return host(device)->algorithms->product(host(device), &job);
}

static SnStatus page_products(SnDevice *device, const SnPageProducts *given) {
    for (int64_t page = 0; page < given->pages; page++) {
        SnProduct one = sn_page_product(given, page);
        SN_TRY(product(device, &one));
    }
    return SN_OK;
}

static int64_t count_of(SnLines lines) {
    return lines.inner * lines.length * lines.outer;
}

static SnStatus scan(SnDevice *device, const SnScan *given) {
    SnScan job = *given;
    SN_TRY(check_work_space(device, job.type, count_of(job.lines)));
    job.source = across(job.source);
    job.result = across(job.result);
    return host(device)->algorithms->scan(host(device), &job);
}

static SnStatus convolve(SnDevice *device, const SnConvolution *given) {
    SnConvolution job = *given;
    job.source = across(job.source);
    job.taps = across(job.taps);
    job.result = across(job.result);
    return host(device)->algorithms->convolve(host(device), &job);
}

static SnStatus sort(SnDevice *device, const SnSort *given) {
    SnSort job = *given;
    SN_TRY(check_work_space(device, job.type, count_of(job.lines)));
    job.source = across(job.source);
    job.sorted = across(job.sorted);
    job.positions = across(job.positions);
    return host(device)->algorithms->sort(host(device), &job);
}

static SnStatus pack(SnDevice *device, const SnPack *given) {
    SnPack job = *given;
    SN_TRY(check_work_space(device, SN_F64, job.count));
    job.mask = across(job.mask);
    job.source = across(job.source);
    job.result = across(job.result);
    return host(device)->algorithms->pack(host(device), &job);
}

static SnStatus scatter(SnDevice *device, const SnScatter *given) {
    SnScatter job = *given;
    SN_TRY(check_work_space(device, job.type, job.target_count));
    job.positions = across(job.positions);
    job.values = across(job.values);
    job.target = across(job.target);
    return host(device)->algorithms->scatter(host(device), &job);
}

static SnStatus transform(SnDevice *device, const SnFourier *given) {
    SnFourier job = *given;
    job.source = across(job.source);
    job.result = across(job.result);
    SN_TRY(check_work_space(device, job.type, sn_fourier_count(&job)));
    return host(device)->fourier->transform(host(device), &job);
}

static SnStatus is_symmetric(SnDevice *device, const SnFourier *given, bool *symmetric) {
    SnFourier job = *given;
    job.source = across(job.source);
    return host(device)->fourier->is_symmetric(host(device), &job, symmetric);
}

static SnMatrix matrix_across(SnMatrix matrix) {
    matrix.elements = across(matrix.elements);
    return matrix;
}

/* A factorisation may find out only after it has overwritten its matrix. */
static SnStatus factorised(SnDevice *device, SnMatrix a, SnStatus status) {
    SN_TRY(status);
    return check_work_space(device, a.type, a.rows * a.columns);
}

static SnStatus solve(SnDevice *device, SnMatrix a, SnMatrix b, double *rcond) {
    return factorised(
        device, a,
        host(device)->dense->solve(host(device), matrix_across(a), matrix_across(b), rcond));
}

static SnStatus lu(SnDevice *device, SnMatrix a, double *order, int *sign) {
    return factorised(device, a,
                      host(device)->dense->lu(host(device), matrix_across(a), order, sign));
}

static SnStatus cholesky(SnDevice *device, SnMatrix a, int *failed_at) {
    return factorised(device, a,
                      host(device)->dense->cholesky(host(device), matrix_across(a), failed_at));
}

static SnStatus qr(SnDevice *device, const SnQr *given) {
    SnQr job = {matrix_across(given->a), NULL, matrix_across(given->q), matrix_across(given->b)};
    return factorised(device, job.a, host(device)->dense->qr(host(device), &job));
}

static SnStatus svd(SnDevice *device, const SnSvd *given) {
    SnSvd job = {matrix_across(given->a), across(given->values), matrix_across(given->u),
                 matrix_across(given->vt)};
    return factorised(device, job.a, host(device)->dense->svd(host(device), &job));
}

static SnStatus hermitian_eigen(SnDevice *device, SnMatrix a, void *values, bool vectors) {
    return factorised(device, a,
                      host(device)->dense->hermitian_eigen(host(device), matrix_across(a),
                                                           across(values), vectors));
}

/* Frees the source. `printed` is the status of making it. */
static SnStatus check_source(SnDevice *device, SnStatus printed, SnText *source, bool *cached) {
    SnText machine_code = {0};
    SnNvrtc *nvrtc = &((Simulator *)device)->nvrtc;
    SnStatus status = printed == SN_OK
                          ? sn_nvrtc_compile(device->cx, nvrtc, source, &machine_code, cached)
                          : printed;
    sn_text_free(&machine_code);
    sn_text_free(source);
    return status;
}

static void discard(SnDevice *device, SnCode *code) {
    if (code->interpreted) {
        sn_portable_backend.discard(host(device), code->interpreted);
    }
    free(code->expanded);
    free(code);
}

static SnStatus prepare(SnDevice *device, const SnKernel *kernel, SnCode *code, bool *cached) {
    code->interpreted = sn_portable_backend.compile(host(device), kernel, cached);
    SN_TRY(sn_status_of(device->cx, code->interpreted));
    code->expanded = sn_kernel_expand(device->cx, kernel, SN_TARGET_CUDA);
    SN_TRY(sn_status_of(device->cx, code->expanded));
    SnText source = {0};
    SnStatus printed = sn_cuda_print_points(device->cx, code->expanded, &source);
    return check_source(device, printed, &source, cached);
}

static SnCode *compile(SnDevice *device, const SnKernel *kernel, bool *cached) {
    SnCode *code = SN_NEW(device->cx, SnCode);
    if (code && prepare(device, kernel, code, cached) != SN_OK) {
        discard(device, code);
        return NULL;
    }
    return code;
}

static SnStatus check_tiles(SnDevice *device, SnCode *code, const SnLaunch *launch, int64_t count) {
    SnStencil stencil;
    if (code->tiled || !sn_stencil_analyse(code->expanded, &stencil)) {
        return SN_OK;
    }
    SnTiling tiling = sn_tiling_choose(&h100, &stencil, launch, count);
    code->tiled = tiling.depth > 0;
    if (!code->tiled) {
        return SN_OK;
    }
    SnText source = {0};
    bool cached = false;
    SnStatus printed = sn_cuda_print_tiles(device->cx, &stencil, &tiling.shape, &source);
    return check_source(device, printed, &source, &cached);
}

static SnLaunch on_host(const SnCode *code, const SnLaunch *launch, void **buffers) {
    for (int i = 0; i < code->expanded->header.buffer_count; i++) {
        buffers[i] = across(launch->buffers[i]);
    }
    SnLaunch moved = *launch;
    moved.buffers = buffers;
    return moved;
}

static SnStatus launch_once(SnDevice *device, SnCode *code, const SnLaunch *launch) {
    void *buffers[SN_MAX_BUFFERS];
    SnLaunch moved = on_host(code, launch, buffers);
    return sn_portable_backend.launch(host(device), code->interpreted, &moved);
}

static SnStatus sweep(SnDevice *device, SnCode *code, const SnLaunch *launch, SnSweeps *sweeps) {
    SN_TRY(check_tiles(device, code, launch, sweeps->count));
    void *buffers[SN_MAX_BUFFERS];
    SnLaunch moved = on_host(code, launch, buffers);
    return sn_portable_backend.sweep(host(device), code->interpreted, &moved, sweeps);
}

SnDevice *sn_cuda_open(SnContext *cx) {
    static const SnDeviceApi api = {.allocate = allocate,
                                    .release = release,
                                    .upload = upload,
                                    .download = download,
                                    .copy = copy,
                                    .clear = clear,
                                    .finish = finish,
                                    .close = close_simulator};
    static const SnAlgorithms algorithms = {.product = product,
                                            .page_products = page_products,
                                            .scan = scan,
                                            .sort = sort,
                                            .pack = pack,
                                            .scatter = scatter,
                                            .convolve = convolve};
    static const SnFourierApi fourier = {.transform = transform, .is_symmetric = is_symmetric};
    static const SnDenseApi dense = {.solve = solve,
                                     .lu = lu,
                                     .cholesky = cholesky,
                                     .qr = qr,
                                     .svd = svd,
                                     .hermitian_eigen = hermitian_eigen};
    static const SnBackend backend = {.name = "cuda",
                                      .compile = compile,
                                      .launch = launch_once,
                                      .sweep = sweep,
                                      .discard = discard};
    Simulator *simulator = SN_NEW(cx, Simulator);
    if (!simulator) {
        return NULL;
    }
    simulator->device = (SnDevice){.cx = cx,
                                   .name = "cuda",
                                   .description = "simulated",
                                   .target = SN_TARGET_CUDA,
                                   .memory_bytes = sn_cpu(cx)->memory_bytes,
                                   .api = &api,
                                   .algorithms = &algorithms,
                                   .fourier = &fourier,
                                   .dense = &dense,
                                   .compiler = &backend};
    const char *bytes = getenv("SIMULATED_GPU_BYTES");
    simulator->free_bytes = bytes ? strtoull(bytes, NULL, 10) : SIZE_MAX;
    simulator->nvrtc.chip = &h100;
    if (sn_nvrtc_load(cx, &simulator->nvrtc) != SN_OK) {
        close_simulator(&simulator->device);
        return NULL;
    }
    return &simulator->device;
}
