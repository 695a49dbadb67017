/* Linear systems, inverses and powers. */
#include "builtins/linalg/skinny.h"
#include "builtins/linalg/working.h"
#include "value/number_text.h"
#include "value/operators.h"

#include <float.h>
#include <math.h>

static double epsilon_of(SnType type) {
    return sn_type_real(type) == SN_F32 ? FLT_EPSILON : DBL_EPSILON;
}

static SnStatus warn(SnCall *call, const char *identifier, const char *message) {
    SnValue *slots = sn_value_slots(call->cx, 3);
    SN_TRY(sn_status_of(call->cx, slots));
    SN_TRY(sn_value_from_text(call->cx, identifier, &slots[0]));
    SN_TRY(sn_value_from_text(call->cx, message, &slots[1]));
    return sn_call_named(call, "warning", slots, 2, &slots[2], 0);
}

static SnStatus warn_if_singular(SnCall *call, double rcond, SnType type) {
    if (rcond >= epsilon_of(type)) {
        return SN_OK;
    }
    if (rcond == 0) {
        return warn(call, "MATLAB:singularMatrix", "Matrix is singular to working precision.");
    }
    char message[128];
    snprintf(message, sizeof message,
             "Matrix is close to singular or badly scaled. Results may be inaccurate. RCOND = %e.",
             rcond);
    return warn(call, "MATLAB:nearlySingularMatrix", message);
}

/* How many pivots of a QR factorisation stand clear of its rounding errors. */
static SnStatus find_rank(SnCall *call, const SnWorking *r, int64_t *rank) {
    SnContext *cx = call->cx;
    SnArray *pivots = sn_array_unary(cx, SN_OP_ABS, sn_array_diagonal(cx, r->array, 0));
    const double *sizes = sn_array_read_as(cx, pivots, SN_F64);
    SN_TRY(sn_status_of(cx, sizes));
    double tolerance =
        (double)SN_MAX(r->matrix.rows, r->matrix.columns) * epsilon_of(r->matrix.type) * sizes[0];
    *rank = 0;
    while (*rank < sn_array_count(pivots) && !(sizes[*rank] <= tolerance)) {
        (*rank)++;
    }
    if (*rank == sn_array_count(pivots)) {
        return SN_OK;
    }
    char message[128];
    snprintf(message, sizeof message, "Rank deficient, rank = %lld, tol = %e.", (long long)*rank,
             tolerance);
    return warn(call, "MATLAB:rankDeficientMatrix", message);
}

static SnArray *leading_triangle(SnContext *cx, SnArray *r, int64_t rank) {
    return sn_array_triangle(cx, sn_array_corner(cx, r, rank, rank), true, 0);
}

/* Solves with the leading triangle of a QR factorisation, where `c` is q' * b. */
static SnArray *substitute(SnContext *cx, SnArray *r, SnArray *c, int64_t rank) {
    SnArray *top = sn_array_corner(cx, c, rank, sn_array_extent(c, 1));
    double rcond = 0;
    return rank == 0 ? top : sn_array_solve(cx, leading_triangle(cx, r, rank), top, &rcond);
}

/* The basic solution: it uses only as many columns of `a` as its rank. */
static SnArray *solve_with_pivots(SnCall *call, SnArray *a, SnArray *b, SnType type) {
    SnContext *cx = call->cx;
    SnDevice *cpu = sn_cpu(cx);
    int64_t unknowns = sn_array_extent(a, 1);
    SnWorking r;
    SnWorking c;
    SnWorking order;
    int64_t rank = 0;
    if (sn_working_copy(cpu, a, type, &r) != SN_OK || sn_working_copy(cpu, b, type, &c) != SN_OK ||
        sn_working_order(cx, unknowns, &order) != SN_OK ||
        cpu->dense->qr(cpu, &(SnQr){r.matrix, order.matrix.elements, .b = c.matrix}) != SN_OK ||
        find_rank(call, &r, &rank) != SN_OK) {
        return NULL;
    }
    SnArray *x = substitute(cx, r.array, c.array, rank);
    return sn_array_unpermute(cx, sn_array_pad(cx, x, 0, 0, unknowns - rank), order.array);
}

