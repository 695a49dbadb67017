/* lu, chol, ldl, qr and svd. */
#include "builtins/linalg/working.h"
#include "vm/function.h"
#include "vm/ignored.h"

typedef struct Forms {
    int economical;
    int as_vector;
} Forms;

/* The old spelling of 'econ' is a 0 as the second argument. */
static SnStatus parse_forms(SnCall *call, Forms *forms, bool *old_spelling) {
    *old_spelling =
        call->nargin == 2 && sn_value_is_double(call->args[1]) && call->args[1].as.f64 == 0;
    return SN_ARG_OPTIONS(call, *old_spelling ? 2 : 1, {"econ", &forms->economical, true},
                          {"vector", &forms->as_vector, true},
                          {"matrix", &forms->as_vector, false});
}

/* As a row, or as the matrix that reorders rows or else columns. */
static SnStatus return_order(SnCall *call, SnArray *order, bool as_vector, bool of_columns) {
    SnContext *cx = call->cx;
    if (call->nargout < 3 || as_vector) {
        return call->nargout < 3 ? SN_OK : sn_return_factor(call, 2, order);
    }
    SnType type = sn_value_class(call->args[0]) == SN_F32 ? SN_F32 : SN_F64;
    SnArray *matrix = sn_array_permutation(cx, order, type);
    return sn_return_factor(call, 2, of_columns ? sn_array_transpose(cx, matrix) : matrix);
}

static SnStatus lu(SnCall *call) {
    SnContext *cx = call->cx;
    int as_vector = false;
    SN_TRY(SN_ARG_OPTIONS(call, 1, {"vector", &as_vector, true}, {"matrix", &as_vector, false}));
    SnWorking a;
    SnWorking order;
    SnDevice *device = sn_arg_working(call, 0, &a);
    SN_TRY(sn_status_of(cx, device));
    SN_TRY(sn_working_order(cx, a.matrix.rows, &order));
    int64_t least = SN_MIN(a.matrix.rows, a.matrix.columns);
    int sign = 1;
    if (least > 0) {
        SN_TRY(device->dense->lu(device, a.matrix, order.matrix.elements, &sign));
    }
    if (call->nargout <= 1) {
        return sn_return_factor(call, 0, a.array);
    }
    SnArray *lower = sn_array_unit_lower(cx, sn_array_corner(cx, a.array, a.matrix.rows, least));
    SN_TRY(sn_return_factor(
        call, 0, call->nargout == 2 ? sn_array_unpermute(cx, lower, order.array) : lower));
    SN_TRY(sn_return_factor(
        call, 1,
        sn_array_triangle(cx, sn_array_corner(cx, a.array, least, a.matrix.columns), true, 0)));
    return return_order(call, order.array, as_vector, false);
}

static SnStatus chol(SnCall *call) {
    SnContext *cx = call->cx;
    int lower = false;
    SN_TRY(SN_ARG_OPTIONS(call, 1, {"lower", &lower, true}, {"upper", &lower, false}));
    SnArray *given = sn_arg_factorable(call, 0, SN_NEED_SQUARE);
    SnWorking a;
    SnDevice *device = sn_working_take(cx, lower ? sn_array_adjoint(cx, given) : given, 0, &a);
    SN_TRY(sn_status_of(cx, device));
    int failed_at = 0;
    if (a.matrix.rows > 0) {
        SN_TRY(device->dense->cholesky(device, a.matrix, &failed_at));
    }
    if (failed_at && call->nargout < 2) {
        return sn_fail(cx, "MATLAB:posdef", "Matrix must be positive definite.");
    }
    int64_t order = failed_at ? failed_at - 1 : a.matrix.rows;
    SnArray *r = sn_array_triangle(cx, sn_array_corner(cx, a.array, order, order), true, 0);
    SN_TRY(sn_return_factor(call, 0, lower ? sn_array_adjoint(cx, r) : r));
    return sn_return_number(call, 1, failed_at);
}

static SnArray *hermitian_tridiagonal(SnContext *cx, SnArray *matrix, SnArray *below) {
    const SnShape *shape = sn_array_shape(matrix);
    int64_t n = shape->extents[0];
    SnArray *middle = sn_array_from_diagonal(cx, sn_array_diagonal(cx, matrix, 0), shape, 0);
    if (n < 2) {
        return middle;
    }
    SnArray *side = sn_array_from_diagonal(cx, sn_array_corner(cx, below, n - 1, 1), shape, -1);
    return sn_array_binary(cx, SN_OP_PLUS, middle,
                           sn_array_binary(cx, SN_OP_PLUS, side, sn_array_adjoint(cx, side)));
}

