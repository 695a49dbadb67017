/* LU, Cholesky, QR and square systems without a library. Singles are worked on as doubles. */
#include "backend/host/structure.h"
#include "backend/host/wasi/unaided.h"
#include "base/scope.h"
#include "device/loops.h"

#include <math.h>
#include <string.h>

enum {
    PANEL = 32,
    NORM_TRIALS = 5
};

typedef enum Method {
    BY_SUBSTITUTION,
    BY_CHOLESKY,
    BY_LU,
} Method;

typedef struct Factors {
    SnMatrix a;
    Method method;
    SnTriangle triangle; /* the one that has the diagonal */
    size_t *pivots;
} Factors;

#define Number double
#define NAMED(name) name##_real
#define conjugate(x) (x)
#define size_of fabs
#define times(x, y) ((x) * (y))
#include "backend/host/wasi/factor_loops.h"

/* C's own product calls a function that looks for infinities. */
static inline double complex plain_product(double complex x, double complex y) {
    return __builtin_complex(creal(x) * creal(y) - cimag(x) * cimag(y),
                             creal(x) * cimag(y) + cimag(x) * creal(y));
}

#define Number double complex
#define NAMED(name) name##_complex
#define conjugate conj
#define size_of cabs
#define times plain_product
#include "backend/host/wasi/factor_loops.h"

