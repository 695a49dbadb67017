/* LU factorisations, by UMFPACK. Its complex functions take no separate imaginary parts here. */
#include "base/memory.h"
#include "sparse/build.h"
#include "sparse/direct/suitesparse.h"

static const int64_t threaded_entries = 100000; /* that repay waking the threads of BLAS */

typedef struct Umfpack {
    SnSolver solver;
    const SnSuiteSparse *api; /* that of the solver */
    bool is_complex;
    void *symbolic;
    void *numeric;
    double control[UMFPACK_CONTROL];
    double info[UMFPACK_INFO];
} Umfpack;

static void finish(SnFactors *factors) {
    Umfpack *umfpack = (Umfpack *)factors;
    const SnSuiteSparse *api = umfpack->api;
    if (umfpack->is_complex) {
        api->umfpack_zl_free_symbolic(&umfpack->symbolic);
        api->umfpack_zl_free_numeric(&umfpack->numeric);
    } else {
        api->umfpack_dl_free_symbolic(&umfpack->symbolic);
        api->umfpack_dl_free_numeric(&umfpack->numeric);
    }
    free(umfpack);
}

static Umfpack *start(const SnDirect *direct, const SnSparse *a) {
    bool is_threaded = sn_sparse_count(a) > threaded_entries;
    bool ready = sn_suite_load(direct, SN_SUITE_UMFPACK) == SN_OK &&
                 direct->borrow_blas(direct->cx, is_threaded) == SN_OK;
    Umfpack *umfpack = ready ? SN_NEW(direct->cx, Umfpack) : NULL;
    if (umfpack) {
        umfpack->solver =
            (SnSolver){{1, finish, SN_SPARSE_UMFPACK}, *direct->api, .is_threaded = is_threaded};
        umfpack->api = &umfpack->solver.api;
        umfpack->is_complex = a->type == SN_C128;
        direct->api->umfpack_dl_defaults(umfpack->control);
    }
    return sn_defer(direct->cx, umfpack, sn_factors_release);
}

/* A singular matrix gives only a warning, which is positive. */
static SnStatus check(SnContext *cx, int64_t status) {
    if (status == UMFPACK_ERROR_out_of_memory) {
        return sn_fail_memory(cx);
    }
    return status >= 0 ? SN_OK
                       : sn_fail(cx, "Sinter:sparse:library", "UMFPACK failed with status %d.",
                                 (int)status);
}

/* Without an order of the columns, it chooses one. */
static SnStatus analyze(SnContext *cx, Umfpack *u, const SnSparse *a, const int64_t *order) {
    const SnSuiteSparse *api = u->api;
    int64_t height = sn_sparse_height(a);
    int64_t width = sn_sparse_width(a);
    return check(cx, u->is_complex
                         ? api->umfpack_zl_qsymbolic(height, width, a->starts, a->rows, a->values,
                                                     NULL, order, &u->symbolic, u->control, NULL)
                         : api->umfpack_dl_qsymbolic(height, width, a->starts, a->rows, a->values,
                                                     order, &u->symbolic, u->control, NULL));
}

static SnStatus factorize(SnContext *cx, Umfpack *u, const SnSparse *a) {
    const SnSuiteSparse *api = u->api;
    if (u->is_complex) {
        api->umfpack_zl_free_numeric(&u->numeric);
        return check(cx, api->umfpack_zl_numeric(a->starts, a->rows, a->values, NULL, u->symbolic,
                                                 &u->numeric, u->control, u->info));
    }
    api->umfpack_dl_free_numeric(&u->numeric);
    return check(cx, api->umfpack_dl_numeric(a->starts, a->rows, a->values, u->symbolic,
                                             &u->numeric, u->control, u->info));
}

static int64_t solve_side(const Umfpack *u, const SnSparse *a, const double *b, double *x) {
    return u->is_complex ? u->api->umfpack_zl_solve(UMFPACK_A, a->starts, a->rows, a->values, NULL,
                                                    x, NULL, b, NULL, u->numeric, u->control, NULL)
                         : u->api->umfpack_dl_solve(UMFPACK_A, a->starts, a->rows, a->values, x, b,
                                                    u->numeric, u->control, NULL);
}

static SnStatus solve(SnContext *cx, SnSolver *solver, SnSystem *system) {
    const SnSparse *a = system->a;
    int64_t length = sn_sparse_height(a) * sn_sparse_parts(a->type);
    for (int64_t at = 0; at < system->sides * length; at += length) {
        SN_TRY(check(cx, solve_side((Umfpack *)solver, a, system->b + at, system->x + at)));
    }
    return SN_OK;
}