static SnStatus ldl(SnCall *call) {
    SnContext *cx = call->cx;
    int upper = false;
    int as_vector = false;
    SN_TRY(SN_ARG_OPTIONS(call, 1, {"upper", &upper, true}, {"lower", &upper, false},
                          {"vector", &as_vector, true}, {"matrix", &as_vector, false}));
    SnArray *given = sn_arg_factorable(call, 0, SN_NEED_SQUARE | SN_NEED_FINITE);
    SnWorking a;
    SnWorking order;
    SnWorking below;
    SnDevice *cpu =
        sn_working_take(cx, upper ? sn_array_adjoint(cx, given) : given, SN_NEED_CPU, &a);
    SN_TRY(sn_status_of(cx, cpu));
    SN_TRY(sn_working_order(cx, a.matrix.rows, &order));
    SN_TRY(sn_working_new(cpu, a.matrix.type, a.matrix.rows, 1, &below));
    if (a.matrix.rows > 0) {
        SN_TRY(cpu->dense->ldl(cpu, a.matrix, order.matrix.elements, below.matrix.elements));
    }
    SnArray *lower = sn_array_unit_lower(cx, a.array);
    lower = call->nargout < 3 ? sn_array_unpermute(cx, lower, order.array) : lower;
    SN_TRY(sn_return_factor(call, 0, upper ? sn_array_adjoint(cx, lower) : lower));
    SN_TRY(sn_return_factor(call, 1, hermitian_tridiagonal(cx, a.array, below.array)));
    return return_order(call, order.array, as_vector, true);
}

/* For an empty matrix it starts as the answer, an identity. */
static SnStatus new_basis(SnDevice *device, SnMatrix a, int64_t rows, int64_t columns,
                          SnWorking *basis) {
    return a.rows * a.columns > 0 ? sn_working_new(device, a.type, rows, columns, basis)
                                  : sn_working_identity(device, a.type, rows, columns, basis);
}

static bool has_right_sides(const SnCall *call) {
    bool is_zero =
        call->nargin == 2 && sn_value_is_double(call->args[1]) && call->args[1].as.f64 == 0;
    return call->nargout > 1 && sn_arg_is_given(call, 1) && !is_zero;
}

static SnStatus qr(SnCall *call) {
    if (has_right_sides(call)) {
        return sn_forward_call(call, "sinter_qr_with_sides");
    }
    SnContext *cx = call->cx;
    Forms forms = {0};
    bool old_spelling = false;
    SnWorking a;
    SnWorking q = {0};
    SnWorking order = {0};
    SN_TRY(parse_forms(call, &forms, &old_spelling));
    SnDevice *device = sn_arg_working(call, call->nargout > 2 ? SN_NEED_CPU : 0, &a);
    SN_TRY(sn_status_of(cx, device));
    int64_t least = SN_MIN(a.matrix.rows, a.matrix.columns);
    int64_t kept = forms.economical || old_spelling ? least : a.matrix.rows;
    if (call->nargout > 1 && !sn_call_ignores(call, 0)) {
        SN_TRY(new_basis(device, a.matrix, a.matrix.rows, kept, &q));
    }
    if (call->nargout > 2) {
        SN_TRY(sn_working_order(cx, a.matrix.columns, &order));
    }
    if (least > 0) {
        SN_TRY(device->dense->qr(device, &(SnQr){a.matrix, order.matrix.elements, .q = q.matrix}));
    }
    SnArray *r =
        sn_array_triangle(cx, sn_array_corner(cx, a.array, kept, a.matrix.columns), true, 0);
    if (call->nargout <= 1) {
        return sn_return_factor(call, 0, r);
    }
    SN_TRY(sn_return_factor(call, 0, q.array ? q.array : r));
    SN_TRY(sn_return_factor(call, 1, r));
    return return_order(call, order.array, forms.as_vector || old_spelling, true);
}

typedef struct Singular {
    SnArray *values;
    SnArray *u;
    SnArray *v;
} Singular;

/* With `columns` for the two factors, or NULL for the values alone. */
static SnStatus decompose(SnDevice *device, SnArray *matrix, const int64_t *columns,
                          Singular *result) {
    SnContext *cx = device->cx;
    SnType type = SN_F64;
    SnWorking a;
    SnWorking values;
    SnWorking u = {0};
    SnWorking vt = {0};
    SN_TRY(sn_working_type(cx, matrix, matrix, &type));
    SN_TRY(sn_working_copy(device, matrix, type, &a));
    int64_t least = SN_MIN(a.matrix.rows, a.matrix.columns);
    SN_TRY(sn_working_new(device, sn_type_real(type), least, 1, &values));
    if (columns) {
        SN_TRY(new_basis(device, a.matrix, a.matrix.rows, columns[0], &u));
        SN_TRY(new_basis(device, a.matrix, columns[1], a.matrix.columns, &vt));
    }
    if (least > 0) {
        SnSvd job = {a.matrix, values.matrix.elements, u.matrix, vt.matrix};
        SN_TRY(device->dense->svd(device, &job));
    }
    *result = (Singular){values.array, u.array, columns ? sn_array_adjoint(cx, vt.array) : NULL};
    return SN_OK;
}

