/* Fourier transforms, by cuFFT. Plans are kept, and take their work space from the pool. */
#include "backend/cuda/algorithms.h"
#include "base/library.h"
#include "base/memory.h"
#include "base/scope.h"
#include "device/declining.h"

enum {
    ALLOCATION_FAILED = 2,
    INTERNAL_ERROR = 5, /* also for want of memory */
    INVALID_SIZE = 8,
    NOT_SUPPORTED = 16,
    MOST_PLANS = 32
};

typedef struct SnCufft {
    SnMap plans;
    int (*create)(int *handle);
    int (*destroy)(int handle);
    int (*allocate_itself)(int handle, int allocates);
    int (*use_stream)(int handle, SnCuStream *stream);
    int (*use_work)(int handle, void *work);
    int (*make)(int handle, int rank, int64_t *extents, int64_t *from_extents, int64_t from_step,
                int64_t from_distance, int64_t *to_extents, int64_t to_step, int64_t to_distance,
                int type, int64_t batch, size_t *work_bytes);
    int (*execute)(int handle, const void *from, void *to, int sign);
} SnCufft;

typedef struct Plan {
    int handle;
    size_t work_bytes;
} Plan;

static const SnSymbol symbols[] = {
    {"cufftCreate", offsetof(SnCufft, create)},
    {"cufftDestroy", offsetof(SnCufft, destroy)},
    {"cufftSetAutoAllocation", offsetof(SnCufft, allocate_itself)},
    {"cufftSetStream", offsetof(SnCufft, use_stream)},
    {"cufftSetWorkArea", offsetof(SnCufft, use_work)},
    {"cufftMakePlanMany64", offsetof(SnCufft, make)},
    {"cufftXtExec", offsetof(SnCufft, execute)},
};

static SnStatus status_of(const SnGpu *gpu, int result) {
    if (result == ALLOCATION_FAILED) {
        return sn_fail_memory(gpu->device.cx);
    }
    if (result == INTERNAL_ERROR || result == INVALID_SIZE || result == NOT_SUPPORTED) {
        return sn_fail(gpu->device.cx, SN_DECLINED, "cuFFT gives code %d", result);
    }
    return result ? sn_fail_device(gpu->device.cx, "cuFFT failed with code %d.", result) : SN_OK;
}

static SnStatus open_cufft(SnGpu *gpu) {
    SnCufft cufft = {0};
    SnLibrary library = {"cuFFT", SN_CUDA_TOOLKIT_REMEDY,
                         SN_CUDA_LAGGING_FILES("libcufft", gpu->chip.toolkit), symbols,
                         SN_COUNT_OF(symbols)};
    SN_TRY(sn_status_of(gpu->device.cx, sn_library_load(gpu->device.cx, &library, &cufft)));
    gpu->cufft = sn_duplicate(gpu->device.cx, &cufft, sizeof cufft);
    return sn_status_of(gpu->device.cx, gpu->cufft);
}

void sn_gpu_close_cufft(SnGpu *gpu) {
    SnCufft *cufft = gpu->cufft;
    if (!cufft) {
        return;
    }
    gpu->driver.wait_for_stream(gpu->stream);
    for (size_t i = 0; i < cufft->plans.capacity; i++) {
        Plan *plan = cufft->plans.entries[i].value;
        if (plan) {
            cufft->destroy(plan->handle);
            free(plan);
        }
    }
    sn_map_free(&cufft->plans);
    free(cufft);
    gpu->cufft = NULL;
}

static int64_t extent_of(const SnFourier *fourier, int dim) {
    return dim < fourier->rank ? fourier->extents[dim] : 1;
}

/* cuFFT's code for the kind and the precision. */
static int transform_type(const SnFourier *fourier) {
    static const int single_types[] = {[SN_FOURIER_FORWARD] = 0x29,
                                       [SN_FOURIER_BACKWARD] = 0x29,
                                       [SN_FOURIER_FROM_REAL] = 0x2a,
                                       [SN_FOURIER_TO_REAL] = 0x2c};
    return single_types[fourier->kind] | (sn_type_real(fourier->type) == SN_F64 ? 0x40 : 0);
}

