/* Square systems. */
#include "backend/host/band.h"
#include "backend/host/kept_factors.h"
#include "backend/host/lapack.h"

#include <float.h>
#include <math.h>
#include <string.h>

enum {
    TINY_ORDER = 12, /* up to here, calling LAPACK takes longer than the work */
    PLAIN_SIDES = 2  /* and so does its packing of a triangle, for so few columns */
};

typedef struct System {
    SnDevice *device;
    SnMatrix a;
    SnMatrix b;
    SnFactors factors;
    SnLapack lapack; /* begun when it is first needed */
} System;

static bool is_tiny(SnMatrix a) {
    return a.type == SN_F64 && a.rows <= TINY_ORDER;
}

static SnStatus need_lapack(System *system) {
    return system->lapack.blas
               ? SN_OK
               : sn_lapack_begin(&system->lapack, system->device, system->a, system->b.columns);
}

/* Factorising. */

static SnStatus copy_matrix(const System *system) {
    return system->device->api->copy(
        system->device, system->factors.matrix.elements, system->a.elements,
        (size_t)(system->a.rows * system->a.columns) * sn_type_size(system->a.type));
}

static SnStatus factorise_by_lapack(System *system) {
    SnFactors *factors = &system->factors;
    SnLapack *l = &system->lapack;
    SN_TRY(need_lapack(system));
    if (isfinite(factors->norm) && sn_matrix_may_be_positive_definite(system->a)) {
        l->blas->potrf[l->type]("L", &l->rows, factors->matrix.elements, &l->rows, &l->info, 1);
        if (l->info == 0) {
            factors->form = SN_FACTORS_CHOLESKY;
            return SN_OK;
        }
        SN_TRY(copy_matrix(system));
    }
    l->blas->getrf[l->type](&l->rows, &l->rows, factors->matrix.elements, &l->rows, factors->pivots,
                            &l->info);
    return SN_OK;
}

static SnStatus factorise(System *system) {
    SnContext *cx = system->device->cx;
    SnMatrix a = system->a;
    SnBand band = sn_band_of(a);
    SnFactors *factors = &system->factors;
    *factors = (SnFactors){SN_FACTORS_LU, a, sn_scratch(cx, (size_t)a.rows, sizeof(int)),
                           .norm = sn_matrix_one_norm(a, band)};
    SN_TRY(sn_status_of(cx, factors->pivots));
    if (band.below == 0 || band.above == 0) {
        factors->form = band.below == 0 ? SN_FACTORS_UPPER : SN_FACTORS_LOWER;
        return SN_OK;
    }
    int64_t room = a.rows * a.rows + sn_matrix_slack(a.type, a.rows);
    factors->matrix.elements = sn_scratch(cx, (size_t)room, sn_type_size(a.type));
    SN_TRY(sn_status_of(cx, factors->matrix.elements));
    SN_TRY(copy_matrix(system));
    if (!is_tiny(a) && !(sn_band_is_narrow(a, band) && isfinite(factors->norm))) {
        return factorise_by_lapack(system);
    }
    sn_band_eliminate(factors->matrix, band, factors->pivots);
    return SN_OK;
}

/* Substituting. */

static void substitute_plainly(const SnFactors *factors, double *x) {
    for (int64_t i = 0; factors->form == SN_FACTORS_LU && i < factors->matrix.rows; i++) {
        sn_order_exchange(x, i, factors->pivots[i] - 1);
    }
    if (factors->form != SN_FACTORS_UPPER) {
        sn_triangle_substitute(
            factors->matrix,
            factors->form == SN_FACTORS_LU ? SN_TRIANGLE_UNIT_LOWER : SN_TRIANGLE_LOWER, x);
    }
    if (factors->form != SN_FACTORS_LOWER) {
        sn_triangle_substitute(factors->matrix, SN_TRIANGLE_UPPER, x);
    }
}

static void substitute_by_lapack(System *system, const char *part, const char *form) {
    SnLapack *l = &system->lapack;
    const void *a = system->factors.matrix.elements;
    SnScalar one = sn_blas_one(l->type);
    int sides = (int)system->b.columns;
    int step = 1;
    if (sides == 1) {
        l->blas->trsv[l->type](part, form, "N", &l->rows, a, &l->rows, system->b.elements, &step, 1,
                               1, 1);
    } else {
        l->blas->trsm[l->type]("L", part, form, "N", &l->rows, &sides, &one.as, a, &l->rows,
                               system->b.elements, &l->rows, 1, 1, 1, 1);
    }
}