/* The triangle of a QR factorisation, which has the same singular values and right vectors. */
static SnArray *without_left_vectors(SnCall *call) {
    SnValue args[] = {call->args[0], sn_value_double(0)};
    SnValue *triangle = sn_value_slots(call->cx, 1);
    bool done = triangle && sn_vm_call_library(call->runtime->vm, "qr", args, 2, triangle) == SN_OK;
    return done ? sn_value_array(call->cx, *triangle) : NULL;
}

static SnStatus svd(SnCall *call) {
    SnContext *cx = call->cx;
    Forms forms = {.as_vector = call->nargout <= 1};
    bool old_spelling = false;
    SN_TRY(parse_forms(call, &forms, &old_spelling));
    SnArray *a = sn_arg_factorable(call, 0, SN_NEED_FINITE);
    SnDevice *device = sn_working_device(cx, a, NULL);
    SN_TRY(sn_status_of(cx, device));
    int64_t rows = sn_array_extent(a, 0);
    int64_t columns = sn_array_extent(a, 1);
    int64_t left = forms.economical || old_spelling ? SN_MIN(rows, columns) : rows;
    int64_t right = forms.economical ? SN_MIN(rows, columns) : columns;
    bool turned = device->target != SN_TARGET_CPU && rows < columns;
    int64_t kept[] = {turned ? right : left, turned ? left : right};
    if (call->nargout > 1 && sn_call_ignores(call, 0) && rows > 2 * columns && columns > 1) {
        a = without_left_vectors(call);
        kept[0] = columns;
        SN_TRY(sn_status_of(cx, a));
    }
    Singular found;
    SN_TRY(decompose(device, turned ? sn_array_adjoint(cx, a) : a, call->nargout > 1 ? kept : NULL,
                     &found));
    SnArray *s = sn_array_shape_values(cx, found.values, forms.as_vector, left, right);
    if (call->nargout <= 1) {
        return sn_return_factor(call, 0, s);
    }
    SN_TRY(sn_return_factor(call, 0, turned ? found.v : found.u));
    SN_TRY(sn_return_factor(call, 1, s));
    return sn_return_factor(call, 2, turned ? found.u : found.v);
}

SN_DEFINE_ANYWHERE(lu)
SN_DEFINE_ANYWHERE(chol)
SN_DEFINE_ANYWHERE(qr)
SN_DEFINE_ANYWHERE(svd)

// clang-format off
static const SnBuiltin builtins[] = {
    {"lu", lu_anywhere, {1, 2}, 3,
     .help = "[L, U] = lu(A)\n[L, U, P] = lu(A)\n[L, U, p] = lu(A, 'vector')\n"
             "Triangular factors with P * A = L * U.\n"
             "Example:\n  [L, U, P] = lu([1 2; 3 4])"},
    {"chol", chol_anywhere, {1, 2}, 2,
     .help = "R = chol(A)\n[L, flag] = chol(A, 'lower')\nThe Cholesky factor, with A = R' * R.\n"
             "Example:\n  R = chol([4 2; 2 5])"},
    {"ldl", ldl, {1, 3}, 3,
     .help = "[L, D] = ldl(A)\n[L, D, P] = ldl(A)\n[U, D, p] = ldl(A, 'upper', 'vector')\n"
             "[L, D, P, S] = ldl(sparse_A, threshold)\n"
             "Factors of a Hermitian matrix, with P' * A * P = L * D * L' and blocks of order 1 "
             "or 2 in D. A sparse A must be real, and a fourth result scales it to S * A * S.\n"
             "Example:\n  [L, D] = ldl([4 2; 2 -3])"},
    {"qr", qr_anywhere, {1, 4}, 3,
     .help = "[Q, R] = qr(A, 'econ')\n[Q, R, p] = qr(A, 'vector')\n[C, R] = qr(A, B)\n"
             "A unitary Q and a triangular R with A = Q * R, or C = Q' * B.\n"
             "Example:\n  [Q, R] = qr([3 1; 4 2])"},
    {"svd", svd_anywhere, {1, 3}, 3,
     .help = "s = svd(A)\n[U, S, V] = svd(A, 'econ')\nThe singular values, with A = U * S * V'.\n"
             "Example:\n  s = svd([3 0; 4 5])"},
};
// clang-format on
SN_BUILTIN_TABLE(factors, builtins);
