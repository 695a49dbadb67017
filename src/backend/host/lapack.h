/* What the CPU's factorisations share. */
#ifndef SN_BACKEND_HOST_LAPACK_H
#define SN_BACKEND_HOST_LAPACK_H

#include "backend/host/openblas.h"
#include "base/scope.h"

/* One factorisation of `a`, from sn_lapack_begin to sn_lapack_end. */
typedef struct SnLapack {
    SnContext *cx;
    const SnOpenBlas *blas;
    SnScope scope;
    bool threaded;
    SnType type;
    int rows;
    int columns;
    int64_t most_extent; /* of any matrix in the call */
    void *a;
    int info;
    SnStatus status;
    /* For sn_lapack_pass. */
    int passes;
    void *work;
    int work_size;
    SnScalar wanted_work;
} SnLapack;

/* `others` is the most columns of any other matrix in the call. On failure there is no end. */
SnStatus sn_lapack_begin(SnLapack *lapack, SnDevice *device, SnMatrix a, int64_t others);

/* Frees the scratch memory, and gives the status. */
SnStatus sn_lapack_end(SnLapack *lapack);

/* Notes a failure if a routine would need so many numbers of work space. It cannot be asked, since
 * its own count of them overflows. */
void sn_lapack_check_work(SnLapack *lapack, double count);

/* Zeroed. A failure is noted in `status`. */
void *sn_lapack_scratch(SnLapack *lapack, size_t count, size_t size);

/* `while (sn_lapack_pass(lapack))` runs a routine twice: to ask how much work space it wants, and
 * then with it. It runs nothing after a failure. */
bool sn_lapack_pass(SnLapack *lapack);

SnStatus sn_host_solve(SnDevice *device, SnMatrix a, SnMatrix b, double *rcond);
SnStatus sn_host_lu(SnDevice *device, SnMatrix a, double *order, int *sign);
SnStatus sn_host_cholesky(SnDevice *device, SnMatrix a, int *failed_at);
SnStatus sn_host_qr(SnDevice *device, const SnQr *qr);
SnStatus sn_host_svd(SnDevice *device, const SnSvd *svd);
SnStatus sn_host_hermitian_eigen(SnDevice *device, SnMatrix a, void *values, bool vectors);
SnStatus sn_host_eigen(SnDevice *device, const SnEigen *eigen);
SnStatus sn_host_ldl(SnDevice *device, SnMatrix a, double *order, void *below);
SnStatus sn_host_schur(SnDevice *device, SnMatrix a, SnMatrix u);
SnStatus sn_host_pair_schur(SnDevice *device, SnMatrix a, SnMatrix b, SnMatrix q, SnMatrix z);
SnStatus sn_host_hessenberg(SnDevice *device, SnMatrix a, SnMatrix u);
SnStatus sn_host_balance(SnDevice *device, SnMatrix a, SnMatrix t, bool permutes);
SnStatus sn_host_sylvester(SnDevice *device, SnMatrix a, SnMatrix b, SnMatrix c, double *scale);

#endif