static Umfpack *analysis_of(const SnDirect *direct, const SnSparse *a) {
    SnContext *cx = direct->cx;
    SnFactors *recent = sn_recent_systems_take(cx, direct->recent, a, SN_SPARSE_UMFPACK);
    if (recent) {
        Umfpack *old = sn_defer(cx, recent, sn_factors_release);
        return old && direct->borrow_blas(cx, old->solver.is_threaded) == SN_OK ? old : NULL;
    }
    Umfpack *umfpack = start(direct, a);
    return umfpack && analyze(cx, umfpack, a, NULL) == SN_OK ? umfpack : NULL;
}

SnSolver *sn_lu_solver(const SnDirect *direct, const SnSparse *a) {
    Umfpack *umfpack = analysis_of(direct, a);
    if (!umfpack || factorize(direct->cx, umfpack, a) != SN_OK) {
        return NULL;
    }
    SnSolver *solver = &umfpack->solver;
    solver->solve = solve;
    solver->rcond = umfpack->info[UMFPACK_RCOND];
    solver->bytes = umfpack->info[UMFPACK_NUMERIC_SIZE] * umfpack->info[UMFPACK_SIZE_OF_UNIT];
    return solver;
}

/* `result->lower` gets the transpose of L. */
static SnStatus make_room(SnContext *cx, const Umfpack *u, SnSparseLu *result) {
    int64_t lower = 0;
    int64_t upper = 0;
    int64_t height = 0;
    int64_t width = 0;
    int64_t pivots = 0;
    SN_TRY(check(cx, (u->is_complex ? u->api->umfpack_zl_get_lunz : u->api->umfpack_dl_get_lunz)(
                         &lower, &upper, &height, &width, &pivots, u->numeric)));
    SnType type = u->is_complex ? SN_C128 : SN_F64;
    result->lower = sn_sparse_new(cx, type, SN_MIN(height, width), height, lower);
    result->upper = sn_sparse_new(cx, type, SN_MIN(height, width), width, upper);
    result->row_order = sn_order_new(cx, height, NULL);
    result->divisors = sn_scratch(cx, (size_t)height, sizeof(double));
    return result->lower && result->upper && result->row_order && result->divisors
               ? SN_OK
               : SN_ERROR_MEMORY;
}

static SnStatus take_factors(SnContext *cx, const Umfpack *u, SnSparseLu *result) {
    SN_TRY(make_room(cx, u, result));
    SnSparse *l = result->lower;
    SnSparse *r = result->upper;
    int64_t multiplies = 0;
    SN_TRY(check(cx, u->is_complex ? u->api->umfpack_zl_get_numeric(
                                         l->starts, l->rows, l->values, NULL, r->starts, r->rows,
                                         r->values, NULL, result->row_order, result->column_order,
                                         NULL, NULL, &multiplies, result->divisors, u->numeric)
                                   : u->api->umfpack_dl_get_numeric(
                                         l->starts, l->rows, l->values, r->starts, r->rows,
                                         r->values, result->row_order, result->column_order, NULL,
                                         &multiplies, result->divisors, u->numeric)));
    for (int64_t row = 0; multiplies && row < sn_sparse_width(l); row++) {
        result->divisors[row] = 1 / result->divisors[row];
    }
    sn_sparse_tidy(r);
    result->lower = sn_sparse_tidy(sn_sparse_transpose(cx, l));
    return sn_status_of(cx, result->lower);
}

SnStatus sn_sparse_lu(const SnDirect *direct, const SnSparse *a, SnSparseLu *result) {
    SnContext *cx = direct->cx;
    Umfpack *umfpack = start(direct, a);
    result->column_order = umfpack ? sn_order_new(cx, sn_sparse_width(a), NULL) : NULL;
    SN_TRY(sn_status_of(cx, result->column_order));
    double *control = umfpack->control;
    control[UMFPACK_PIVOT_TOLERANCE] = result->thresholds[0];
    control[UMFPACK_SYM_PIVOT_TOLERANCE] = result->thresholds[1];
    control[UMFPACK_SCALE] = result->scales ? UMFPACK_SCALE_SUM : UMFPACK_SCALE_NONE;
    if (!result->reorders) {
        control[UMFPACK_FIXQ] = 1;
        control[UMFPACK_SINGLETONS] = 0;
        control[UMFPACK_STRATEGY] = UMFPACK_STRATEGY_SYMMETRIC;
    }
    SN_TRY(analyze(cx, umfpack, a, result->reorders ? NULL : result->column_order));
    SN_TRY(factorize(cx, umfpack, a));
    return take_factors(cx, umfpack, result);
}
