/* Matrix products and triangular systems, by cuBLAS. Its default mode keeps full precision, and on
 * one stream it gives the same bits on every run. */
#include "backend/cuda/algorithms.h"
#include "base/library.h"
#include "base/memory.h"
#include "device/declining.h"

enum {
    NOT_INITIALIZED = 1, /* also for want of memory */
    ALLOCATION_FAILED = 3,
    NOT_SUPPORTED = 15
};

typedef struct Handle Handle;

typedef int Gemm(Handle *handle, int a_form, int b_form, int64_t rows, int64_t columns,
                 int64_t depth, const void *alpha, const void *a, int64_t a_rows, const void *b,
                 int64_t b_rows, const void *beta, void *c, int64_t c_rows);

typedef int PageGemm(Handle *handle, int a_form, int b_form, int64_t rows, int64_t columns,
                     int64_t depth, const void *alpha, const void *a, int64_t a_rows,
                     int64_t a_step, const void *b, int64_t b_rows, int64_t b_step,
                     const void *beta, void *c, int64_t c_rows, int64_t c_step, int64_t pages);

typedef int Trsm(Handle *handle, int side, int upper, int form, int unit_diagonal, int64_t rows,
                 int64_t columns, const void *alpha, const void *a, int64_t a_rows, void *b,
                 int64_t b_rows);

typedef struct SnCublas {
    Handle *handle;
    int (*create)(Handle **handle);
    int (*destroy)(Handle *handle);
    int (*use_stream)(Handle *handle, SnCuStream *stream);
    const char *(*describe)(int result);
    Gemm *gemm[SN_TYPE_COUNT];
    PageGemm *page_gemm[SN_TYPE_COUNT];
    Trsm *trsm[SN_TYPE_COUNT];
} SnCublas;

static const SnSymbol symbols[] = {
    {"cublasCreate_v2", offsetof(SnCublas, create)},
    {"cublasDestroy_v2", offsetof(SnCublas, destroy)},
    {"cublasSetStream_v2", offsetof(SnCublas, use_stream)},
    {"cublasGetStatusString", offsetof(SnCublas, describe)},
    {"cublasDgemm_v2_64", offsetof(SnCublas, gemm[SN_F64])},
    {"cublasSgemm_v2_64", offsetof(SnCublas, gemm[SN_F32])},
    {"cublasZgemm_v2_64", offsetof(SnCublas, gemm[SN_C128])},
    {"cublasCgemm_v2_64", offsetof(SnCublas, gemm[SN_C64])},
    {"cublasDgemmStridedBatched_64", offsetof(SnCublas, page_gemm[SN_F64])},
    {"cublasSgemmStridedBatched_64", offsetof(SnCublas, page_gemm[SN_F32])},
    {"cublasZgemmStridedBatched_64", offsetof(SnCublas, page_gemm[SN_C128])},
    {"cublasCgemmStridedBatched_64", offsetof(SnCublas, page_gemm[SN_C64])},
    {"cublasDtrsm_v2_64", offsetof(SnCublas, trsm[SN_F64])},
    {"cublasStrsm_v2_64", offsetof(SnCublas, trsm[SN_F32])},
    {"cublasZtrsm_v2_64", offsetof(SnCublas, trsm[SN_C128])},
    {"cublasCtrsm_v2_64", offsetof(SnCublas, trsm[SN_C64])},
};

static SnStatus status_of(const SnGpu *gpu, int result) {
    if (result == 0) {
        return SN_OK;
    }
    if (result == ALLOCATION_FAILED) {
        return sn_fail_memory(gpu->device.cx);
    }
    if (result == NOT_INITIALIZED || result == NOT_SUPPORTED) {
        return sn_fail(gpu->device.cx, SN_DECLINED, "cuBLAS gives code %d", result);
    }
    return sn_fail_device(gpu->device.cx, "cuBLAS failed: %s.", gpu->cublas->describe(result));
}

static SnStatus open_cublas(SnGpu *gpu) {
    SnContext *cx = gpu->device.cx;
    SnCublas *cublas = gpu->cublas = SN_NEW(cx, SnCublas);
    SN_TRY(sn_status_of(cx, cublas));
    SnLibrary library = {"cuBLAS", SN_CUDA_TOOLKIT_REMEDY,
                         SN_CUDA_LIBRARY_FILES("libcublas", gpu->chip.toolkit), symbols,
                         SN_COUNT_OF(symbols)};
    SN_TRY(sn_status_of(cx, sn_library_load(cx, &library, cublas)));
    SN_TRY(status_of(gpu, cublas->create(&cublas->handle)));
    return status_of(gpu, cublas->use_stream(cublas->handle, gpu->stream));
}

void sn_gpu_close_cublas(SnGpu *gpu) {
    if (gpu->cublas && gpu->cublas->handle) {
        gpu->cublas->destroy(gpu->cublas->handle);
    }
    free(gpu->cublas);
    gpu->cublas = NULL;
}

static SnStatus need_cublas(SnGpu *gpu) {
    SnStatus status = gpu->cublas ? SN_OK : open_cublas(gpu);
    if (status != SN_OK) {
        sn_gpu_close_cublas(gpu);
    }
    return status;
}

_Alignas(16) static const double zero[2] = {0, 0};

static const void *one_of(SnType type) {
    _Alignas(16) static const float single_one[2] = {1, 0};
    _Alignas(16) static const double double_one[2] = {1, 0};
    return sn_type_real(type) == SN_F32 ? (const void *)single_one : double_one;
}

SnStatus sn_gpu_substitute(SnGpu *gpu, SnMatrix a, bool upper, SnTransposition form, SnMatrix b) {
    SN_TRY(need_cublas(gpu));
    Trsm *trsm = gpu->cublas->trsm[a.type];
    return status_of(gpu, trsm(gpu->cublas->handle, SN_CU_FROM_THE_LEFT, upper,
                               sn_cu_operation(form), false, b.rows, b.columns, one_of(a.type),
                               a.elements, a.rows, b.elements, b.rows));
}

SnStatus sn_gpu_product(SnDevice *device, const SnProduct *product) {
    SnGpu *gpu = sn_gpu_enter(device);
    SN_TRY(need_cublas(gpu));
    const void *one = one_of(product->type);
    int64_t a_rows = product->a_form == SN_AS_STORED ? product->rows : product->depth;
    int64_t b_rows = product->b_form == SN_AS_STORED ? product->depth : product->columns;
    Gemm *gemm = gpu->cublas->gemm[product->type];
    return status_of(gpu, gemm(gpu->cublas->handle, sn_cu_operation(product->a_form),
                               sn_cu_operation(product->b_form), product->rows, product->columns,
                               product->depth, one, product->a, a_rows, product->b, b_rows, zero,
                               product->c, product->rows));
}

SnStatus sn_gpu_page_products(SnDevice *device, const SnPageProducts *products) {
    SnGpu *gpu = sn_gpu_enter(device);
    SN_TRY(need_cublas(gpu));
    const SnProduct *first = &products->first;
    int64_t a_step = products->shares_a ? 0 : first->rows * first->depth;
    int64_t b_step = products->shares_b ? 0 : first->depth * first->columns;
    int as_stored = sn_cu_operation(SN_AS_STORED);
    PageGemm *gemm = gpu->cublas->page_gemm[first->type];
    return status_of(gpu, gemm(gpu->cublas->handle, as_stored, as_stored, first->rows,
                               first->columns, first->depth, one_of(first->type), first->a,
                               first->rows, a_step, first->b, first->depth, b_step, zero, first->c,
                               first->rows, first->rows * first->columns, products->pages));
}