/* For the system a * x = b and a = q * r, sets arrays that begin with `r` and with q' * b. */
static SnStatus factor_on_gpu(SnDevice *gpu, SnArray *const *system, SnType type, SnArray **r,
                              SnArray **c) {
    SnContext *cx = gpu->cx;
    if (!sn_type_is_complex(type) && sn_is_skinny_system(system[0], system[1])) {
        bool is_sound = false;
        SnSpan sides = {sn_array_extent(system[0], 1), 1, sn_array_extent(system[1], 1)};
        *r = sn_skinny_triangle(cx, system[0], system[1], &is_sound);
        *c = sn_array_span(cx, *r, 1, sides);
        if (!*c || is_sound) {
            return sn_status_of(cx, *c);
        }
    }
    SnWorking left;
    SnWorking right;
    SN_TRY(sn_working_copy(gpu, system[0], type, &left));
    SN_TRY(sn_working_copy(gpu, system[1], type, &right));
    *r = left.array;
    *c = right.array;
    return gpu->dense->qr(gpu, &(SnQr){left.matrix, .b = right.matrix});
}

/* A GPU cannot pivot, so its answer stands only if the columns are clearly independent. */
static SnArray *solve_least_squares(SnCall *call, SnArray *a, SnArray *b, SnType type) {
    SnContext *cx = call->cx;
    int64_t rows = sn_array_extent(a, 0);
    int64_t unknowns = sn_array_extent(a, 1);
    SnDevice *device = rows > unknowns ? sn_working_device(cx, a, b) : sn_cpu(cx);
    if (device == sn_cpu(cx)) {
        return solve_with_pivots(call, a, b, type);
    }
    SnArray *r = NULL;
    SnArray *c = NULL;
    if (!device || factor_on_gpu(device, (SnArray *[]){a, b}, type, &r, &c) != SN_OK) {
        return NULL;
    }
    SnArray *leading = leading_triangle(cx, r, unknowns);
    device = sn_working_device(cx, leading, NULL);
    SnWorking triangle;
    double rcond = 0;
    if (!device || sn_working_copy(device, leading, type, &triangle) != SN_OK ||
        device->dense->solve(device, triangle.matrix, (SnMatrix){0}, &rcond) != SN_OK) {
        return NULL;
    }
    return rcond > (double)rows * epsilon_of(type) ? substitute(cx, r, c, unknowns)
                                                   : solve_with_pivots(call, a, b, type);
}

static SnArray *left_divide(SnCall *call, SnArray *a, SnArray *b) {
    SnContext *cx = call->cx;
    SnType type = SN_F64;
    if (sn_working_type(cx, a, b, &type) != SN_OK) {
        return NULL;
    }
    if (sn_array_extent(a, 0) != sn_array_extent(b, 0)) {
        sn_fail(cx, "MATLAB:dimagree", "Matrix dimensions must agree: '%s' cannot take %s and %s.",
                call->builtin->name, sn_shape_text(sn_value_shape(call->args[0])).text,
                sn_shape_text(sn_value_shape(call->args[1])).text);
        return NULL;
    }
    if (sn_array_count(a) == 0 || sn_array_count(b) == 0) {
        SnShape shape;
        SnStatus status =
            sn_shape_make(cx, (int64_t[]){sn_array_extent(a, 1), sn_array_extent(b, 1)}, 2, &shape);
        return status == SN_OK ? sn_array_zeros(cx, sn_type_real(type), &shape) : NULL;
    }
    if (sn_array_extent(a, 0) != sn_array_extent(a, 1)) {
        return sn_array_placed_like(cx, solve_least_squares(call, a, b, type), b);
    }
    double rcond = 0;
    SnArray *x = sn_array_solve(cx, a, b, &rcond);
    return x && warn_if_singular(call, rcond, type) == SN_OK ? sn_array_placed_like(cx, x, b)
                                                             : NULL;
}

static SnStatus mldivide(SnCall *call) {
    if (sn_value_count(call->args[0]) == 1) {
        SnValue swapped[] = {call->args[1], call->args[0]};
        return sn_value_apply(call->cx, SN_OP_RDIVIDE, swapped, &call->results[0]);
    }
    return sn_return_factor(
        call, 0, left_divide(call, sn_arg_float_matrix(call, 0), sn_arg_float_matrix(call, 1)));
}

