/* schur, hess and balance, and the equation that Schur forms make easy. */
#include "builtins/linalg/working.h"

enum {
    NEEDS = SN_NEED_SQUARE | SN_NEED_FINITE | SN_NEED_CPU
};

typedef SnStatus Reduction(SnDevice *device, SnMatrix a, SnMatrix u);

/* Returns the unitary matrix, if that is asked for, and the reduced one. */
static SnStatus reduce(SnCall *call, Reduction *reduction) {
    SnContext *cx = call->cx;
    SnWorking a;
    SnWorking u = {0};
    SnDevice *cpu = sn_arg_working(call, NEEDS, &a);
    SN_TRY(sn_status_of(cx, cpu));
    if (call->nargout > 1) {
        SN_TRY(sn_working_new(cpu, a.matrix.type, a.matrix.rows, a.matrix.rows, &u));
    }
    SN_TRY(a.matrix.rows > 0 ? reduction(cpu, a.matrix, u.matrix) : SN_OK);
    SN_TRY(u.array ? sn_return_factor(call, 0, u.array) : SN_OK);
    return sn_return_factor(call, u.array != NULL, sn_array_triangle(cx, a.array, true, -1));
}

static SnStatus hess(SnCall *call) {
    return reduce(call, sn_cpu(call->cx)->dense->hessenberg);
}

static SnStatus schur(SnCall *call) {
    int triangular = false;
    SN_TRY(SN_ARG_OPTIONS(call, 1, {"complex", &triangular, true}, {"real", &triangular, false}));
    Reduction *reduction = sn_cpu(call->cx)->dense->schur;
    if (!triangular) {
        return reduce(call, reduction);
    }
    SnValue *slots = sn_value_slots(call->cx, 4);
    SN_TRY(sn_status_of(call->cx, slots));
    SnCall both = *call;
    both.nargout = 2;
    both.results = slots;
    SN_TRY(reduce(&both, reduction));
    SN_TRY(sn_call_named(call, "rsf2csf", slots, 2, slots + 2, 2));
    SN_TRY(call->nargout > 1 ? sn_return_value(call, 0, slots[2]) : SN_OK);
    return sn_return_value(call, call->nargout > 1, slots[3]);
}

static SnStatus generalised_schur(SnCall *call) {
    SnContext *cx = call->cx;
    SnDevice *cpu = sn_cpu(cx);
    SnArray *a = sn_arg_factorable(call, 0, NEEDS);
    SnArray *b = a ? sn_arg_factorable(call, 1, NEEDS) : NULL;
    SnType type = SN_F64;
    SN_TRY(sn_working_type(cx, a, b, &type));
    int64_t order = sn_array_extent(a, 0);
    if (sn_array_extent(b, 0) != order) {
        return sn_fail_argument(call, 1, "as large as argument 1");
    }
    SnWorking factors[4];
    for (int i = 0; i < 2; i++) {
        SN_TRY(sn_working_copy(cpu, i == 0 ? a : b, type, &factors[i]));
        SN_TRY(sn_working_new(cpu, type, order, order, &factors[i + 2]));
    }
    if (order > 0) {
        SN_TRY(cpu->dense->pair_schur(cpu, factors[0].matrix, factors[1].matrix, factors[2].matrix,
                                      factors[3].matrix));
    }
    for (int i = 0; i < call->nargout; i++) {
        SN_TRY(sn_return_factor(call, i, factors[i].array));
    }
    return SN_OK;
}

/* Each row of `t` has one positive number: gives those, and their columns. */
static SnStatus return_scales(SnCall *call, SnArray *t) {
    SnContext *cx = call->cx;
    SnArray *reals = sn_array_unary(cx, SN_OP_REAL, t);
    bool empty = sn_array_count(t) == 0;
    SN_TRY(sn_return_factor(call, 0, sn_array_reduce(cx, SN_REDUCE_SUM, reals, 1, 1)));
    return sn_return_factor(
        call, 1, sn_array_reduce(cx, empty ? SN_REDUCE_SUM : SN_REDUCE_ARGMAX, reals, 1, 1));
}