static bool is_identity(SnMatrix a) {
    for (int64_t i = 0; i < a.rows; i++) {
        if (a.rows != a.columns || sn_matrix_element(a, i, i) != 1) {
            return false;
        }
    }
    SnBand band = sn_band_of(a);
    return band.below == 0 && band.above == 0;
}

/* It takes a third of the work of substituting in each column. */
static void invert_from_cholesky(System *system) {
    SnLapack *l = &system->lapack;
    SnMatrix x = system->b;
    memcpy(x.elements, system->factors.matrix.elements,
           (size_t)(x.rows * x.rows) * sn_type_size(x.type));
    l->blas->potri[l->type]("L", &l->rows, x.elements, &l->rows, &l->info, 1);
    int parts = sn_type_is_complex(x.type) ? 2 : 1;
    for (int64_t j = 0; j < x.rows; j++) {
        for (int64_t i = 0; i < j; i++) {
            for (int part = 0; part < parts; part++) {
                double lower = sn_part_at(x.type, x.elements, parts * (j + i * x.rows) + part);
                sn_part_set(x.type, x.elements, parts * (i + j * x.rows) + part,
                            part == 0 ? lower : -lower);
            }
        }
    }
}

static SnStatus substitute(System *system) {
    const SnFactors *factors = &system->factors;
    SnMatrix b = system->b;
    if (b.type == SN_F64 && factors->form != SN_FACTORS_CHOLESKY &&
        (b.columns <= PLAIN_SIDES || (is_tiny(system->a) && b.columns <= TINY_ORDER))) {
        for (int64_t j = 0; j < b.columns; j++) {
            substitute_plainly(factors, (double *)b.elements + j * b.rows);
        }
        return SN_OK;
    }
    SnLapack *l = &system->lapack;
    int sides = (int)b.columns;
    SN_TRY(need_lapack(system));
    if (factors->form == SN_FACTORS_LU) {
        l->blas->getrs[l->type]("N", &l->rows, &sides, factors->matrix.elements, &l->rows,
                                factors->pivots, b.elements, &l->rows, &l->info, 1);
        return SN_OK;
    }
    if (factors->form == SN_FACTORS_CHOLESKY && is_identity(b)) {
        invert_from_cholesky(system);
        return SN_OK;
    }
    substitute_by_lapack(system, factors->form == SN_FACTORS_UPPER ? "U" : "L", "N");
    if (factors->form == SN_FACTORS_CHOLESKY) {
        substitute_by_lapack(system, "L", "C");
    }
    return SN_OK;
}

/* The condition number. */

/* A value above eps that rcond surely reaches, or 0. It takes one pass over the factors, where an
 * estimate takes about five. */
static double bound_rcond(const SnFactors *factors, double *sums) {
    SnMatrix matrix = factors->matrix;
    double least = 4 * (sn_type_real(matrix.type) == SN_F32 ? FLT_EPSILON : DBL_EPSILON);
    double limit = fmin(1 / (least * factors->norm), DBL_MAX);
    for (int64_t i = 0; i < matrix.rows; i++) {
        sums[i] = 1;
    }
    SnTriangle first = factors->form == SN_FACTORS_LOWER ? SN_TRIANGLE_LOWER : SN_TRIANGLE_UPPER;
    bool is_bounded = factors->form != SN_FACTORS_CHOLESKY &&
                      sn_triangle_bound(matrix, first, limit, sums) &&
                      (factors->form != SN_FACTORS_LU ||
                       sn_triangle_bound(matrix, SN_TRIANGLE_UNIT_LOWER, limit, sums));
    return is_bounded ? least : 0;
}

/* The same, but only all but surely, where that bound would be far too low. It takes one solution:
 * a nearly singular matrix magnifies any irregular right side hugely, unless the side happens to be
 * orthogonal to one vector in its first ten digits. */
