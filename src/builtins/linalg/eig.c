/* Eigenvalues and eigenvectors, of a matrix or of a pencil. */
#include "builtins/linalg/working.h"

enum {
    NEEDS = SN_NEED_SQUARE | SN_NEED_FINITE
};

typedef struct Problem {
    SnArray *a;
    SnArray *b; /* optional */
    int balances;
    int uses_qz;
    int outputs;
    SnArray *values;
    SnArray *right;
    SnArray *left;
} Problem;

static SnStatus solve_hermitian(SnContext *cx, SnArray *matrix, Problem *problem) {
    SnWorking a;
    SnWorking values;
    SnDevice *device = sn_working_take(cx, matrix, 0, &a);
    SN_TRY(sn_status_of(cx, device));
    SN_TRY(sn_working_new(device, sn_type_real(a.matrix.type), a.matrix.rows, 1, &values));
    problem->values = values.array;
    problem->left = problem->right = a.array;
    return a.matrix.rows == 0 ? SN_OK
                              : device->dense->hermitian_eigen(
                                    device, a.matrix, values.matrix.elements, problem->outputs > 1);
}

/* With b = r' * r, the matrix r' \ a / r has the same values. If `b` is not positive definite,
 * nothing is solved. */
static SnStatus solve_definite(SnContext *cx, Problem *problem) {
    SnWorking b;
    int failed_at = 0;
    SnDevice *device = sn_working_take(cx, problem->b, 0, &b);
    SN_TRY(sn_status_of(cx, device));
    SN_TRY(device->dense->cholesky(device, b.matrix, &failed_at));
    if (failed_at) {
        return SN_OK;
    }
    double rcond = 0;
    SnArray *r = sn_array_triangle(cx, b.array, true, 0);
    SnArray *lower = sn_array_adjoint(cx, r);
    SnArray *halfway = sn_array_adjoint(cx, sn_array_solve(cx, lower, problem->a, &rcond));
    SN_TRY(solve_hermitian(cx, sn_array_solve(cx, lower, halfway, &rcond), problem));
    if (problem->outputs > 1) {
        problem->left = problem->right = sn_array_solve(cx, r, problem->right, &rcond);
    }
    return sn_status_of(cx, problem->right);
}

static SnStatus solve_general(SnContext *cx, Problem *problem) {
    SnDevice *cpu = sn_cpu(cx);
    int64_t n = sn_array_extent(problem->a, 0);
    SnType type = SN_F64;
    SnWorking a;
    SnWorking b = {0};
    SnWorking results[3] = {0};
    SN_TRY(sn_working_type(cx, problem->a, problem->b ? problem->b : problem->a, &type));
    SN_TRY(sn_working_copy(cpu, problem->a, type, &a));
    if (problem->b) {
        SN_TRY(sn_working_copy(cpu, problem->b, type, &b));
    }
    for (int i = 0; i < problem->outputs; i++) {
        SN_TRY(sn_working_new(cpu, sn_type_complex(type), n, i == 0 ? 1 : n, &results[i]));
    }
    problem->values = results[0].array;
    problem->right = results[1].array;
    problem->left = results[2].array;
    return cpu->dense->eigen(cpu, &(SnEigen){a.matrix, b.matrix, problem->balances,
                                             results[0].matrix.elements, results[1].matrix.elements,
                                             results[2].matrix.elements});
}

static SnStatus solve(SnContext *cx, Problem *problem) {
    bool hermitian = false;
    SN_TRY(sn_array_is_hermitian(cx, problem->a, &hermitian));
    if (hermitian && (!problem->b || sn_array_count(problem->a) == 0)) {
        return solve_hermitian(cx, problem->a, problem);
    }
    if (hermitian && !problem->uses_qz) {
        SN_TRY(sn_array_is_hermitian(cx, problem->b, &hermitian));
        SN_TRY(hermitian ? solve_definite(cx, problem) : SN_OK);
    }
    return problem->values ? SN_OK : solve_general(cx, problem);
}

static SnStatus parse(SnCall *call, Problem *problem, int *as_vector) {
    problem->a = sn_arg_factorable(call, 0, NEEDS);
    SN_TRY(sn_status_of(call->cx, problem->a));
    if (call->nargin == 1 || sn_arg_is_text(call, 1)) {
        return SN_ARG_OPTIONS(call, 1, {"vector", as_vector, true}, {"matrix", as_vector, false},
                              {"balance", &problem->balances, true},
                              {"nobalance", &problem->balances, false});
    }
    problem->b = sn_arg_factorable(call, 1, NEEDS);
    SN_TRY(sn_status_of(call->cx, problem->b));
    if (sn_array_count(problem->a) != sn_array_count(problem->b)) {
        return sn_fail_argument(call, 1, "of the same size as argument 1");
    }
    return SN_ARG_OPTIONS(call, 2, {"vector", as_vector, true}, {"matrix", as_vector, false},
                          {"qz", &problem->uses_qz, true}, {"chol", &problem->uses_qz, false});
}

static SnStatus eig(SnCall *call) {
    Problem problem = {.balances = true, .outputs = SN_MAX(call->nargout, 1)};
    int as_vector = problem.outputs == 1;
    SN_TRY(parse(call, &problem, &as_vector));
    SN_TRY(solve(call->cx, &problem));
    int64_t n = sn_array_extent(problem.a, 0);
    SnArray *values = sn_array_shape_values(call->cx, problem.values, as_vector, n, n);
    if (problem.outputs == 1) {
        return sn_return_factor(call, 0, values);
    }
    SN_TRY(sn_return_factor(call, 0, problem.right));
    SN_TRY(sn_return_factor(call, 1, values));
    return problem.outputs > 2 ? sn_return_factor(call, 2, problem.left) : SN_OK;
}

SN_DEFINE_ANYWHERE(eig)

// clang-format off
static const SnBuiltin builtins[] = {
    {"eig", eig_anywhere, {1, 4}, 3,
     .help = "e = eig(A)\n[V, D, W] = eig(A, 'nobalance')\n[V, e] = eig(A, B, 'qz', 'vector')\n"
             "Eigenvalues and eigenvectors, with A * V = B * V * D and W' * A = D * W' * B.\n"
             "Example:\n  [V, D] = eig([2 1; 1 2])"},
};
// clang-format on
SN_BUILTIN_TABLE(eig, builtins);
