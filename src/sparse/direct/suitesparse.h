/* SuiteSparse, and the band solvers and products of OpenBLAS, loaded on first use. */
#ifndef SN_SPARSE_DIRECT_SUITESPARSE_H
#define SN_SPARSE_DIRECT_SUITESPARSE_H

#include "sparse/direct/direct.h"

#include <SuiteSparseQR_C.h>
#include <amd.h>
#include <colamd.h>
#include <umfpack.h>

// clang-format off
#define SN_CHOLMOD_FUNCTIONS(X) \
    X(cholmod_l_start) X(cholmod_l_finish) X(cholmod_l_analyze) X(cholmod_l_factorize) \
    X(cholmod_l_solve) X(cholmod_l_rcond) X(cholmod_l_factor_to_sparse) X(cholmod_l_free_factor) \
    X(cholmod_l_free_sparse) X(cholmod_l_free_dense) X(cholmod_l_free) \
    X(amd_l_order) X(colamd_l) X(colamd_l_recommended)

#define SN_UMFPACK_FUNCTIONS(X) \
    X(umfpack_dl_defaults) X(umfpack_dl_qsymbolic) X(umfpack_zl_qsymbolic) X(umfpack_dl_numeric) \
    X(umfpack_zl_numeric) X(umfpack_dl_solve) X(umfpack_zl_solve) X(umfpack_dl_get_lunz) \
    X(umfpack_zl_get_lunz) X(umfpack_dl_get_numeric) X(umfpack_zl_get_numeric) \
    X(umfpack_dl_free_symbolic) X(umfpack_zl_free_symbolic) X(umfpack_dl_free_numeric) \
    X(umfpack_zl_free_numeric)

#define SN_SPQR_FUNCTIONS(X) X(SuiteSparseQR_C) X(SuiteSparseQR_C_backslash_default)
// clang-format on

typedef enum SnSuitePart {
    SN_SUITE_CHOLMOD,
    SN_SUITE_UMFPACK,
    SN_SUITE_SPQR,
    SN_SUITE_LAPACK,
    SN_SUITE_PART_COUNT
} SnSuitePart;

typedef void SnTridiagonalSolver(const int *n, const int *sides, double *below, double *diagonal,
                                 double *above, double *b, const int *ldb, int *info);
typedef void SnBandSolver(const int *n, const int *below, const int *above, const int *sides,
                          double *band, const int *height, int *pivots, double *b, const int *ldb,
                          int *info);

struct SnSuiteSparse {
    bool loaded[SN_SUITE_PART_COUNT];
#define X(name) __typeof__ (&(name))(name);
    SN_CHOLMOD_FUNCTIONS(X)
    SN_UMFPACK_FUNCTIONS(X)
    SN_SPQR_FUNCTIONS(X)
#undef X
    SnTridiagonalSolver *dgtsv_, *zgtsv_;
    SnBandSolver *dgbsv_, *zgbsv_;
    void (*dgemm_)(const char *a_form, const char *b_form, const int *m, const int *n, const int *k,
                   const double *alpha, const double *a, const int *lda, const double *b,
                   const int *ldb, const double *beta, double *c, const int *ldc, size_t, size_t);
    void (*dgemv_)(const char *form, const int *m, const int *n, const double *alpha,
                   const double *a, const int *lda, const double *x, const int *incx,
                   const double *beta, double *y, const int *incy, size_t);
    /* Of OpenMP, if CHOLMOD uses it. */
    int (*get_parallel_levels)(void);
    void (*set_parallel_levels)(int levels);
};

SnStatus sn_suite_load(const SnDirect *direct, SnSuitePart part);

/* The factors of a square matrix. They may outlive the caller's table, and so have a copy. */
typedef struct SnSolver {
    SnFactors factors;
    SnSuiteSparse api;
    SnStatus (*solve)(SnContext *cx, struct SnSolver *solver, SnSystem *system);
    bool only_substitutes; /* and needs no library */
    bool is_threaded;
    double rcond;
    double bytes;
} SnSolver;

/* A turn with CHOLMOD, and what it has allocated. The innermost scope frees it all. */
typedef struct SnCholmod {
    SnSolver solver;
    cholmod_common common;
    cholmod_factor *factor;
    cholmod_sparse *sparse[2];
    cholmod_dense *dense;
    int64_t *order;
    size_t order_count;
} SnCholmod;

SnCholmod *sn_cholmod_start(const SnDirect *direct);

/* The error for a call that gave no result. */
SnStatus sn_cholmod_fail(SnContext *cx, const SnCholmod *cholmod);

/* These share their elements. */
cholmod_sparse sn_cholmod_view(const SnSparse *matrix);
cholmod_dense sn_cholmod_sides(const SnSystem *system);

/* A copy of a packed matrix. */
SnSparse *sn_cholmod_import(SnContext *cx, const cholmod_sparse *matrix);

/* supernodes.c: quicker than CHOLMOD's own solution, where it suits. */
bool sn_supernodes_suit(const cholmod_factor *factor, const SnSystem *system);
SnStatus sn_solve_by_supernodes(SnContext *cx, const cholmod_factor *factor,
                                const SnSystem *system);

/* What sn_sparse_solve chooses among. */

/* This sets `rcond` to 1, or to 0 if a pivot is missing. */
SnStatus sn_solve_triangular(SnContext *cx, SnSystem *system, bool is_lower);

/* Leaves `*solver` alone unless some order of rows and of columns makes a regular triangle. */
SnStatus sn_find_permuted_triangle(SnContext *cx, const SnSparse *a, SnSolver **solver);

/* With `lower` diagonals below the main one and `upper` above it. This sets `rcond` too. */
SnStatus sn_solve_banded(const SnDirect *direct, SnSystem *system, int64_t lower, int64_t upper);
SnStatus sn_solve_by_qr(const SnDirect *direct, SnSystem *system);

/* Both reuse the analysis of a recent matrix with the same pattern. The first has an `rcond` of 0,
 * and cannot solve, unless the Hermitian matrix is positive definite. */
SnSolver *sn_cholesky_solver(const SnDirect *direct, const SnSparse *a);
SnSolver *sn_lu_solver(const SnDirect *direct, const SnSparse *a);

#endif
