#include "builtins/linalg/working.h"

SnStatus sn_call_anywhere(SnCall *call, SnStatus (*builtin)(SnCall *call)) {
    SnStatus status = SN_OK;
    SN_ATTEMPT(call->cx, status, builtin(call));
    return status;
}

SnStatus sn_working_type(SnContext *cx, SnArray *a, SnArray *b, SnType *type) {
    bool complex_a = false;
    bool complex_b = false;
    SN_TRY(sn_array_is_complex(cx, a, &complex_a));
    SN_TRY(sn_array_is_complex(cx, b, &complex_b));
    SnType real = sn_array_class(a) == SN_F32 ? SN_F32 : sn_array_class(b);
    *type = complex_a || complex_b ? sn_type_complex(real) : real;
    return SN_OK;
}

SnStatus sn_working_identity(SnDevice *device, SnType type, int64_t rows, int64_t columns,
                             SnWorking *identity) {
    SnArray *ones = sn_array_identity(device->cx, sn_type_real(type), rows, columns);
    if (device->target != SN_TARGET_CPU) {
        ones = sn_array_prefer_gpu(device->cx, ones, true);
    }
    return sn_working_copy(device, ones, type, identity);
}

SnStatus sn_working_order(SnContext *cx, int64_t count, SnWorking *order) {
    SN_TRY(sn_working_new(sn_cpu(cx), SN_F64, 1, count, order));
    for (int64_t i = 0; i < count; i++) {
        ((double *)order->matrix.elements)[i] = (double)i + 1;
    }
    return SN_OK;
}

SnArray *sn_arg_float_matrix(SnCall *call, int index) {
    return sn_arg_matrix(call, index) ? sn_arg_floats(call, index) : NULL;
}

static SnStatus check_needs(SnCall *call, int index, SnArray *a, unsigned needs) {
    SnContext *cx = call->cx;
    if (needs & SN_NEED_SQUARE && sn_array_extent(a, 0) != sn_array_extent(a, 1)) {
        return sn_fail(cx, "MATLAB:square", "Matrix must be square for '%s', and is %s.",
                       call->builtin->name, sn_shape_text(sn_array_shape(a)).text);
    }
    bool unbounded = false;
    if (needs & SN_NEED_FINITE) {
        SnArray *finite = sn_array_unary(cx, SN_OP_ISFINITE, a);
        SN_TRY(sn_array_any(cx, sn_array_unary(cx, SN_OP_NOT, finite), &unbounded));
    }
    return unbounded ? sn_fail_argument(call, index, "free of NaN and Inf") : SN_OK;
}

SnArray *sn_arg_factorable(SnCall *call, int index, unsigned needs) {
    SnArray *a = sn_arg_float_matrix(call, index);
    return a && check_needs(call, index, a, needs) == SN_OK ? a : NULL;
}

SnDevice *sn_working_take(SnContext *cx, SnArray *matrix, unsigned needs, SnWorking *working) {
    SnType type = SN_F64;
    if (sn_working_type(cx, matrix, matrix, &type) != SN_OK) {
        return NULL;
    }
    SnDevice *device = needs & SN_NEED_CPU ? sn_cpu(cx) : sn_working_device(cx, matrix, NULL);
    return device && sn_working_copy(device, matrix, type, working) == SN_OK ? device : NULL;
}

SnDevice *sn_arg_working(SnCall *call, unsigned needs, SnWorking *working) {
    return sn_working_take(call->cx, sn_arg_factorable(call, 0, needs), needs, working);
}

SnStatus sn_return_factor(SnCall *call, int index, SnArray *factor) {
    if (call->args[0].kind == SN_VALUE_ARRAY) {
        factor = sn_array_placed_like(call->cx, factor, call->args[0].as.array);
    }
    return sn_return_array(call, index, factor);
}

SnArray *sn_array_adjoint(SnContext *cx, SnArray *matrix) {
    SnArray *transposed = sn_array_transpose(cx, matrix);
    return matrix && sn_array_is_known_real(matrix) ? transposed
                                                    : sn_array_unary(cx, SN_OP_CONJ, transposed);
}

SnStatus sn_array_is_hermitian(SnContext *cx, SnArray *matrix, bool *is_hermitian) {
    bool differs = false;
    SnArray *adjoint = sn_array_adjoint(cx, matrix);
    SN_TRY(sn_array_any(cx, sn_array_binary(cx, SN_OP_NE, matrix, adjoint), &differs));
    *is_hermitian = !differs;
    return SN_OK;
}

SnArray *sn_array_permutation(SnContext *cx, SnArray *order, SnType type) {
    SnArray *columns = sn_array_counting(cx, 1, sn_array_count(order), 1);
    return sn_array_cast(cx, sn_array_binary(cx, SN_OP_EQ, sn_array_along(cx, order, 0), columns),
                         type);
}

SnArray *sn_array_unpermute(SnContext *cx, SnArray *matrix, SnArray *order) {
    SnArray *inverse = NULL;
    if (!matrix || sn_array_count(matrix) == 0) {
        return matrix;
    }
    return sn_array_sort(cx, order, 1, false, &inverse) ? sn_array_take(cx, matrix, 0, inverse)
                                                        : NULL;
}

SnArray *sn_array_unit_lower(SnContext *cx, SnArray *matrix) {
    if (!matrix) {
        return NULL;
    }
    SnArray *ones = sn_array_identity(cx, sn_array_class(matrix), sn_array_extent(matrix, 0),
                                      sn_array_extent(matrix, 1));
    return sn_array_binary(cx, SN_OP_PLUS, sn_array_triangle(cx, matrix, false, -1), ones);
}

SnArray *sn_array_shape_values(SnContext *cx, SnArray *values, bool as_vector, int64_t rows,
                               int64_t columns) {
    SnShape shape = sn_shape_matrix(rows, columns);
    return as_vector ? values : sn_array_from_diagonal(cx, values, &shape, 0);
}

static SnArray *try_solving(SnContext *cx, SnArray *a, SnArray *b, double *rcond) {
    SnType type = SN_F64;
    SnDevice *device =
        sn_working_type(cx, a, b, &type) == SN_OK ? sn_working_device(cx, a, b) : NULL;
    SnWorking left;
    SnWorking right;
    bool solved = device && sn_working_copy(device, b, type, &right) == SN_OK &&
                  (device->target == SN_TARGET_CPU ? sn_working_borrow : sn_working_copy)(
                      device, a, type, &left) == SN_OK &&
                  device->dense->solve(device, left.matrix, right.matrix, rcond) == SN_OK;
    return solved ? right.array : NULL;
}

SnArray *sn_array_solve(SnContext *cx, SnArray *a, SnArray *b, double *rcond) {
    SnArray *x = NULL;
    SN_ATTEMPT_RESULT(cx, x, try_solving(cx, a, b, rcond));
    return x;
}