static SnStatus mrdivide(SnCall *call) {
    SnContext *cx = call->cx;
    if (sn_value_count(call->args[1]) == 1) {
        return sn_value_apply(cx, SN_OP_RDIVIDE, call->args, &call->results[0]);
    }
    SnArray *x = left_divide(call, sn_array_transpose(cx, sn_arg_float_matrix(call, 1)),
                             sn_array_transpose(cx, sn_arg_float_matrix(call, 0)));
    return sn_return_array(call, 0, sn_array_transpose(cx, x));
}

/* Of a square matrix on the host. Most are refused at their first pair. */
static bool equals_its_adjoint(SnMatrix a) {
    int parts = sn_type_is_complex(a.type) ? 2 : 1;
    for (int64_t column = 0; column < a.columns; column++) {
        for (int64_t row = 0; row <= column; row++) {
            int64_t upper = parts * (row + column * a.rows);
            int64_t lower = parts * (column + row * a.rows);
            if (sn_part_at(a.type, a.elements, upper) != sn_part_at(a.type, a.elements, lower) ||
                (parts == 2 && sn_part_at(a.type, a.elements, upper + 1) !=
                                   -sn_part_at(a.type, a.elements, lower + 1))) {
                return false;
            }
        }
    }
    return true;
}

static SnArray *invert_argument(SnCall *call) {
    SnContext *cx = call->cx;
    SnWorking a;
    SnDevice *device = sn_arg_working(call, SN_NEED_SQUARE, &a);
    if (!device) {
        return NULL;
    }
    SnType type = a.matrix.type;
    SnWorking x;
    double rcond = 1;
    if (sn_working_identity(device, type, a.matrix.rows, a.matrix.rows, &x) != SN_OK ||
        (a.matrix.rows > 0 && device->dense->solve(device, a.matrix, x.matrix, &rcond) != SN_OK) ||
        warn_if_singular(call, rcond, type) != SN_OK) {
        return NULL;
    }
    if (rcond == 0) {
        return sn_array_tile(cx, sn_array_number_like(cx, INFINITY, x.array),
                             sn_array_shape(x.array));
    }
    bool is_hermitian = false;
    if (device->target == SN_TARGET_CPU) {
        is_hermitian = a.matrix.rows > 1 && equals_its_adjoint(a.matrix);
    } else if (sn_array_is_hermitian(cx, sn_arg_float_matrix(call, 0), &is_hermitian) != SN_OK) {
        return NULL;
    }
    /* As in MATLAB, such an inverse is exactly Hermitian, which `eig` and `chol` then rely on. */
    return is_hermitian ? sn_array_symmetrise(cx, x.array, true) : x.array;
}

static SnStatus inv(SnCall *call) {
    return sn_return_factor(call, 0, invert_argument(call));
}

static SnStatus reciprocal_condition(SnCall *call) {
    SnWorking a;
    double rcond = INFINITY;
    SnDevice *device = sn_arg_working(call, SN_NEED_SQUARE, &a);
    SN_TRY(sn_status_of(call->cx, device));
    if (a.matrix.rows > 0) {
        SN_TRY(device->dense->solve(device, a.matrix, (SnMatrix){0}, &rcond));
    }
    return sn_return_factor(call, 0, sn_array_number_like(call->cx, rcond, a.array));
}

static SnStatus det(SnCall *call) {
    SnContext *cx = call->cx;
    SnWorking a;
    SnWorking order;
    SnDevice *device = sn_arg_working(call, SN_NEED_SQUARE, &a);
    SN_TRY(sn_status_of(cx, device));
    SN_TRY(sn_working_order(cx, a.matrix.rows, &order));
    int sign = 1;
    if (a.matrix.rows > 0) {
        SN_TRY(device->dense->lu(device, a.matrix, order.matrix.elements, &sign));
    }
    SnArray *product =
        sn_array_reduce(cx, SN_REDUCE_PRODUCT, sn_array_diagonal(cx, a.array, 0), 0, 0);
    /* Subtracting from 0 keeps the sign off a zero. */
    return sn_return_factor(
        call, 0,
        sn_array_binary(cx, sign > 0 ? SN_OP_PLUS : SN_OP_MINUS, sn_array_number(cx, 0), product));
}

