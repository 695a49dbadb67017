/* QR, singular values, and the eigenvalues of Hermitian matrices. */
#include "backend/host/lapack.h"

#include <limits.h>
#include <string.h>

static void factor_with_pivots(SnLapack *l, void *tau, double *order) {
    int *columns = sn_lapack_scratch(l, (size_t)l->columns, sizeof(int));
    void *reals = sn_lapack_scratch(l, 2 * (size_t)l->columns, sizeof(double));
    while (sn_lapack_pass(l)) {
        if (sn_type_is_complex(l->type)) {
            l->blas->complex_geqp3[l->type](&l->rows, &l->columns, l->a, &l->rows, columns, tau,
                                            l->work, &l->work_size, reals, &l->info);
        } else {
            l->blas->real_geqp3[l->type](&l->rows, &l->columns, l->a, &l->rows, columns, tau,
                                         l->work, &l->work_size, &l->info);
        }
    }
    for (int i = 0; columns && i < l->columns; i++) {
        order[i] = columns[i];
    }
}

SnStatus sn_host_qr(SnDevice *device, const SnQr *qr) {
    SnLapack l;
    SN_TRY(sn_lapack_begin(&l, device, qr->a, SN_MAX(qr->q.columns, qr->b.columns)));
    int reflectors = SN_MIN(l.rows, l.columns);
    void *tau = sn_lapack_scratch(&l, (size_t)reflectors, sn_type_size(l.type));
    if (qr->order) {
        factor_with_pivots(&l, tau, qr->order);
    }
    while (!qr->order && sn_lapack_pass(&l)) {
        l.blas->geqrf[l.type](&l.rows, &l.columns, l.a, &l.rows, tau, l.work, &l.work_size,
                              &l.info);
    }
    int sides = (int)qr->b.columns;
    while (qr->b.elements && sn_lapack_pass(&l)) {
        l.blas->ormqr[l.type]("L", sn_type_is_complex(l.type) ? "C" : "T", &l.rows, &sides,
                              &reflectors, l.a, &l.rows, tau, qr->b.elements, &l.rows, l.work,
                              &l.work_size, &l.info, 1, 1);
    }
    int kept = (int)qr->q.columns;
    while (qr->q.elements && sn_lapack_pass(&l)) {
        memcpy(qr->q.elements, l.a, (size_t)l.rows * (size_t)reflectors * sn_type_size(l.type));
        l.blas->orgqr[l.type](&l.rows, &kept, &reflectors, qr->q.elements, &l.rows, tau, l.work,
                              &l.work_size, &l.info);
    }
    return sn_lapack_end(&l);
}

SnStatus sn_host_svd(SnDevice *device, const SnSvd *svd) {
    SnLapack l;
    SN_TRY(sn_lapack_begin(&l, device, svd->a, svd->u.columns));
    size_t least = (size_t)SN_MIN(l.rows, l.columns);
    bool is_complex = sn_type_is_complex(l.type);
    const char *job = "N";
    size_t real_count = 7 * least;
    if (svd->u.elements) {
        job = svd->u.columns == l.rows && svd->vt.rows == l.columns ? "A" : "S";
        /* A matrix that is twice as long as it is wide is first reduced to a square. */
        size_t most = SN_MIN((size_t)SN_MAX(l.rows, l.columns), 2 * least);
        real_count =
            least * (is_complex ? SN_MAX(5 * least, 2 * (most + least)) + 7 : 4 * least + 7);
        sn_lapack_check_work(&l, (double)real_count);
    }
    int vt_rows = (int)SN_MAX(svd->vt.rows, 1);
    int *integers = sn_lapack_scratch(&l, 8 * least, sizeof(int));
    void *reals = is_complex ? sn_lapack_scratch(&l, real_count, sizeof(double)) : NULL;
    while (sn_lapack_pass(&l)) {
        if (is_complex) {
            l.blas->complex_gesdd[l.type](job, &l.rows, &l.columns, l.a, &l.rows, svd->values,
                                          svd->u.elements, &l.rows, svd->vt.elements, &vt_rows,
                                          l.work, &l.work_size, reals, integers, &l.info, 1);
        } else {
            l.blas->real_gesdd[l.type](job, &l.rows, &l.columns, l.a, &l.rows, svd->values,
                                       svd->u.elements, &l.rows, svd->vt.elements, &vt_rows, l.work,
                                       &l.work_size, integers, &l.info, 1);
        }
    }
    return sn_lapack_end(&l);
}

/* LAPACK makes its panels as wide as the work space allows, and small matrices do best with narrow
 * ones. */
static int tridiagonal_work(int order) {
    int panel = order < 200 ? 8 : 16;
    return order <= 1000 ? 1 + (2 + panel) * order : INT_MAX;
}

SnStatus sn_host_hermitian_eigen(SnDevice *device, SnMatrix a, void *values, bool vectors) {
    SnLapack l;
    SN_TRY(sn_lapack_begin(&l, device, a, 0));
    const char *job = vectors ? "V" : "N";
    const char *part = vectors ? "U" : "L"; /* the lower is quicker, but changes vectors' signs */
    bool is_complex = sn_type_is_complex(l.type);
    int integer_count = 3 + 5 * l.rows;
    int64_t needed = 1 + 6 * a.rows + (vectors ? 2 * a.rows * a.rows : 0);
    sn_lapack_check_work(&l, (double)needed);
    int real_count = (int)SN_MIN(needed, INT_MAX);
    int *integers = sn_lapack_scratch(&l, (size_t)integer_count, sizeof(int));
    void *reals = is_complex ? sn_lapack_scratch(&l, (size_t)real_count, sizeof(double)) : NULL;
    while (sn_lapack_pass(&l)) {
        if (is_complex) {
            l.blas->complex_heevd[l.type](job, part, &l.rows, l.a, &l.rows, values, l.work,
                                          &l.work_size, reals, &real_count, integers,
                                          &integer_count, &l.info, 1, 1);
        } else {
            l.work_size = vectors ? l.work_size : SN_MIN(l.work_size, tridiagonal_work(l.rows));
            l.blas->real_syevd[l.type](job, part, &l.rows, l.a, &l.rows, values, l.work,
                                       &l.work_size, integers, &integer_count, &l.info, 1, 1);
        }
    }
    return sn_lapack_end(&l);
}