/* Lines with gaps are planned for one of the outer pages. */
static SnStatus prepare(SnGpu *gpu, const SnFourier *fourier, Plan *plan) {
    const SnCufft *cufft = gpu->cufft;
    int64_t slowest_first[SN_GPU_FOURIER_RANK];
    for (int dim = 0; dim < fourier->rank; dim++) {
        slowest_first[dim] = fourier->extents[fourier->rank - 1 - dim];
    }
    int64_t step = fourier->inner;
    int64_t *spread = step > 1 ? slowest_first : NULL;
    SN_TRY(status_of(gpu, cufft->allocate_itself(plan->handle, false)));
    SN_TRY(status_of(gpu, cufft->make(plan->handle, fourier->rank, slowest_first, spread, step, 1,
                                      spread, step, 1, transform_type(fourier),
                                      spread ? step : fourier->outer, &plan->work_bytes)));
    return status_of(gpu, cufft->use_stream(plan->handle, gpu->stream));
}

static Plan *make_plan(SnGpu *gpu, const SnFourier *fourier) {
    Plan *plan = SN_NEW(gpu->device.cx, Plan);
    if (plan && status_of(gpu, gpu->cufft->create(&plan->handle)) == SN_OK) {
        if (prepare(gpu, fourier, plan) == SN_OK) {
            return plan;
        }
        gpu->cufft->destroy(plan->handle);
    }
    free(plan);
    return NULL;
}

static const Plan *find_plan(SnGpu *gpu, const SnFourier *fourier) {
    if (gpu->cufft && gpu->cufft->plans.count > MOST_PLANS) {
        sn_gpu_close_cufft(gpu);
    }
    if (!gpu->cufft && open_cufft(gpu) != SN_OK) {
        return NULL;
    }
    const int64_t key[] = {transform_type(fourier), fourier->inner,        extent_of(fourier, 0),
                           extent_of(fourier, 1),   extent_of(fourier, 2), fourier->outer};
    SnMapEntry *entry = sn_map_entry(gpu->device.cx, &gpu->cufft->plans, key, sizeof key);
    if (entry && !entry->value) {
        entry->value = make_plan(gpu, fourier);
    }
    return entry ? entry->value : NULL;
}

/* What one execution of a plan reads or writes. */
typedef struct Page {
    char *elements;
    size_t bytes;
} Page;

/* cuFFT wants even real numbers aligned as complex ones, so some pages go through `spare`. */
static SnStatus execute(SnGpu *gpu, const SnFourier *fourier, const Plan *plan, Page from,
                        Page to) {
    SnDevice *device = &gpu->device;
    size_t alignment = sn_type_size(sn_type_complex(fourier->type));
    bool moves_source = (uintptr_t)from.elements % alignment != 0;
    bool moves_result = (uintptr_t)to.elements % alignment != 0;
    char *source = moves_source ? sn_pool_scratch(&gpu->device, 1, from.bytes) : from.elements;
    char *result = moves_result ? sn_pool_scratch(&gpu->device, 1, to.bytes) : to.elements;
    SN_TRY(sn_status_of(device->cx, source ? result : NULL));
    if (moves_source) {
        SN_TRY(device->api->copy(device, source, from.elements, from.bytes));
    }
    bool forward = fourier->kind == SN_FOURIER_FORWARD || fourier->kind == SN_FOURIER_FROM_REAL;
    SN_TRY(status_of(gpu, gpu->cufft->execute(plan->handle, source, result, forward ? -1 : 1)));
    return moves_result ? device->api->copy(device, to.elements, result, to.bytes) : SN_OK;
}

