/* Cholesky and QR factorisations, by CHOLMOD and SuiteSparseQR. */
#include "sparse/direct/suitesparse.h"

#include <math.h>
#include <string.h>

static const double threaded_work = 1e9; /* operations that repay waking the threads of BLAS */
static const int64_t threaded_entries = 100000;

/* CHOLMOD's own threads only copy, and would spin against those of BLAS. */
static bool factorize_without_openmp(SnCholmod *cholmod, cholmod_sparse *upper) {
    const SnSuiteSparse *api = &cholmod->solver.api;
    int levels = api->get_parallel_levels ? api->get_parallel_levels() : 0;
    if (levels > 0) {
        api->set_parallel_levels(0);
    }
    bool done = api->cholmod_l_factorize(upper, cholmod->factor, &cholmod->common);
    if (levels > 0) {
        api->set_parallel_levels(levels);
    }
    return done;
}

static cholmod_sparse upper_half(const SnSparse *a) {
    cholmod_sparse upper = sn_cholmod_view(a);
    upper.stype = 1;
    return upper;
}

static SnCholmod *analyze(const SnDirect *direct, const SnSparse *a, bool reorders, bool exports) {
    SnCholmod *cholmod = sn_cholmod_start(direct);
    if (!cholmod) {
        return NULL;
    }
    cholmod_common *common = &cholmod->common;
    common->final_ll = true;
    common->final_asis = !exports;
    common->final_super = !exports;
    common->final_resymbol = exports;
    common->quick_return_if_not_posdef = !exports;
    if (!reorders) {
        common->nmethods = 1;
        common->method[0].ordering = CHOLMOD_NATURAL;
        common->postorder = false;
    }
    cholmod_sparse upper = upper_half(a);
    cholmod->factor = direct->api->cholmod_l_analyze(&upper, common);
    cholmod->solver.is_threaded = common->fl > threaded_work;
    return cholmod;
}

/* The factor is left in the result, even after a breakdown. */
static SnCholmod *factorize(const SnDirect *direct, SnCholmod *cholmod, const SnSparse *a) {
    if (!cholmod || direct->borrow_blas(direct->cx, cholmod->solver.is_threaded) != SN_OK) {
        return NULL;
    }
    cholmod_sparse upper = upper_half(a);
    if (!cholmod->factor || !factorize_without_openmp(cholmod, &upper)) {
        sn_cholmod_fail(direct->cx, cholmod);
        return NULL;
    }
    return cholmod;
}

static SnStatus take_solution(SnContext *cx, const SnCholmod *cholmod, SnSystem *system) {
    if (!cholmod->dense) {
        return sn_cholmod_fail(cx, cholmod);
    }
    size_t count = (size_t)(sn_sparse_width(system->a) * system->sides);
    memcpy(system->x, cholmod->dense->x,
           count * (size_t)sn_sparse_parts(system->a->type) * sizeof(double));
    return SN_OK;
}

static SnStatus solve(SnContext *cx, SnSolver *solver, SnSystem *system) {
    SnCholmod *cholmod = (SnCholmod *)solver;
    if (sn_supernodes_suit(cholmod->factor, system)) {
        return sn_solve_by_supernodes(cx, cholmod->factor, system);
    }
    cholmod_dense b = sn_cholmod_sides(system);
    cholmod->dense = solver->api.cholmod_l_solve(CHOLMOD_A, cholmod->factor, &b, &cholmod->common);
    SnStatus status = take_solution(cx, cholmod, system);
    solver->api.cholmod_l_free_dense(&cholmod->dense, &cholmod->common);
    return status;
}

SnSolver *sn_cholesky_solver(const SnDirect *direct, const SnSparse *a) {
    SnFactors *recent = sn_recent_systems_take(direct->cx, direct->recent, a, SN_SPARSE_CHOLMOD);
    SnCholmod *cholmod =
        recent ? sn_defer(direct->cx, recent, sn_factors_release) : analyze(direct, a, true, false);
    cholmod = factorize(direct, cholmod, a);
    if (!cholmod) {
        return NULL;
    }
    SnSolver *solver = &cholmod->solver;
    solver->solve = solve;
    solver->rcond = direct->api->cholmod_l_rcond(cholmod->factor, &cholmod->common);
    solver->bytes = (double)cholmod->common.memory_inuse;
    return solver;
}