static SnStatus balance(SnCall *call) {
    int permutes = true;
    SN_TRY(SN_ARG_OPTIONS(call, 1, {"noperm", &permutes, false}));
    SnWorking a;
    SnWorking t;
    SnDevice *cpu = sn_arg_working(call, NEEDS, &a);
    SN_TRY(sn_status_of(call->cx, cpu));
    SN_TRY(sn_working_identity(cpu, a.matrix.type, a.matrix.rows, a.matrix.rows, &t));
    SN_TRY(a.matrix.rows > 0 ? cpu->dense->balance(cpu, a.matrix, t.matrix, permutes) : SN_OK);
    if (call->nargout > 1) {
        SN_TRY(call->nargout > 2 ? return_scales(call, t.array)
                                 : sn_return_factor(call, 0, t.array));
    }
    return sn_return_factor(call, SN_MAX(call->nargout, 1) - 1, a.array);
}

static SnStatus schur_sylvester(SnCall *call) {
    SnContext *cx = call->cx;
    SnDevice *cpu = sn_cpu(cx);
    SnArray *given[3];
    SnType type = SN_F64;
    for (int i = 0; i < 3; i++) {
        given[i] = sn_arg_factorable(call, i, i < 2 ? SN_NEED_SQUARE : 0);
        SnType pair = SN_F64;
        SN_TRY(sn_working_type(cx, given[0], given[i], &pair));
        type = sn_type_is_complex(type) ? type : pair;
    }
    if (sn_array_extent(given[2], 0) != sn_array_extent(given[0], 0) ||
        sn_array_extent(given[2], 1) != sn_array_extent(given[1], 0)) {
        return sn_fail_argument(call, 2, "as tall as argument 1 and as wide as argument 2");
    }
    SnWorking copies[3];
    for (int i = 0; i < 3; i++) {
        SN_TRY(sn_working_copy(cpu, given[i], type, &copies[i]));
    }
    double scale = 1;
    if (sn_array_count(given[2]) > 0) {
        SN_TRY(cpu->dense->sylvester(cpu, copies[0].matrix, copies[1].matrix, copies[2].matrix,
                                     &scale));
    }
    return sn_return_factor(call, 0, sn_array_with(cx, SN_OP_RDIVIDE, copies[2].array, scale));
}

// clang-format off
static const SnBuiltin builtins[] = {
    {"schur", schur, {1, 2}, 2,
     .help = "T = schur(A)\n[U, T] = schur(A, 'complex')\n"
             "A unitary U and a triangular T with A = U * T * U'. A real T has a block of order 2 "
             "for each complex pair of eigenvalues.\n"
             "Example:\n  [U, T] = schur([1 2; 3 4])"},
    {"hess", hess, {1, 1}, 2,
     .help = "H = hess(A)\n[P, H] = hess(A)\n"
             "A unitary P and an H that is zero below its first subdiagonal, with A = P * H * P'.\n"
             "Example:\n  H = hess(magic(4))"},
    {"balance", balance, {1, 2}, 3,
     .help = "B = balance(A, 'noperm')\n[T, B] = balance(A)\n[s, p, B] = balance(A)\n"
             "Evens out the norms of rows and columns: B = T \\ A * T, and T(:, p) = diag(s).\n"
             "Example:\n  [T, B] = balance([1 100; 0.01 1])"},
    {"sinter_generalised_schur", generalised_schur, {2, 2}, 4,
     .help = "[S, T, Q, Z] = sinter_generalised_schur(A, B)\nFor `qz`, whose Q is this one's adjoint."},
    {"sinter_schur_sylvester", schur_sylvester, {3, 3}, 1,
     .help = "X = sinter_schur_sylvester(A, B, C)\n"
             "Solves A * X + X * B = C for A and B in Schur form. For library functions."},
};
// clang-format on
SN_BUILTIN_TABLE(similarity, builtins);
