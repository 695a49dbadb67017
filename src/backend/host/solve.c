/* Triangular factorisations, and square systems. */
#include "backend/host/lapack.h"
#include "backend/host/structure.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct System {
    SnLapack lapack;
    void *b;
    int sides;
    SnScalar norm;
    bool finite; /* the estimators refuse any other norm */
    SnScalar rcond;
    void *work;
    void *more_work;
    int *pivots;
} System;

static void substitute(System *system, const char *part, const char *form) {
    SnLapack *l = &system->lapack;
    SnScalar one = sn_blas_one(l->type);
    if (system->b) {
        l->blas->trsm[l->type]("L", part, form, "N", &l->rows, &system->sides, &one.as, l->a,
                               &l->rows, system->b, &l->rows, 1, 1, 1, 1);
    }
}

static void solve_triangular(System *system, const char *part) {
    SnLapack *l = &system->lapack;
    if (system->finite) {
        l->blas->trcon[l->type]("1", part, "N", &l->rows, l->a, &l->rows, &system->rcond.as,
                                system->work, system->more_work, &l->info, 1, 1, 1);
    }
    substitute(system, part, "N");
}

/* If the factorisation fails, `a` is as it was. */
static bool try_cholesky(System *system) {
    SnLapack *l = &system->lapack;
    size_t count = (size_t)l->rows * (size_t)l->columns;
    void *factor = sn_scratch(l->cx, count, sn_type_size(l->type));
    if (!factor) {
        l->status = SN_ERROR_MEMORY;
        return true;
    }
    memcpy(factor, l->a, count * sn_type_size(l->type));
    l->blas->potrf[l->type]("L", &l->rows, factor, &l->rows, &l->info, 1);
    if (l->info != 0) {
        return false;
    }
    l->a = factor;
    l->blas->pocon[l->type]("L", &l->rows, l->a, &l->rows, &system->norm.as, &system->rcond.as,
                            system->work, system->more_work, &l->info, 1);
    substitute(system, "L", "N");
    substitute(system, "L", "C");
    return true;
}

static void solve_by_lu(System *system) {
    SnLapack *l = &system->lapack;
    l->blas->getrf[l->type](&l->rows, &l->rows, l->a, &l->rows, system->pivots, &l->info);
    if (l->info == 0 && system->finite) {
        l->blas->gecon[l->type]("1", &l->rows, l->a, &l->rows, &system->norm.as, &system->rcond.as,
                                system->work, system->more_work, &l->info, 1);
    }
    if (system->b) {
        l->blas->getrs[l->type]("N", &l->rows, &system->sides, l->a, &l->rows, system->pivots,
                                system->b, &l->rows, &l->info, 1);
    }
}

static void solve_by_structure(System *system, SnMatrix a) {
    if (sn_matrix_is_triangular(a, true)) {
        solve_triangular(system, "U");
    } else if (sn_matrix_is_triangular(a, false)) {
        solve_triangular(system, "L");
    } else if (!system->finite || !sn_matrix_may_be_positive_definite(a) || !try_cholesky(system)) {
        solve_by_lu(system);
    }
}

SnStatus sn_host_solve(SnDevice *device, SnMatrix a, SnMatrix b, double *rcond) {
    SnType real = sn_type_real(a.type);
    System system = {.b = b.elements, .sides = (int)b.columns, .rcond.type = real};
    SN_TRY(sn_lapack_begin(&system.lapack, device, a, b.columns));
    double norm = sn_matrix_one_norm(a);
    system.norm = real == SN_F32 ? (SnScalar){real, .as.f32 = (float)norm} : sn_scalar_f64(norm);
    system.finite = isfinite(sn_scalar_to_f64(system.norm));
    double *memory = sn_lapack_scratch(&system.lapack, 7 * (size_t)a.rows, sizeof(double));
    if (memory) {
        system.work = memory;
        system.more_work = memory + 4 * a.rows;
        system.pivots = (void *)(memory + 6 * a.rows);
        solve_by_structure(&system, a);
    }
    *rcond = isnan(norm) ? norm : sn_scalar_to_f64(system.rcond);
    return sn_lapack_end(&system.lapack);
}

SnStatus sn_host_lu(SnDevice *device, SnMatrix a, double *order, int *sign) {
    SnLapack l;
    SN_TRY(sn_lapack_begin(&l, device, a, 0));
    int *pivots = sn_lapack_scratch(&l, (size_t)a.rows, sizeof(int));
    if (!pivots) {
        return sn_lapack_end(&l);
    }
    l.blas->getrf[l.type](&l.rows, &l.columns, l.a, &l.rows, pivots, &l.info);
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
