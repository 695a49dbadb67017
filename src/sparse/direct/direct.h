/* Linear systems, factorisations and orderings. Matrices are real or complex, and results belong to
 * the innermost scope. An order lists old offsets by their new place. */
#ifndef SN_SPARSE_DIRECT_DIRECT_H
#define SN_SPARSE_DIRECT_DIRECT_H

#include "sparse/direct/recent.h"

typedef struct SnSuiteSparse SnSuiteSparse;
extern const size_t sn_suitesparse_size;

typedef struct SnDirect {
    SnContext *cx;
    SnSuiteSparse *api; /* so many zeroed bytes, which the caller keeps between calls */
    /* Called before a library that uses BLAS is loaded or run, so that the owner of BLAS can set it
     * up until the innermost scope closes. */
    SnStatus (*borrow_blas)(SnContext *cx, bool threaded);
    SnRecentSystems *recent;
} SnDirect;

/* a * x = b, where no extent is 0. The dense elements are laid out as the matrix's values. */
typedef struct SnSystem {
    SnSparse *a;
    const double *b;
    double *x;
    int64_t sides;
    double rcond; /* a rough estimate, from the pivots of a square matrix */
    int64_t rank; /* of any other, with the tolerance that decided it */
    double tolerance;
} SnSystem;

/* From the second time on, a matrix keeps its Cholesky or LU factors unless they are huge. */
SnStatus sn_sparse_solve(const SnDirect *direct, SnSystem *system);

typedef struct SnCholesky {
    bool reorders;
    SnSparse *lower; /* NULL after a breakdown */
    int64_t *order;
    int64_t breakdown; /* the column with a pivot that is not positive, or the number of columns */
} SnCholesky;

/* It reads the upper triangle. */
SnStatus sn_sparse_cholesky(const SnDirect *direct, const SnSparse *a, SnCholesky *result);

typedef struct SnSparseLdl {
    double threshold; /* a pivot is more than this share of the rest of its column, if it can be */
    SnSparse *lower;
    SnSparse *pivots; /* blocks of order 1 and 2 */
    int64_t *order;
} SnSparseLdl;

/* Of a real symmetric matrix, not empty, which keeps the fill of its order where the pivots allow.
 */
SnStatus sn_sparse_ldl(const SnDirect *direct, const SnSparse *a, SnSparseLdl *result);

typedef struct SnSparseLu {
    bool reorders; /* the columns too */
    bool scales;
    double thresholds[2]; /* for any pivot, and for one on the diagonal */
    SnSparse *lower;
    SnSparse *upper;
    int64_t *row_order;
    int64_t *column_order;
    double *divisors; /* of the rows */
} SnSparseLu;

SnStatus sn_sparse_lu(const SnDirect *direct, const SnSparse *a, SnSparseLu *result);

typedef struct SnSparseQr {
    bool reorders;
    int64_t height;    /* of R */
    const SnSparse *b; /* of the type of `a`, or NULL */
    SnSparse *c;       /* Q' * b */
    SnSparse *r;
    int64_t *order;
} SnSparseQr;

SnStatus sn_sparse_qr(const SnDirect *direct, const SnSparse *a, SnSparseQr *result);

/* Orders of the columns. AMD is for the pattern of a + a', and COLAMD for that of a' * a. */
int64_t *sn_order_amd(const SnDirect *direct, const SnSparse *a);
int64_t *sn_order_colamd(const SnDirect *direct, const SnSparse *a);

/* Reverse Cuthill-McKee, for a symmetric pattern. */
int64_t *sn_order_rcm(const SnDirect *direct, const SnSparse *a);

/* 0, 1, 2 and so on, or a copy of `order` if that is not NULL. */
int64_t *sn_order_new(SnContext *cx, int64_t count, const int64_t *order);

#endif
