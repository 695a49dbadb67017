#include "backend/cuda/cusolver.h"

#include "base/library.h"
#include "base/memory.h"
#include "device/declining.h"

enum {
    NOT_INITIALIZED = 1,
    ALLOCATION_FAILED = 2,
    INVALID_VALUE = 3,  /* also for a work space beyond 32 bits, even in the 64-bit interface */
    INTERNAL_ERROR = 7, /* also for want of memory */
    NOT_SUPPORTED = 9
};

// clang-format off
#define ROUTINE(name) \
    {"cusolverDnX" #name "_bufferSize", offsetof(SnCusolver, name##_sizes)}, \
    {"cusolverDnX" #name, offsetof(SnCusolver, name)}
#define TYPED_ROUTINES(prefix, type) \
    {"cusolverDn" prefix "gqr_bufferSize", offsetof(SnCusolver, orgqr_size[type])}, \
    {"cusolverDn" prefix "gqr", offsetof(SnCusolver, orgqr[type])}, \
    {"cusolverDn" prefix "mqr_bufferSize", offsetof(SnCusolver, ormqr_size[type])}, \
    {"cusolverDn" prefix "mqr", offsetof(SnCusolver, ormqr[type])}
// clang-format on

static const SnSymbol symbols[] = {
    {"cusolverDnCreate", offsetof(SnCusolver, create)},
    {"cusolverDnDestroy", offsetof(SnCusolver, destroy)},
    {"cusolverDnSetStream", offsetof(SnCusolver, use_stream)},
    {"cusolverDnXgetrs", offsetof(SnCusolver, getrs)},
    ROUTINE(getrf),
    ROUTINE(potrf),
    ROUTINE(geqrf),
    ROUTINE(syevd),
    ROUTINE(gesvd),
    TYPED_ROUTINES("Dor", SN_F64),
    TYPED_ROUTINES("Sor", SN_F32),
    TYPED_ROUTINES("Zun", SN_C128),
    TYPED_ROUTINES("Cun", SN_C64),
};

static SnStatus status_of(SnContext *cx, int result) {
    if (result == ALLOCATION_FAILED) {
        return sn_fail_memory(cx);
    }
    if (result == NOT_INITIALIZED || result == INVALID_VALUE || result == INTERNAL_ERROR ||
        result == NOT_SUPPORTED) {
        return sn_fail(cx, SN_DECLINED, "cuSOLVER gives code %d", result);
    }
    return result ? sn_fail_device(cx, "cuSOLVER failed with code %d.", result) : SN_OK;
}

static SnStatus open_cusolver(SnGpu *gpu) {
    SnContext *cx = gpu->device.cx;
    SnCusolver *cusolver = gpu->cusolver = SN_NEW(cx, SnCusolver);
    SN_TRY(sn_status_of(cx, cusolver));
    SnLibrary library = {"cuSOLVER", SN_CUDA_TOOLKIT_REMEDY,
                         SN_CUDA_LAGGING_FILES("libcusolver", gpu->chip.toolkit), symbols,
                         SN_COUNT_OF(symbols)};
    SN_TRY(sn_status_of(cx, sn_library_load(cx, &library, cusolver)));
    SN_TRY(status_of(cx, cusolver->create(&cusolver->handle)));
    return status_of(cx, cusolver->use_stream(cusolver->handle, gpu->stream));
}

void sn_gpu_close_cusolver(SnGpu *gpu) {
    if (gpu->cusolver && gpu->cusolver->handle) {
        gpu->cusolver->destroy(gpu->cusolver->handle);
    }
    free(gpu->cusolver);
    gpu->cusolver = NULL;
}

int sn_solver_type(SnType type) {
    static const int codes[] = {[SN_F32] = 0, [SN_F64] = 1, [SN_C64] = 4, [SN_C128] = 5};
    return codes[type];
}

SnStatus sn_solver_begin(SnSolver *solver, SnDevice *device, SnType type) {
    SnGpu *gpu = sn_gpu_enter(device);
    SnStatus status = gpu->cusolver ? SN_OK : open_cusolver(gpu);
    if (status != SN_OK) {
        sn_gpu_close_cusolver(gpu);
        return status;
    }
    *solver =
        (SnSolver){gpu, gpu->cusolver, sn_scope_open(device->cx), .type = sn_solver_type(type)};
    solver->info = sn_solver_scratch(solver, 1, sizeof(int));
    return solver->info ? SN_OK : sn_solver_end(solver);
}

SnStatus sn_solver_end(SnSolver *solver) {
    SnGpu *gpu = solver->gpu;
    /* A routine may still be using its work space on the host. */
    sn_solver_note(solver, SN_GPU_CALL(gpu, wait_for_stream, gpu->stream));
    return sn_scope_leave(gpu->device.cx, solver->scope, solver->status);
}

bool sn_solver_note(SnSolver *solver, SnStatus status) {
    solver->status = solver->status == SN_OK ? status : solver->status;
    return solver->status == SN_OK;
}

bool sn_solver_check(SnSolver *solver, int result) {
    return sn_solver_note(solver, status_of(solver->gpu->device.cx, result));
}

static void *noted(SnSolver *solver, void *memory) {
    return sn_solver_note(solver, sn_status_of(solver->gpu->device.cx, memory)) ? memory : NULL;
}

void *sn_solver_scratch(SnSolver *solver, int64_t count, size_t size) {
    return noted(solver, sn_pool_scratch(&solver->gpu->device, count, SN_MAX(size, 1)));
}

bool sn_solver_provide_work(SnSolver *solver, int result_of_asking) {
    if (sn_solver_check(solver, result_of_asking)) {
        solver->on_device = sn_solver_scratch(solver, 1, solver->device_bytes);
        solver->on_host =
            noted(solver, sn_scratch(solver->gpu->device.cx, solver->host_bytes + 1, 1));
    }
    return solver->status == SN_OK;
}

void *sn_solver_fetch(SnSolver *solver, const void *memory, int64_t count, size_t size) {
    SnDevice *device = &solver->gpu->device;
    void *copy = noted(solver, sn_scratch(device->cx, (size_t)count, size));
    return copy && sn_solver_note(solver,
                                  sn_gpu_download(device, copy, memory, (size_t)count * size))
               ? copy
               : NULL;
}

int sn_solver_info(SnSolver *solver) {
    const int *info = sn_solver_fetch(solver, solver->info, 1, sizeof *info);
    return info ? *info : 0;
}

int64_t *sn_solver_factor(SnSolver *s, SnMatrix a) {
    const SnCusolver *library = s->library;
    int64_t *pivots = sn_solver_scratch(s, SN_MIN(a.rows, a.columns), sizeof *pivots);
    bool done =
        pivots &&
        sn_solver_provide_work(s,
                               library->getrf_sizes(library->handle, NULL, a.rows, a.columns,
                                                    SN_SOLVER_PASS(a), SN_SOLVER_PASS_SIZES(s))) &&
        sn_solver_check(s, library->getrf(library->handle, NULL, a.rows, a.columns,
                                          SN_SOLVER_PASS(a), pivots, SN_SOLVER_PASS_WORK(s)));
    return done ? pivots : NULL;
}

const SnColumnSums *sn_solver_sum_columns(SnSolver *s, SnMatrix a) {
    SnGpuProgram program = {"column_sums.cu", sn_type_real(a.type),
                            .lanes = sn_type_is_complex(a.type) ? 2 : 1};
    SnColumnSumsJob job = {a.elements, a.rows, sn_solver_scratch(s, a.rows, sizeof *job.sums)};
    if (job.sums) {
        sn_solver_note(s, sn_gpu_run(s->gpu, &program, "sum_columns", a.rows * SN_WARP, &job));
    }
    return sn_solver_fetch(s, job.sums, a.rows, sizeof *job.sums);
}