static SnStatus execute_pages(SnGpu *gpu, const SnFourier *fourier, Page from, Page to) {
    SnContext *cx = gpu->device.cx;
    const Plan *plan = find_plan(gpu, fourier);
    void *work = plan ? sn_pool_scratch(&gpu->device, 1, SN_MAX(plan->work_bytes, 1)) : NULL;
    SN_TRY(sn_status_of(cx, work));
    SN_TRY(status_of(gpu, gpu->cufft->use_work(plan->handle, work)));
    size_t pages = fourier->inner > 1 ? (size_t)fourier->outer : 1;
    from.bytes /= pages;
    to.bytes /= pages;
    for (size_t page = 0; page < pages; page++) {
        SnScope scope = sn_scope_open(cx);
        SN_TRY(sn_scope_leave(cx, scope, execute(gpu, fourier, plan, from, to)));
        from.elements += from.bytes;
        to.elements += to.bytes;
    }
    return SN_OK;
}

static int64_t half_count(const SnFourier *fourier) {
    return sn_fourier_count(fourier) / fourier->extents[0] * sn_fourier_half(fourier->extents[0]);
}

static SnStatus run(SnGpu *gpu, const SnFourier *fourier, const char *function, SnSpectrumJob job) {
    bool reads_reals = !sn_type_is_complex(fourier->type) && job.source == fourier->source;
    SnGpuProgram program = {.file = "spectrum.cu",
                            .type = sn_type_real(fourier->type),
                            .wide = sn_fourier_count(fourier) > INT32_MAX,
                            .lanes = reads_reals ? 1 : 2};
    job.inner = fourier->inner;
    for (int dim = 0; dim < SN_GPU_FOURIER_RANK; dim++) {
        job.extents[dim] = extent_of(fourier, dim);
    }
    return sn_gpu_run(gpu, &program, function, job.count, &job);
}

static SnStatus transform_in_scope(SnGpu *gpu, const SnFourier *fourier) {
    int64_t count = sn_fourier_count(fourier);
    size_t size = sn_type_size(sn_type_complex(fourier->type));
    Page source = {(char *)fourier->source, (size_t)count * sn_type_size(fourier->type)};
    if (fourier->kind == SN_FOURIER_FORWARD || fourier->kind == SN_FOURIER_BACKWARD) {
        return execute_pages(gpu, fourier, source, (Page){fourier->result, source.bytes});
    }
    int64_t kept = half_count(fourier);
    Page half = {sn_pool_scratch(&gpu->device, kept, size), (size_t)kept * size};
    SN_TRY(sn_status_of(gpu->device.cx, half.elements));
    if (fourier->kind == SN_FOURIER_FROM_REAL) {
        SN_TRY(execute_pages(gpu, fourier, source, half));
        return run(gpu, fourier, "complete_spectrum",
                   (SnSpectrumJob){half.elements, fourier->result, .count = count});
    }
    SN_TRY(run(gpu, fourier, "halve_spectrum",
               (SnSpectrumJob){fourier->source, half.elements, .count = kept}));
    return execute_pages(gpu, fourier, half, (Page){fourier->result, source.bytes / 2});
}

static SnStatus transform(SnDevice *device, const SnFourier *fourier) {
    SnScope scope = sn_scope_open(device->cx);
    return sn_scope_leave(device->cx, scope, transform_in_scope(sn_gpu_enter(device), fourier));
}

static SnStatus find_asymmetry(SnGpu *gpu, const SnFourier *fourier, bool *found) {
    SnDevice *device = &gpu->device;
    void *flag = sn_pool_scratch(&gpu->device, 1, sizeof *found);
    SN_TRY(sn_status_of(device->cx, flag));
    SN_TRY(device->api->clear(device, flag, sizeof *found));
    SN_TRY(run(gpu, fourier, "find_asymmetry",
               (SnSpectrumJob){fourier->source, flag, .count = half_count(fourier)}));
    return sn_gpu_download(device, found, flag, sizeof *found);
}

static SnStatus is_symmetric(SnDevice *device, const SnFourier *fourier, bool *symmetric) {
    SnScope scope = sn_scope_open(device->cx);
    bool found = false;
    SnStatus status = find_asymmetry(sn_gpu_enter(device), fourier, &found);
    *symmetric = !found;
    return sn_scope_leave(device->cx, scope, status);
}

const SnFourierApi sn_cuda_fourier = {.transform = transform, .is_symmetric = is_symmetric};
