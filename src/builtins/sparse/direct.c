/* The direct methods for sparse matrices. The library gives them MATLAB's call forms. */
#include "sparse/direct/direct.h"

#include "builtins/arguments.h"
#include "device/device.h"
#include "sparse/build.h"
#include "sparse/incomplete.h"
#include "value/sparse/sparse.h"

static SnStatus borrow_blas(SnContext *cx, bool threaded) {
    SnDevice *cpu = sn_cpu(cx);
    return cpu ? cpu->dense->lend_blas(cpu, threaded) : sn_status_of(cx, cpu);
}

/* The libraries, and the first argument as a sparse matrix. */
static SnSparse *prepare(SnCall *call, SnDirect *direct) {
    *direct = (SnDirect){call->cx, sn_call_state(call, "SuiteSparse", sn_suitesparse_size),
                         borrow_blas, &call->runtime->recent_systems};
    return direct->api ? sn_value_sparse(call->cx, call->args[0]) : NULL;
}

static SnStatus check_square(SnCall *call, const SnSparse *a) {
    SN_TRY(sn_status_of(call->cx, a));
    return sn_sparse_height(a) == sn_sparse_width(a)
               ? SN_OK
               : sn_fail(call->cx, "MATLAB:square", "The matrix must be square.");
}

static SnStatus return_sparse(SnCall *call, int index, SnSparse *matrix) {
    return index < SN_MAX(call->nargout, 1)
               ? sn_value_from_sparse(call->cx, matrix, &call->results[index])
               : SN_OK;
}

static SnStatus return_order(SnCall *call, int index, const int64_t *order, int64_t count) {
    SnShape shape = sn_shape_matrix(1, count);
    void *elements = NULL;
    SnArray *array = order ? sn_array_new(call->cx, SN_F64, &shape, &elements) : NULL;
    for (int64_t i = 0; array && i < count; i++) {
        ((double *)elements)[i] = (double)order[i] + 1;
    }
    return sn_return_array(call, index, array);
}

static SnStatus solve(SnCall *call) {
    SnContext *cx = call->cx;
    SnDirect direct;
    SnSparse *a = prepare(call, &direct);
    SN_TRY(sn_status_of(cx, a));
    SnArray *b = sn_arg_matrix(call, 1);
    SnType type = SN_F64;
    SN_TRY(sn_sparse_type_of(cx, b, &type));
    type = type == SN_C128 || a->type == SN_C128 ? SN_C128 : SN_F64;
    SnSystem system = {.sides = sn_array_shape(b)->extents[1]};
    if (sn_sparse_height(a) != sn_array_shape(b)->extents[0]) {
        return sn_fail(cx, "MATLAB:dimagree", "Matrix dimensions must agree.");
    }
    SnShape shape;
    SN_TRY(sn_shape_make(cx, (int64_t[]){sn_sparse_width(a), system.sides}, 2, &shape));
    SnArray *x = NULL;
    if (a->shape.count == 0 || system.sides == 0) {
        system = (SnSystem){.rcond = 1, .rank = INT64_MAX};
        x = sn_array_zeros(cx, SN_F64, &shape);
    } else {
        void *elements = NULL;
        system.a = sn_sparse_as(cx, a, type);
        system.b = system.a ? sn_sparse_read_values(cx, b, type) : NULL;
        x = system.b ? sn_array_new(cx, type, &shape, &elements) : NULL;
        system.x = elements;
        SN_TRY(x ? sn_sparse_solve(&direct, &system) : sn_status_of(cx, x));
    }
    SN_TRY(sn_return_number(call, 1, system.rcond));
    SN_TRY(sn_return_number(call, 2, (double)system.rank));
    SN_TRY(sn_return_number(call, 3, system.tolerance));
    return sn_return_array(call, 0, x);
}

static SnStatus cholesky(SnCall *call) {
    SnDirect direct;
    SnSparse *a = prepare(call, &direct);
    SN_TRY(check_square(call, a));
    SnCholesky result = {0};
    SN_TRY(sn_arg_switch(call, 1, &result.reorders));
    SN_TRY(sn_sparse_cholesky(&direct, a, &result));
    SN_TRY(return_sparse(call, 0, result.lower ? result.lower : a));
    SN_TRY(sn_return_number(call, 1, result.lower ? 0 : (double)result.breakdown + 1));
    return return_order(call, 2, result.order, sn_sparse_width(a));
}

