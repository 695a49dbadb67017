/* Triangular factorisations. */
#include "backend/host/band.h"
#include "backend/host/lapack.h"

#include <math.h>
#include <stdlib.h>

SnStatus sn_host_lu(SnDevice *device, SnMatrix a, double *order, int *sign) {
    SnLapack l;
    SN_TRY(sn_lapack_begin(&l, device, a, 0));
    int *pivots = sn_lapack_scratch(&l, (size_t)a.rows, sizeof(int));
    if (!pivots) {
        return sn_lapack_end(&l);
    }
    SnBand band = a.rows == a.columns ? sn_band_of(a) : (SnBand){a.rows, a.columns};
    if (sn_band_is_narrow(a, band)) {
        sn_band_eliminate(a, band, pivots);
    } else {
        l.blas->getrf[l.type](&l.rows, &l.columns, l.a, &l.rows, pivots, &l.info);
    }
    for (int i = 0; i < SN_MIN(l.rows, l.columns); i++) {
        *sign *= sn_order_exchange(order, i, pivots[i] - 1);
    }
    return sn_lapack_end(&l);
}

SnStatus sn_host_cholesky(SnDevice *device, SnMatrix a, int *failed_at) {
    SnLapack l;
    SN_TRY(sn_lapack_begin(&l, device, a, 0));
    l.blas->potrf[l.type]("U", &l.rows, l.a, &l.rows, failed_at, 1);
    /* OpenBLAS lets a NaN pivot pass. */
    for (int i = 0; i < l.rows && *failed_at == 0; i++) {
        *failed_at = isnan(creal(sn_matrix_element(a, i, i))) ? i + 1 : 0;
    }
    return sn_lapack_end(&l);
}

SnStatus sn_host_ldl(SnDevice *device, SnMatrix a, double *order, void *below) {
    SnLapack l;
    SN_TRY(sn_lapack_begin(&l, device, a, 0));
    int *pivots = sn_lapack_scratch(&l, (size_t)a.rows, sizeof(int));
    int zero_pivot = 0;
    while (sn_lapack_pass(&l)) {
        l.blas->sytrf[l.type]("L", &l.rows, l.a, &l.rows, pivots, l.work, &l.work_size, &zero_pivot,
                              1);
    }
    if (l.status != SN_OK) {
        return sn_lapack_end(&l);
    }
    l.blas->syconv[l.type]("L", "C", &l.rows, l.a, &l.rows, pivots, below, &l.info, 1, 1);
    for (int i = 0; i < l.rows; i++) {
        /* A block of order 2 has two negative pivots, and exchanges its second row. */
        i += pivots[i] < 0;
        sn_order_exchange(order, i, abs(pivots[i]) - 1);
    }
    return sn_lapack_end(&l);
}