static SnStatus probe_rcond(System *system, double *side) {
    static const double clear_rcond = 1e-6;
    SnMatrix b = system->b;
    system->b = (SnMatrix){.type = SN_F64, .rows = b.rows, .columns = 1, .elements = side};
    uint64_t state = 0;
    for (int64_t i = 0; i < b.rows; i++) {
        state = state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
        side[i] = (double)(int64_t)state * 0x1p-63;
    }
    SnBand whole = {b.rows, 0};
    double before = sn_matrix_one_norm(system->b, whole);
    SnStatus status = substitute(system);
    double rcond = before / (sn_matrix_one_norm(system->b, whole) * system->factors.norm);
    system->factors.rcond = rcond > clear_rcond && isfinite(rcond) ? DBL_EPSILON : 0;
    system->b = b;
    return status;
}

static bool has_zero_pivot(SnMatrix factors) {
    for (int64_t i = 0; i < factors.rows; i++) {
        if (sn_matrix_element(factors, i, i) == 0) {
            return true;
        }
    }
    return false;
}

static double estimate_rcond(SnLapack *l, const SnFactors *factors, SnScalar norm, double *work) {
    const void *a = factors->matrix.elements;
    double *more_work = work + 4 * factors->matrix.rows;
    SnScalar rcond = {.type = norm.type};
    if (factors->form == SN_FACTORS_LU) {
        l->blas->gecon[l->type]("1", &l->rows, a, &l->rows, &norm.as, &rcond.as, work, more_work,
                                &l->info, 1);
    } else if (factors->form == SN_FACTORS_CHOLESKY) {
        l->blas->pocon[l->type]("L", &l->rows, a, &l->rows, &norm.as, &rcond.as, work, more_work,
                                &l->info, 1);
    } else {
        l->blas->trcon[l->type]("1", factors->form == SN_FACTORS_UPPER ? "U" : "L", "N", &l->rows,
                                a, &l->rows, &rcond.as, work, more_work, &l->info, 1, 1, 1);
    }
    return sn_scalar_to_f64(rcond);
}

static SnStatus find_rcond(System *system) {
    SnFactors *factors = &system->factors;
    SnScalar norm = sn_type_real(system->a.type) == SN_F32
                        ? (SnScalar){SN_F32, .as.f32 = (float)factors->norm}
                        : sn_scalar_f64(factors->norm);
    /* The estimators refuse such a matrix. */
    if (!isfinite(sn_scalar_to_f64(norm)) || has_zero_pivot(factors->matrix)) {
        factors->rcond = isnan(factors->norm) ? NAN : 0;
        return SN_OK;
    }
    double *work = sn_scratch(system->device->cx, 6 * (size_t)system->a.rows, sizeof *work);
    SN_TRY(sn_status_of(system->device->cx, work));
    if (system->b.elements && system->a.type == SN_F64 && !is_tiny(system->a)) {
        SN_TRY(probe_rcond(system, work));
    }
    if (system->b.elements && factors->rcond == 0) {
        factors->rcond = bound_rcond(factors, work);
    }
    if (factors->rcond == 0) {
        SN_TRY(need_lapack(system));
        factors->rcond = estimate_rcond(&system->lapack, factors, norm, work);
    }
    return SN_OK;
}

static SnStatus solve(System *system) {
    SnKeptFactors *kept = sn_host_kept_factors(system->device);
    bool may_keep = system->b.elements && system->a.rows > TINY_ORDER;
    const SnFactors *known = may_keep ? sn_kept_factors_find(kept, system->a) : NULL;
    if (known) {
        system->factors = *known;
        return substitute(system);
    }
    SN_TRY(factorise(system));
    SN_TRY(find_rcond(system));
    if (may_keep) {
        sn_kept_factors_offer(kept, system->a, &system->factors);
    }
    return system->b.elements ? substitute(system) : SN_OK;
}

SnStatus sn_host_solve(SnDevice *device, SnMatrix a, SnMatrix b, double *rcond) {
    SnScope scope = sn_scope_open(device->cx);
    System system = {device, a, .b = b};
    SnStatus status = solve(&system);
    if (system.lapack.blas) {
        sn_lapack_end(&system.lapack);
    }
    *rcond = system.factors.rcond;
    return sn_scope_leave(device->cx, scope, status);
}