static SnStatus indefinite(SnCall *call) {
    SnDirect direct;
    SnSparse *a = prepare(call, &direct);
    SN_TRY(check_square(call, a));
    if (a->type == SN_C128 || a->shape.count == 0) {
        return sn_fail_argument(call, 0, "real and not empty");
    }
    SnSparseLdl result = {0};
    SN_TRY(sn_arg_number(call, 1, &result.threshold));
    SN_TRY(sn_sparse_ldl(&direct, a, &result));
    SN_TRY(return_sparse(call, 0, result.lower));
    SN_TRY(return_sparse(call, 1, result.pivots));
    return return_order(call, 2, result.order, sn_sparse_width(a));
}

static SnStatus lu(SnCall *call) {
    SnDirect direct;
    SnSparse *a = prepare(call, &direct);
    SN_TRY(sn_status_of(call->cx, a));
    SnSparseLu result = {0};
    SN_TRY(sn_arg_switch(call, 1, &result.reorders));
    SN_TRY(sn_arg_switch(call, 2, &result.scales));
    SN_TRY(sn_arg_number(call, 3, &result.thresholds[0]));
    SN_TRY(sn_arg_number(call, 4, &result.thresholds[1]));
    SN_TRY(sn_sparse_lu(&direct, a, &result));
    SN_TRY(return_sparse(call, 0, result.lower));
    SN_TRY(return_sparse(call, 1, result.upper));
    SN_TRY(return_order(call, 2, result.row_order, sn_sparse_height(a)));
    SN_TRY(return_order(call, 3, result.column_order, sn_sparse_width(a)));
    SnShape shape = sn_shape_matrix(sn_sparse_height(a), 1);
    return return_sparse(call, 4, sn_sparse_from_dense(call->cx, SN_F64, &shape, result.divisors));
}

static SnStatus qr(SnCall *call) {
    SnContext *cx = call->cx;
    SnDirect direct;
    SnSparse *a = prepare(call, &direct);
    SnSparse *b = a ? sn_value_sparse(cx, call->args[1]) : NULL;
    SN_TRY(sn_status_of(cx, b));
    if (sn_sparse_height(a) != sn_sparse_height(b)) {
        return sn_fail(cx, "MATLAB:dimagree", "Matrix dimensions must agree.");
    }
    SnType type = sn_sparse_common_type(a->type, b->type);
    a = sn_sparse_as(cx, a, type);
    b = a ? sn_sparse_as(cx, b, type) : NULL;
    SN_TRY(sn_status_of(cx, b));
    SnSparseQr result = {.b = sn_sparse_width(b) > 0 ? b : NULL};
    SN_TRY(sn_arg_switch(call, 2, &result.reorders));
    SN_TRY(sn_arg_count(call, 3, &result.height));
    SN_TRY(sn_sparse_qr(&direct, a, &result));
    SN_TRY(return_sparse(call, 0,
                         result.b ? result.c : sn_sparse_new(cx, SN_F64, result.height, 0, 0)));
    SN_TRY(return_sparse(call, 1, result.r));
    return return_order(call, 2, result.order, sn_sparse_width(a));
}

enum {
    AMD,
    COLAMD,
    RCM
};

static SnStatus order(SnCall *call) {
    static int64_t *(*const methods[])(const SnDirect *, const SnSparse *) = {
        [AMD] = sn_order_amd, [COLAMD] = sn_order_colamd, [RCM] = sn_order_rcm};
    int method = call->builtin->variant;
    SnDirect direct;
    SnSparse *a = prepare(call, &direct);
    SN_TRY(method == COLAMD ? sn_status_of(call->cx, a) : check_square(call, a));
    if (method == RCM) {
        a = sn_sparse_union(call->cx, a, sn_sparse_transpose(call->cx, a));
        SN_TRY(sn_status_of(call->cx, a));
    }
    return return_order(call, 0, methods[method](&direct, a), sn_sparse_width(a));
}

