/* Factorisations of dense matrices. No matrix is empty, all those of one call have one floating
 * type unless it says otherwise, and each call overwrites `a`. Orders are on the host: they come as
 * 1, 2, 3 and so on, and are rearranged. The library
 * uses its own threads for large matrices, so the last bits can depend on the thread count. */
#ifndef SN_DEVICE_DENSE_H
#define SN_DEVICE_DENSE_H

#include "device/parts.h"

struct SnDevice;

/* An optional matrix is left out by NULL elements. */
typedef struct SnMatrix {
    SnType type;
    int64_t rows;
    int64_t columns;
    void *elements;
} SnMatrix;

/* OpenBLAS's complex gemv reads one element beyond its vector, and LAPACK gives it rows as vectors.
 * So on the CPU a complex matrix that LAPACK writes is followed by this many spare elements. */
static inline int64_t sn_matrix_slack(SnType type, int64_t rows) {
    return sn_type_is_complex(type) ? rows + 1 : 0;
}

/* a(:, order) = q * r, and `r` is left in the upper triangle of `a`. */
typedef struct SnQr {
    SnMatrix a;
    double *order; /* NULL for no pivoting, and on a GPU */
    SnMatrix q;    /* optional: its leading columns, at least as many as `r` has on its diagonal */
    SnMatrix b;    /* optional: becomes q' * b */
} SnQr;

/* a = u * diag(values) * vt, for finite `a`. The two factors are full, economical or left out.
 * On a GPU, `a` has no more columns than rows. */
typedef struct SnSvd {
    SnMatrix a;
    void *values; /* real, descending */
    SnMatrix u;
    SnMatrix vt;
} SnSvd;

/* a * right = b * right * diag(values), for finite matrices. The values and the optional vectors
 * are complex, even for a real `a`. */
typedef struct SnEigen {
    SnMatrix a;
    SnMatrix b; /* optional, and overwritten */
    bool balances;
    void *values;
    void *right;
    void *left;
} SnEigen;

typedef struct SnDenseApi {
    /* b = a \ b for a square `a`: by substitution, Cholesky or LU, whichever `a` allows. `rcond`
     * estimates the reciprocal of the condition number in the 1-norm. `b` is optional. With it,
     * any value above eps may stand for a greater one. The CPU leaves `a` as it is. */
    SnStatus (*solve)(struct SnDevice *device, SnMatrix a, SnMatrix b, double *rcond);
    /* a(order, :) = l * u, both left in `a`. `sign` is multiplied by that of the permutation. */
    SnStatus (*lu)(struct SnDevice *device, SnMatrix a, double *order, int *sign);
    /* a = r' * r, in the upper triangle. `failed_at` is 0, or the pivot that was not positive. */
    SnStatus (*cholesky)(struct SnDevice *device, SnMatrix a, int *failed_at);
    SnStatus (*qr)(struct SnDevice *device, const SnQr *qr);
    SnStatus (*svd)(struct SnDevice *device, const SnSvd *svd);
    /* Real ascending values. If `vectors` is set they are left in `a`, which must be finite. */
    SnStatus (*hermitian_eigen)(struct SnDevice *device, SnMatrix a, void *values, bool vectors);

    /* Only the CPU has the rest. Their matrices are finite. */
    SnStatus (*eigen)(struct SnDevice *device, const SnEigen *eigen);
    /* a(order, order) = l * d * l', from the lower triangle. `l` is left there with the diagonal of
     * `d`, and its subdiagonal goes to `below`, which is as long as a column. */
    SnStatus (*ldl)(struct SnDevice *device, SnMatrix a, double *order, void *below);
    /* a = u * t * u', and `t` is left on and above the subdiagonal of `a`. `u` is optional. */
    SnStatus (*schur)(struct SnDevice *device, SnMatrix a, SnMatrix u);
    SnStatus (*hessenberg)(struct SnDevice *device, SnMatrix a, SnMatrix u);
    /* a = q * s * z' and b = q * t * z', where `s` is left in `a` and `t` in `b`. */
    SnStatus (*pair_schur)(struct SnDevice *device, SnMatrix a, SnMatrix b, SnMatrix q, SnMatrix z);
    /* a becomes t \ a * t. `t` comes as an identity. */
    SnStatus (*balance)(struct SnDevice *device, SnMatrix a, SnMatrix t, bool permutes);
    /* c becomes the x with a * x + x * b = scale * c, for `a` and `b` in Schur form. */
    SnStatus (*sylvester)(struct SnDevice *device, SnMatrix a, SnMatrix b, SnMatrix c,
                          double *scale);
    /* Sets BLAS up for another library that calls it, until the innermost scope closes. */
    SnStatus (*lend_blas)(struct SnDevice *device, bool threaded);
} SnDenseApi;

/* Exchanges two places of an order, and gives the sign of doing so. */
static inline int sn_order_exchange(double *order, int64_t one, int64_t other) {
    double kept = order[one];
    order[one] = order[other];
    order[other] = kept;
    return one == other ? 1 : -1;
}

#endif