/* Or the order, if there is none. CHOLMOD lets such a pivot pass. */
static int64_t first_nan_pivot(const SnSparse *lower) {
    int64_t column = 0;
    while (column < sn_sparse_width(lower) &&
           !isnan(sn_sparse_value(lower, lower->starts[column])[0])) {
        column++;
    }
    return column;
}

SnStatus sn_sparse_cholesky(const SnDirect *direct, const SnSparse *a, SnCholesky *result) {
    SnContext *cx = direct->cx;
    SnCholmod *cholmod = factorize(direct, analyze(direct, a, result->reorders, true), a);
    SN_TRY(sn_status_of(cx, cholmod));
    result->breakdown = (int64_t)cholmod->factor->minor;
    result->order = sn_order_new(cx, sn_sparse_width(a), cholmod->factor->Perm);
    SN_TRY(sn_status_of(cx, result->order));
    if (result->breakdown < sn_sparse_width(a)) {
        return SN_OK;
    }
    cholmod->sparse[0] = direct->api->cholmod_l_factor_to_sparse(cholmod->factor, &cholmod->common);
    SN_TRY(cholmod->sparse[0] ? SN_OK : sn_cholmod_fail(cx, cholmod));
    SnSparse *lower = sn_cholmod_import(cx, cholmod->sparse[0]);
    SN_TRY(sn_status_of(cx, lower));
    result->breakdown = first_nan_pivot(lower);
    result->lower = result->breakdown < sn_sparse_width(a) ? NULL : lower;
    return SN_OK;
}

static SnCholmod *start_qr(const SnDirect *direct, const SnSparse *a) {
    bool ready = sn_suite_load(direct, SN_SUITE_SPQR) == SN_OK &&
                 direct->borrow_blas(direct->cx, sn_sparse_count(a) > threaded_entries) == SN_OK;
    return ready ? sn_cholmod_start(direct) : NULL;
}

SnStatus sn_solve_by_qr(const SnDirect *direct, SnSystem *system) {
    SnCholmod *cholmod = start_qr(direct, system->a);
    SN_TRY(sn_status_of(direct->cx, cholmod));
    cholmod_sparse a = sn_cholmod_view(system->a);
    cholmod_dense b = sn_cholmod_sides(system);
    cholmod->dense = direct->api->SuiteSparseQR_C_backslash_default(&a, &b, &cholmod->common);
    system->rank = cholmod->common.SPQR_istat[4];
    system->tolerance = cholmod->common.SPQR_tol_used;
    return take_solution(direct->cx, cholmod, system);
}

SnStatus sn_sparse_qr(const SnDirect *direct, const SnSparse *a, SnSparseQr *result) {
    SnContext *cx = direct->cx;
    SnCholmod *cholmod = start_qr(direct, a);
    SN_TRY(sn_status_of(cx, cholmod));
    cholmod_sparse matrix = sn_cholmod_view(a);
    cholmod_sparse b = sn_cholmod_view(result->b ? result->b : a);
    cholmod->order_count = matrix.ncol;
    int64_t rank = direct->api->SuiteSparseQR_C(
        result->reorders ? SPQR_ORDERING_DEFAULT : SPQR_ORDERING_FIXED, SPQR_DEFAULT_TOL,
        result->height, 0, &matrix, result->b ? &b : NULL, NULL,
        result->b ? &cholmod->sparse[1] : NULL, NULL, &cholmod->sparse[0], &cholmod->order, NULL,
        NULL, NULL, &cholmod->common);
    SN_TRY(rank >= 0 ? SN_OK : sn_cholmod_fail(cx, cholmod));
    result->r = sn_cholmod_import(cx, cholmod->sparse[0]);
    result->c = result->b ? sn_cholmod_import(cx, cholmod->sparse[1]) : result->r;
    result->order = sn_order_new(cx, sn_sparse_width(a), cholmod->order);
    return result->r && result->c && result->order ? SN_OK : SN_ERROR_MEMORY;
}