static SnStatus incomplete(SnCall *call) {
    SnContext *cx = call->cx;
    SnSparse *a = sn_value_sparse(cx, call->args[0]);
    SN_TRY(check_square(call, a));
    SnIncomplete factors = {.is_hermitian = call->nargout < 2};
    if (sn_value_count(call->args[1]) == sn_sparse_width(a)) {
        factors.thresholds = sn_sparse_read_values(cx, sn_arg_array(call, 1), SN_F64);
        SN_TRY(sn_status_of(cx, factors.thresholds));
    }
    SN_TRY(sn_arg_switch(call, 2, &factors.keeps_row_sums));
    SN_TRY(sn_arg_switch(call, 3, &factors.keeps_column_sums));
    SN_TRY(sn_sparse_incomplete(cx, a, &factors));
    SN_TRY(return_sparse(call, 0, factors.lower));
    return return_sparse(call, 1, factors.upper);
}

static SnStatus incomplete_pivoted(SnCall *call) {
    SnContext *cx = call->cx;
    SnSparse *a = sn_value_sparse(cx, call->args[0]);
    SN_TRY(check_square(call, a));
    if (sn_value_count(call->args[1]) != sn_sparse_width(a)) {
        return sn_fail_argument(call, 1, "a threshold for each column");
    }
    SnPivotedIncomplete factors = {.thresholds =
                                       sn_sparse_read_values(cx, sn_arg_array(call, 1), SN_F64)};
    SN_TRY(sn_status_of(cx, factors.thresholds));
    SN_TRY(sn_arg_number(call, 2, &factors.pivot_threshold));
    SN_TRY(sn_arg_number(call, 3, &factors.spare_pivot));
    SN_TRY(sn_arg_switch(call, 4, &factors.keeps_column_sums));
    SN_TRY(sn_sparse_incomplete_pivoted(cx, a, &factors));
    SN_TRY(return_sparse(call, 0, factors.lower));
    SN_TRY(return_sparse(call, 1, factors.upper));
    return return_order(call, 2, factors.order, sn_sparse_width(a));
}

// clang-format off
#define ORDERING(name, method, purpose) \
    {name, order, {1, 1}, 1, .variant = (method), \
     .help = "p = " name "(A)\nAn order of the columns that " purpose ".\n" \
             "Example:\n    p = " name "(sparse([1 1 1; 1 1 0; 1 0 1]));"}

static const SnBuiltin builtins[] = {
    ORDERING("amd", AMD, "keeps the Cholesky factor of A(p, p) sparse"),
    ORDERING("symamd", AMD, "keeps the Cholesky factor of A(p, p) sparse"),
    ORDERING("colamd", COLAMD, "keeps the LU and QR factors of A(:, p) sparse"),
    ORDERING("symrcm", RCM, "brings the entries of A(p, p) near the diagonal"),
    {"sinter_solve_sparse", solve, {2, 2}, 4,
     .help = "[X, rcond, rank, tolerance] = sinter_solve_sparse(A, B)\nA \\ B for a full B."},
    {"sinter_cholmod", cholesky, {2, 2}, 3,
     .help = "[L, breakdown, p] = sinter_cholmod(A, reorder)\n"
             "L * L' = A(p, p), from the upper triangle, if breakdown is 0."},
    {"sinter_indefinite_factors", indefinite, {2, 2}, 3,
     .help = "[L, D, p] = sinter_indefinite_factors(A, threshold)\n"
             "L * D * L' = A(p, p), for a real symmetric A."},
    {"sinter_umfpack", lu, {5, 5}, 5,
     .help = "[L, U, p, q, r] = sinter_umfpack(A, reorder, scale, threshold, diagonal_threshold)\n"
             "L * U = B(p, q), where B is A ./ r."},
    {"sinter_spqr", qr, {4, 4}, 3,
     .help = "[C, R, p] = sinter_spqr(A, B, reorder, height)\nQ * R = A(:, p), and C = Q' * B."},
    {"sinter_crout", incomplete, {4, 4}, 2,
     .help = "[L, U] = sinter_crout(A, thresholds, keep_row_sums, keep_column_sums)\n"
             "Incomplete factors that both hold the pivots. With one result, A is Hermitian."},
    {"sinter_ilutp", incomplete_pivoted, {5, 5}, 3,
     .help = "[L, U, p] = sinter_ilutp(A, thresholds, pivot_threshold, spare_pivot, keep_sums)\n"
             "Incomplete factors with pivoting: (I + L) * U is about A(p, :)."},
};
// clang-format on
SN_BUILTIN_TABLE(sparse_direct, builtins);