static SnArray *whole_power(SnContext *cx, SnArray *base, uint64_t exponent) {
    if (base && exponent == 0) {
        int64_t order = sn_array_extent(base, 0);
        return sn_array_identity(cx, sn_array_class(base), order, order);
    }
    if (!base || exponent == 1) {
        return base;
    }
    SnArray *even = whole_power(cx, sn_array_multiply(cx, base, base), exponent / 2);
    return exponent % 2 ? sn_array_multiply(cx, base, even) : even;
}

static SnStatus mpower(SnCall *call) {
    SnContext *cx = call->cx;
    bool scalar_base = sn_value_count(call->args[0]) == 1;
    bool scalar_exponent = sn_value_count(call->args[1]) == 1;
    if (scalar_base && scalar_exponent) {
        return sn_value_apply(cx, SN_OP_POWER, call->args, &call->results[0]);
    }
    const SnShape *shape = sn_value_shape(call->args[scalar_base]);
    if (!(scalar_base || scalar_exponent) || shape->rank > 2 ||
        shape->extents[0] != shape->extents[1]) {
        return sn_fail(
            cx, "MATLAB:mpower:notScalarAndSquareMatrix",
            "Incorrect dimensions for raising a matrix to a power. Check that the matrix "
            "is square and the power is a scalar. For element-wise powers use '.^'.");
    }
    SnScalar exponent = {.type = SN_C128};
    if (scalar_exponent) {
        SN_TRY(sn_value_element(cx, call->args[1], 0, &exponent));
    }
    double power = sn_scalar_to_f64(exponent);
    if (sn_type_is_complex(exponent.type) || power != floor(power) || fabs(power) > 0x1p62) {
        return sn_call_named(call, "sinter_matrix_power", call->args, 2, call->results, 1);
    }
    SnArray *base = power < 0 ? invert_argument(call) : sn_arg_floats(call, 0);
    base = exponent.type == SN_F32 ? sn_array_cast(cx, base, SN_F32) : base;
    return sn_return_factor(call, 0, whole_power(cx, base, (uint64_t)fabs(power)));
}

SN_DEFINE_ANYWHERE(mldivide)
SN_DEFINE_ANYWHERE(mrdivide)
SN_DEFINE_ANYWHERE(mpower)
SN_DEFINE_ANYWHERE(inv)
SN_DEFINE_ANYWHERE(det)
SN_DEFINE_ANYWHERE(reciprocal_condition)

// clang-format off
static const SnBuiltin builtins[] = {
    {"mldivide", mldivide_anywhere, {2, 2}, 1,
     .help = "X = mldivide(A, B)\n"
             "The same as A \\ B: solves A * X = B, by least squares if A is not square.\n"
             "Example:\n  x = mldivide([2 1; 1 3], [3; 4])"},
    {"mrdivide", mrdivide_anywhere, {2, 2}, 1,
     .help = "X = mrdivide(B, A)\nThe same as B / A: solves X * A = B.\n"
             "Example:\n  x = mrdivide([3 4], [2 1; 1 3])"},
    {"mpower", mpower_anywhere, {2, 2}, 1,
     .help = "C = mpower(A, B)\nThe matrix power A ^ B.\n"
             "Example:\n  B = mpower([1 1; 1 0], 10)"},
    {"inv", inv_anywhere, {1, 1}, 1,
     .help = "X = inv(A)\nThe inverse of a square matrix.\n"
             "Example:\n  result = inv([2 1; 1 3])"},
    {"det", det_anywhere, {1, 1}, 1,
     .help = "d = det(A)\nThe determinant.\n"
             "Example:\n  result = det([2 1; 1 3])"},
    {"rcond", reciprocal_condition_anywhere, {1, 1}, 1,
     .help = "r = rcond(A)\nAn estimate of the reciprocal of the condition number in the 1-norm.\n"
             "Example:\n  result = rcond([2 1; 1 3])"},
};
// clang-format on
SN_BUILTIN_TABLE(division, builtins);
