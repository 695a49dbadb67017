/* The algorithms of device/algorithms.h on the GPU. All but products run programs from `kernels`,
 * each compiled when it is first needed. */
#ifndef SN_BACKEND_CUDA_ALGORITHMS_H
#define SN_BACKEND_CUDA_ALGORITHMS_H

#include "backend/cuda/gpu.h"
#include "backend/cuda/kernels/jobs.cuh"
#include "device/pool.h"

SnStatus sn_gpu_product(SnDevice *device, const SnProduct *product);
SnStatus sn_gpu_page_products(SnDevice *device, const SnPageProducts *products);
SnStatus sn_gpu_scan(SnDevice *device, const SnScan *scan);
SnStatus sn_gpu_sort(SnDevice *device, const SnSort *sort);
SnStatus sn_gpu_pack(SnDevice *device, const SnPack *pack);
SnStatus sn_gpu_scatter(SnDevice *device, const SnScatter *scatter);
SnStatus sn_gpu_convolve(SnDevice *device, const SnConvolution *convolution);

enum {
    SN_CU_FROM_THE_LEFT = 0
};

/* The code of cuBLAS and cuSOLVER for a transposition. */
static inline int sn_cu_operation(SnTransposition form) {
    static const int operations[] = {
        [SN_AS_STORED] = 0, [SN_TRANSPOSED] = 1, [SN_CONJUGATE_TRANSPOSED] = 2};
    return operations[form];
}

/* b = a \ b, for one triangle of `a` after its transposition. */
SnStatus sn_gpu_substitute(SnGpu *gpu, SnMatrix a, bool upper, SnTransposition form, SnMatrix b);

/* Sorts unsigned keys that are all below 2 to the power `bits`, in fewer passes. */
SnStatus sn_gpu_sort_low_bits(SnGpu *gpu, const SnSort *sort, int bits);

/* Replaces lines of counts by their running totals. */
SnStatus sn_gpu_accumulate(SnGpu *gpu, double *counts, int64_t length, int64_t lines);

/* A file of `kernels`, and the values of the macros that it is written over. Has no padding. */
typedef struct SnGpuProgram {
    char file[24];
    SnType type; /* ELEMENT */
    SnOp op;     /* OPERATION */
    int wide;    /* whether a Position needs 64 bits */
    int lanes;   /* LANES */
} SnGpuProgram;

/* For programs that only move elements: one type stands for all of its size. */
SnType sn_gpu_type_of_size(size_t size);

void sn_gpu_print_program(const SnGpuProgram *program, SnText *source);

/* Runs a function of a program on at least `threads` threads, in blocks of SN_BLOCK_THREADS. */
SnStatus sn_gpu_run(SnGpu *gpu, const SnGpuProgram *program, const char *function, int64_t threads,
                    const void *job);

void sn_gpu_close_programs(SnGpu *gpu);
void sn_gpu_close_cublas(SnGpu *gpu);
void sn_gpu_close_cufft(SnGpu *gpu);
void sn_gpu_close_cusolver(SnGpu *gpu);

#endif