#define FOR_TYPE_OF(matrix, name, ...) \
    (sn_type_is_complex((matrix).type) ? name##_complex(__VA_ARGS__) : name##_real(__VA_ARGS__))

static void convert(SnMatrix to, SnMatrix from) {
    if (to.elements != from.elements) {
        SnLoop *cast = sn_loop_find(SN_OP_CAST, (SnType[SN_MAX_ARITY]){from.type}, to.type);
        cast(to.elements, from.elements, NULL, NULL, from.rows * from.columns);
    }
}

/* The matrix itself if it has doubles or is left out, or else a copy that the scope owns. */
static SnStatus widen(SnContext *cx, SnMatrix a, SnMatrix *wide) {
    *wide = a;
    if (!a.elements || sn_type_real(a.type) == SN_F64) {
        return SN_OK;
    }
    wide->type = sn_type_is_complex(a.type) ? SN_C128 : SN_F64;
    wide->elements = sn_scratch(cx, (size_t)(a.rows * a.columns), sn_type_size(wide->type));
    SN_TRY(sn_status_of(cx, wide->elements));
    convert(*wide, a);
    return SN_OK;
}

/* Points the matrix at a copy that the scope owns. */
static SnStatus detach(SnContext *cx, SnMatrix *a) {
    size_t count = (size_t)(a->rows * a->columns);
    void *copy = sn_scratch(cx, count, sn_type_size(a->type));
    SN_TRY(sn_status_of(cx, copy));
    a->elements = memcpy(copy, a->elements, count * sn_type_size(a->type));
    return SN_OK;
}

/* If the factorisation fails, `factors` is as it was. */
static SnStatus try_cholesky(SnContext *cx, Factors *factors) {
    SnMatrix r = factors->a;
    SN_TRY(detach(cx, &r));
    if (FOR_TYPE_OF(r, cholesky, r) == 0) {
        *factors = (Factors){.a = r, .method = BY_CHOLESKY};
    }
    return SN_OK;
}

static SnStatus factor_by_lu(SnContext *cx, Factors *factors) {
    factors->method = BY_LU;
    factors->pivots = sn_scratch(cx, (size_t)factors->a.rows, sizeof *factors->pivots);
    SN_TRY(sn_status_of(cx, factors->pivots));
    FOR_TYPE_OF(factors->a, lu, factors->a, factors->pivots);
    return SN_OK;
}

static SnStatus factor_by_structure(SnContext *cx, Factors *factors, SnBand band, bool is_finite) {
    if (band.below == 0) {
        return SN_OK;
    }
    if (band.above == 0) {
        factors->triangle = SN_TRIANGLE_LOWER;
        return SN_OK;
    }
    if (is_finite && sn_matrix_may_be_positive_definite(factors->a)) {
        SN_TRY(try_cholesky(cx, factors));
    }
    if (factors->method == BY_CHOLESKY) {
        return SN_OK;
    }
    SN_TRY(detach(cx, &factors->a));
    return factor_by_lu(cx, factors);
}

static SnStatus solve(SnContext *cx, SnMatrix a, SnMatrix b, double *rcond) {
    Factors factors = {0};
    SnMatrix x;
    SN_TRY(widen(cx, a, &factors.a));
    SN_TRY(widen(cx, b, &x));
    void *trial = sn_scratch(cx, (size_t)a.rows, sizeof(double complex));
    SN_TRY(sn_status_of(cx, trial));
    SnBand band = sn_band_of(a);
    double norm = sn_matrix_one_norm(a, band);
    SN_TRY(factor_by_structure(cx, &factors, band, isfinite(norm)));
    *rcond = isnan(norm) ? norm : 0;
    if (isfinite(norm) && norm > 0) {
        *rcond = 1 / FOR_TYPE_OF(a, inverse_norm, &factors, trial) / norm;
    }
    for (int64_t j = 0; x.elements && j < x.columns; j++) {
        void *side = (char *)x.elements + (size_t)(j * x.rows) * sn_type_size(x.type);
        FOR_TYPE_OF(a, solve, &factors, side, false);
    }
    convert(b, x);
    return SN_OK;
}

static SnStatus lu(SnContext *cx, SnMatrix a, double *order, int *sign) {
    Factors factors = {0};
    SN_TRY(widen(cx, a, &factors.a));
    SN_TRY(factor_by_lu(cx, &factors));
    convert(a, factors.a);
    for (int64_t i = 0; i < SN_MIN(a.rows, a.columns); i++) {
        *sign *= sn_order_exchange(order, i, factors.pivots[i]);
    }
    return SN_OK;
}

static SnStatus cholesky(SnContext *cx, SnMatrix a, int *failed_at) {
    SnMatrix wide;
    SN_TRY(widen(cx, a, &wide));
    *failed_at = FOR_TYPE_OF(a, cholesky, wide);
    convert(a, wide);
    return SN_OK;
}

static SnStatus factor_by_qr(SnContext *cx, const SnQr *given) {
    SnQr wide = *given;
    SN_TRY(widen(cx, given->a, &wide.a));
    SN_TRY(widen(cx, given->q, &wide.q));
    SN_TRY(widen(cx, given->b, &wide.b));
    void *taus = sn_scratch(cx, (size_t)given->a.columns, sizeof(double complex));
    SN_TRY(sn_status_of(cx, taus));
    FOR_TYPE_OF(wide.a, qr, &wide, taus);
    convert(given->a, wide.a);
    convert(given->q, wide.q);
    convert(given->b, wide.b);
    return SN_OK;
}

SnStatus sn_unaided_solve(SnDevice *device, SnMatrix a, SnMatrix b, double *rcond) {
    SnScope scope = sn_scope_open(device->cx);
    return sn_scope_leave(device->cx, scope, solve(device->cx, a, b, rcond));
}

SnStatus sn_unaided_lu(SnDevice *device, SnMatrix a, double *order, int *sign) {
    SnScope scope = sn_scope_open(device->cx);
    return sn_scope_leave(device->cx, scope, lu(device->cx, a, order, sign));
}

SnStatus sn_unaided_cholesky(SnDevice *device, SnMatrix a, int *failed_at) {
    SnScope scope = sn_scope_open(device->cx);
    return sn_scope_leave(device->cx, scope, cholesky(device->cx, a, failed_at));
}

SnStatus sn_unaided_qr(SnDevice *device, const SnQr *qr) {
    SnScope scope = sn_scope_open(device->cx);
    return sn_scope_leave(device->cx, scope, factor_by_qr(device->cx, qr));
}
