/* Chooses a solver by the structure of the matrix. */
#include "sparse/direct/suitesparse.h"

#include <float.h>
#include <limits.h>

static const double least_band_density = 0.5;
static const double most_kept_bytes = 256e6;

static bool may_be_positive_definite(const SnSparse *a) {
    bool is_complex = a->type == SN_C128;
    for (int64_t column = 0; column < sn_sparse_width(a); column++) {
        int64_t pivot = sn_sparse_find(a, column, column);
        if (pivot < 0 || !(sn_sparse_value(a, pivot)[0] > 0)) {
            return false;
        }
        for (int64_t entry = a->starts[column]; entry < a->starts[column + 1]; entry++) {
            int64_t mirror = sn_sparse_find(a, column, a->rows[entry]);
            const double *value = sn_sparse_value(a, entry);
            if (mirror < 0 || value[0] != sn_sparse_value(a, mirror)[0] ||
                (is_complex && value[1] != -sn_sparse_value(a, mirror)[1])) {
                return false;
            }
        }
    }
    return true;
}

static bool fills_band(const SnSystem *system, int64_t lower, int64_t upper) {
    double n = (double)sn_sparse_width(system->a);
    double corners =
        ((double)lower * (double)(lower + 1) + (double)upper * (double)(upper + 1)) / 2;
    double places = n * (double)(lower + upper + 1) - corners;
    bool fits_lapack = 3 * places < INT_MAX && n * (double)system->sides < INT_MAX;
    bool is_tridiagonal = lower == 1 && upper == 1;
    return fits_lapack &&
           (is_tridiagonal || (double)sn_sparse_count(system->a) > least_band_density * places);
}

static SnStatus solve_by_factors(const SnDirect *direct, SnSolver *solver, SnSystem *system) {
    SnSparse *a = system->a;
    if (a->was_solved && !a->factors && solver->bytes <= most_kept_bytes) {
        a->factors = &solver->factors;
        a->factors->refs++;
    }
    a->was_solved = true;
    system->rcond = solver->rcond;
    SN_TRY(solver->only_substitutes ? SN_OK : direct->borrow_blas(direct->cx, solver->is_threaded));
    return solver->solve(direct->cx, solver, system);
}

static SnStatus solve_by_new_factors(const SnDirect *direct, SnSolver *solver, SnSystem *system) {
    SN_TRY(sn_status_of(direct->cx, solver));
    SN_TRY(solve_by_factors(direct, solver, system));
    sn_recent_systems_add(direct->cx, direct->recent, system->a, &solver->factors, solver->bytes);
    return SN_OK;
}

static SnStatus try_special_solver(const SnDirect *direct, SnSystem *system, int64_t lower,
                                   int64_t upper) {
    SnSolver *substitution = NULL;
    SN_TRY(sn_find_permuted_triangle(direct->cx, system->a, &substitution));
    if (substitution) {
        return solve_by_factors(direct, substitution, system);
    }
    if (fills_band(system, lower, upper)) {
        return sn_solve_banded(direct, system, lower, upper);
    }
    system->rcond = 0;
    if (!may_be_positive_definite(system->a)) {
        return SN_OK;
    }
    SnSolver *solver = sn_cholesky_solver(direct, system->a);
    return solver && !(solver->rcond >= DBL_EPSILON) ? SN_OK
                                                     : solve_by_new_factors(direct, solver, system);
}

static void measure_band(SnSparse *a) {
    int64_t lower = 0;
    int64_t upper = 0;
    for (int64_t column = 0; column < sn_sparse_width(a); column++) {
        if (a->starts[column] < a->starts[column + 1]) {
            upper = SN_MAX(upper, column - a->rows[a->starts[column]]);
            lower = SN_MAX(lower, a->rows[a->starts[column + 1] - 1] - column);
        }
    }
    a->band[0] = lower;
    a->band[1] = upper;
    a->knows_band = true;
}

SnStatus sn_sparse_solve(const SnDirect *direct, SnSystem *system) {
    SnSparse *a = system->a;
    system->rcond = 1;
    system->rank = SN_MIN(sn_sparse_height(a), sn_sparse_width(a));
    if (sn_sparse_height(a) != sn_sparse_width(a)) {
        return sn_solve_by_qr(direct, system);
    }
    if (a->factors) {
        return solve_by_factors(direct, (SnSolver *)a->factors, system);
    }
    if (!a->knows_band) {
        measure_band(a);
    }
    int64_t lower = a->band[0];
    int64_t upper = a->band[1];
    if (lower == 0 || upper == 0) {
        return sn_solve_triangular(direct->cx, system, upper == 0);
    }
    SnFactors *known = sn_recent_systems_find(direct->recent, a);
    if (known) {
        return solve_by_factors(direct, (SnSolver *)known, system);
    }
    SnScope scope = sn_scope_open(direct->cx);
    SN_TRY(sn_scope_leave(direct->cx, scope, try_special_solver(direct, system, lower, upper)));
    /* LU scales the rows, so it tells a singular matrix from one that is only badly scaled. */
    return system->rcond >= DBL_EPSILON
               ? SN_OK
               : solve_by_new_factors(direct, sn_lu_solver(direct, a), system);
}
