#include "backend/host/lapack.h"

#include "backend/host/algorithms.h"
#include "base/threads.h"

#include <limits.h>
#include <string.h>

enum {
    MOST_BLOCK_ROWS = 128 /* of the small matrices of LAPACK's blocked routines */
};

static const double threaded_work =
    1e8; /* multiplications that repay waking the library's threads */

/* Work space takes several times an extent, and is counted in 32 bits. */
static const int64_t most_elements = INT_MAX / 8;

static SnStatus fail_too_large(SnContext *cx) {
    return sn_fail(cx, "Sinter:lapackLimit", "The matrix is too large for 32-bit LAPACK.");
}

static void return_to_one_thread(SnContext *cx, void *blas) {
    (void)cx;
    ((const SnOpenBlas *)blas)->set_threads(1);
}

static SnStatus lend_blas(SnDevice *device, bool threaded) {
    SnContext *cx = device->cx;
    const SnOpenBlas *blas = sn_openblas_load(device);
    SN_TRY(sn_status_of(cx, blas));
    SN_TRY(sn_openblas_expect_threads(device, threaded ? sn_thread_count(cx) : 1));
    if (!threaded) {
        return SN_OK;
    }
    blas->set_threads(sn_thread_count(cx));
    return sn_status_of(cx, sn_defer(cx, (void *)blas, return_to_one_thread));
}

const SnDenseApi sn_host_dense = {
    .lend_blas = lend_blas,
    .solve = sn_host_solve,
    .lu = sn_host_lu,
    .cholesky = sn_host_cholesky,
    .qr = sn_host_qr,
    .svd = sn_host_svd,
    .hermitian_eigen = sn_host_hermitian_eigen,
    .eigen = sn_host_eigen,
    .ldl = sn_host_ldl,
    .schur = sn_host_schur,
    .pair_schur = sn_host_pair_schur,
    .hessenberg = sn_host_hessenberg,
    .balance = sn_host_balance,
    .sylvester = sn_host_sylvester,
};

SnStatus sn_lapack_begin(SnLapack *lapack, SnDevice *device, SnMatrix a, int64_t others) {
    SnContext *cx = device->cx;
    int64_t most_extent = SN_MAX(SN_MAX(a.rows, a.columns), others);
    if (most_extent > most_elements) {
        return fail_too_large(cx);
    }
    const SnOpenBlas *blas = sn_openblas_load(device);
    SN_TRY(sn_status_of(cx, blas));
    double work = (double)(a.rows * a.columns) * (double)(SN_MIN(a.rows, a.columns) + others);
    SN_TRY(sn_openblas_expect_threads(device, work > threaded_work ? sn_thread_count(cx) : 1));
    *lapack = (SnLapack){.cx = cx,
                         .blas = blas,
                         .scope = sn_scope_open(cx),
                         .threaded = work > threaded_work,
                         .type = a.type,
                         .rows = (int)a.rows,
                         .columns = (int)a.columns,
                         .most_extent = most_extent,
                         .a = a.elements};
    if (lapack->threaded) {
        blas->set_threads(sn_thread_count(cx));
    }
    return SN_OK;
}

SnStatus sn_lapack_end(SnLapack *lapack) {
    if (lapack->threaded) {
        lapack->blas->set_threads(1);
    }
    sn_scope_close(lapack->cx, lapack->scope);
    return lapack->status;
}

void sn_lapack_check_work(SnLapack *lapack, double count) {
    if (count > INT_MAX) {
        lapack->status = fail_too_large(lapack->cx);
    }
}

void *sn_lapack_scratch(SnLapack *lapack, size_t count, size_t size) {
    if (lapack->status != SN_OK) {
        return NULL;
    }
    /* Work space holds matrices too. */
    int64_t slack = sn_matrix_slack(lapack->type, lapack->most_extent + MOST_BLOCK_ROWS);
    void *memory = sn_scratch(lapack->cx, count + (size_t)slack, size);
    if (!memory) {
        lapack->status = SN_ERROR_MEMORY;
        return NULL;
    }
    return memset(memory, 0, count * size);
}

static void provide_work(SnLapack *lapack) {
    /* A single may have rounded the size down. */
    double wanted = sn_scalar_to_f64(lapack->wanted_work) * (1 + 1e-6) + 1;
    if (wanted < 1 || wanted > INT_MAX) {
        lapack->status = fail_too_large(lapack->cx);
        return;
    }
    lapack->work_size = (int)wanted;
    lapack->work = sn_lapack_scratch(lapack, (size_t)wanted, sn_type_size(lapack->type));
}

bool sn_lapack_pass(SnLapack *lapack) {
    int pass = lapack->passes;
    lapack->passes = (pass + 1) % 3;
    if (pass == 0) {
        lapack->wanted_work = (SnScalar){.type = lapack->type};
        lapack->work = &lapack->wanted_work.as;
        lapack->work_size = -1;
    } else if (lapack->info < 0) { /* it refuses the size that it gave, which had overflowed */
        lapack->status = fail_too_large(lapack->cx);
    } else if (lapack->info > 0) {
        lapack->status =
            sn_fail(lapack->cx, "MATLAB:NoConvergence",
                    "The factorisation did not converge (LAPACK code %d).", lapack->info);
    } else if (pass == 1) {
        provide_work(lapack);
    }
    return pass < 2 && lapack->status == SN_OK;
}
