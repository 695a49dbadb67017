/* The factorisations of device/dense.h that cuSOLVER has. */
#include "backend/cuda/cusolver.h"
#include "device/declining.h"

#include <math.h>

enum {
    UPPER = 1,
    SVD_WORK_SQUARES = 6 /* of the order, in the work space for singular vectors */
};

/* cuSOLVER counts some things in 32 bits, and does not always notice an overflow. */
static SnStatus check_count(SnDevice *device, int64_t count) {
    return count <= INT32_MAX
               ? SN_OK
               : sn_fail(device->cx, SN_DECLINED, "the matrix is too large for cuSOLVER");
}

static SnStatus lu(SnDevice *device, SnMatrix a, double *order, int *sign) {
    SnSolver s;
    SN_TRY(sn_solver_begin(&s, device, a.type));
    int64_t count = SN_MIN(a.rows, a.columns);
    const int64_t *pivots = sn_solver_fetch(&s, sn_solver_factor(&s, a), count, sizeof *pivots);
    for (int64_t i = 0; pivots && i < count; i++) {
        *sign *= sn_order_exchange(order, i, pivots[i] - 1);
    }
    return sn_solver_end(&s);
}

static SnStatus cholesky(SnDevice *device, SnMatrix a, int *failed_at) {
    SnSolver s;
    SN_TRY(sn_solver_begin(&s, device, a.type));
    if (SN_SOLVER_RUN(&s, potrf, UPPER, a.rows, SN_SOLVER_PASS(a))) {
        *failed_at = sn_solver_info(&s);
    }
    /* cuSOLVER lets a NaN pivot pass. */
    const SnColumnSums *sums = sn_solver_sum_columns(&s, a);
    for (int i = 0; sums && i < a.rows && *failed_at == 0; i++) {
        *failed_at = isnan(sums[i].diagonal) ? i + 1 : 0;
    }
    return sn_solver_end(&s);
}

static void apply_reflectors(SnSolver *s, SnMatrix a, const void *tau, SnMatrix b) {
    const SnCusolver *library = s->library;
    int form =
        sn_cu_operation(sn_type_is_complex(a.type) ? SN_CONJUGATE_TRANSPOSED : SN_TRANSPOSED);
    int rows = (int)a.rows;
    int sides = (int)b.columns;
    int count = (int)SN_MIN(a.rows, a.columns);
    int size = 0;
    sn_solver_check(s, library->ormqr_size[a.type](library->handle, SN_CU_FROM_THE_LEFT, form, rows,
                                                   sides, count, a.elements, rows, tau, b.elements,
                                                   rows, &size));
    void *work = sn_solver_scratch(s, size + 1, sn_type_size(a.type));
    if (work) {
        sn_solver_check(s, library->ormqr[a.type](library->handle, SN_CU_FROM_THE_LEFT, form, rows,
                                                  sides, count, a.elements, rows, tau, b.elements,
                                                  rows, work, size, s->info));
    }
}

static void expand_reflectors(SnSolver *s, SnMatrix a, const void *tau, SnMatrix q) {
    const SnCusolver *library = s->library;
    SnDevice *device = &s->gpu->device;
    int rows = (int)a.rows;
    int kept = (int)q.columns;
    int count = (int)SN_MIN(a.rows, a.columns);
    int size = 0;
    size_t column_bytes = (size_t)rows * sn_type_size(a.type);
    sn_solver_note(s, device->api->clear(device, q.elements, (size_t)kept * column_bytes));
    sn_solver_note(s,
                   device->api->copy(device, q.elements, a.elements, (size_t)count * column_bytes));
    sn_solver_check(s, library->orgqr_size[a.type](library->handle, rows, kept, count, q.elements,
                                                   rows, tau, &size));
    void *work = sn_solver_scratch(s, size + 1, sn_type_size(a.type));
    if (work) {
        sn_solver_check(s, library->orgqr[a.type](library->handle, rows, kept, count, q.elements,
                                                  rows, tau, work, size, s->info));
    }
}

static SnStatus qr(SnDevice *device, const SnQr *job) {
    SnMatrix a = job->a;
    int64_t others = SN_MAX(job->b.columns, job->q.columns);
    SN_TRY(check_count(device, others > 0 ? a.rows * SN_MAX(a.columns, others) : 0));
    SnSolver s;
    SN_TRY(sn_solver_begin(&s, device, a.type));
    void *tau = sn_solver_scratch(&s, SN_MIN(a.rows, a.columns), sn_type_size(a.type));
    bool factored = SN_SOLVER_RUN(&s, geqrf, a.rows, a.columns, SN_SOLVER_PASS(a), s.type, tau);
    if (factored && job->b.elements) {
        apply_reflectors(&s, a, tau, job->b);
    }
    if (factored && job->q.elements) {
        expand_reflectors(&s, a, tau, job->q);
    }
    return sn_solver_end(&s);
}

static void check_convergence(SnSolver *s) {
    int info = sn_solver_info(s);
    if (info != 0) {
        s->status = sn_fail(s->gpu->device.cx, "MATLAB:NoConvergence",
                            "The factorisation did not converge (cuSOLVER code %d).", info);
    }
}

static SnStatus svd(SnDevice *device, const SnSvd *job) {
    SnMatrix a = job->a;
    SnMatrix u = {a.type, a.rows, job->u.columns, job->u.elements};
    SnMatrix vt = {a.type, a.columns, a.columns, job->vt.elements};
    int extent = u.columns > a.columns ? 'A' : 'S';
    signed char vectors = (signed char)(u.elements ? extent : 'N');
    SN_TRY(check_count(device, u.elements ? SVD_WORK_SQUARES * a.columns * a.columns : 0));
    SnSolver s;
    SN_TRY(sn_solver_begin(&s, device, a.type));
    if (SN_SOLVER_RUN(&s, gesvd, vectors, vectors, a.rows, a.columns, SN_SOLVER_PASS(a),
                      sn_solver_type(sn_type_real(a.type)), job->values, SN_SOLVER_PASS(u),
                      SN_SOLVER_PASS(vt))) {
        check_convergence(&s);
    }
    return sn_solver_end(&s);
}

static SnStatus hermitian_eigen(SnDevice *device, SnMatrix a, void *values, bool vectors) {
    SnSolver s;
    SN_TRY(sn_solver_begin(&s, device, a.type));
    if (SN_SOLVER_RUN(&s, syevd, vectors, UPPER, a.rows, SN_SOLVER_PASS(a),
                      sn_solver_type(sn_type_real(a.type)), values)) {
        check_convergence(&s);
    }
    return sn_solver_end(&s);
}

const SnDenseApi sn_cuda_dense = {
    .solve = sn_gpu_solve,
    .lu = lu,
    .cholesky = cholesky,
    .qr = qr,
    .svd = svd,
    .hermitian_eigen = hermitian_eigen,
};
