/* Norms of vectors and matrices. */
#include "builtins/reductions/reducing.h"

#include <math.h>

enum {
    SHORT_VECTOR = 128 /* where one plain loop beats a dozen array operations */
};

/* A sum of squares between these bounds has lost nothing to overflow or underflow. Outside them,
 * scaling the elements by `rescue` or its reciprocal brings it back. */
static const double least_safe_sum = 0x1p-900;
static const double rescue = 0x1p600;

static SnArray *root_of_scaled_squares(const SnReducing *reducing, SnArray *x, double scale) {
    SnContext *cx = reducing->cx;
    x = scale == 1 ? x : sn_array_with(cx, SN_OP_TIMES, x, scale);
    /* This is far too little to count, but spares the processor a slow underflow in each square. */
    x = scale < 1 ? sn_array_with(cx, SN_OP_PLUS, x, 0x1p-500) : x;
    SnArray *sum = sn_reduce(reducing, SN_REDUCE_SUM, sn_array_squared_magnitude(cx, x));
    SnArray *root = sn_array_unary(cx, SN_OP_SQRT, sn_array_unary(cx, SN_OP_ABS, sum));
    return scale == 1 ? root : sn_array_with(cx, SN_OP_TIMES, root, 1 / scale);
}

static SnStatus sum_squares(const SnReducing *reducing, double *sum) {
    SnContext *cx = reducing->cx;
    SnArray *x = reducing->array;
    const double *elements = sn_array_peek(x);
    *sum = 0;
    if (elements && sn_array_type(x) == SN_F64 && reducing->length <= SHORT_VECTOR) {
        for (int64_t i = 0; i < reducing->length; i++) {
            *sum += elements[i] * elements[i];
        }
        return SN_OK;
    }
    const double *total = sn_array_read_as(
        cx, sn_reduce(reducing, SN_REDUCE_SUM, sn_array_squared_magnitude(cx, x)), SN_F64);
    *sum = total ? *total : 0;
    return sn_status_of(cx, total);
}

/* Whether it costs no fusion to look at one sum before choosing a scale. */
static bool is_worth_trying(const SnReducing *reducing) {
    const SnArray *x = reducing->array;
    return reducing->shape.count == 1 && sn_array_class(x) == SN_F64 && !sn_array_prefers_gpu(x) &&
           (sn_array_is_modest(x) || sn_array_peek(x));
}

/* For a large array the three sums share one pass, so the choice need not wait for the values. */
static SnArray *euclidean(const SnReducing *reducing) {
    SnContext *cx = reducing->cx;
    SnArray *x = reducing->array;
    double sum = 0;
    if (is_worth_trying(reducing) && sum_squares(reducing, &sum) != SN_OK) {
        return NULL;
    }
    if (sum >= least_safe_sum && isfinite(sum)) {
        return sn_array_number(cx, sqrt(sum));
    }
    if (sn_array_class(x) == SN_F32) {
        SnArray *norm = root_of_scaled_squares(reducing, sn_array_cast(cx, x, SN_F64), 1);
        return sn_array_cast(cx, norm, SN_F32);
    }
    SnArray *norm = root_of_scaled_squares(reducing, x, 1);
    SnArray *is_large = sn_array_unary(cx, SN_OP_ISINF, norm);
    SnArray *is_small = sn_array_with(cx, SN_OP_LT, norm, sqrt(least_safe_sum));
    bool in_doubt = true;
    if (sn_array_is_modest(x) &&
        sn_array_any(cx, sn_array_binary(cx, SN_OP_OR, is_large, is_small), &in_doubt) != SN_OK) {
        return NULL;
    }
    if (!in_doubt) {
        return norm;
    }
    SnArray *of_large = root_of_scaled_squares(reducing, x, 1 / rescue);
    SnArray *of_small = root_of_scaled_squares(reducing, x, rescue);
    return sn_array_where(cx, is_large, of_large, sn_array_where(cx, is_small, of_small, norm));
}

/* Unlike min and max, a norm is NaN if any element is. */
static SnArray *extreme_magnitude(const SnReducing *reducing, SnArray *magnitudes, bool least) {
    SnContext *cx = reducing->cx;
    SnArray *spoilt =
        sn_reduce(reducing, SN_REDUCE_ANY, sn_array_unary(cx, SN_OP_ISNAN, magnitudes));
    return sn_array_replace(
        cx, sn_reduce(reducing, least ? SN_REDUCE_MIN : SN_REDUCE_MAX, magnitudes), spoilt, NAN);
}

static SnArray *vector_norm(const SnReducing *reducing, double p) {
    SnContext *cx = reducing->cx;
    if (p == 2 || reducing->length == 0) {
        return euclidean(reducing);
    }
    SnArray *magnitudes = sn_array_unary(cx, SN_OP_ABS, reducing->array);
    if (p == 1) {
        return sn_reduce(reducing, SN_REDUCE_SUM, magnitudes);
    }
    SnArray *scale = extreme_magnitude(reducing, magnitudes, p < 0);
    if (isinf(p)) {
        return scale;
    }
    SnArray *unusable = sn_array_binary(cx, SN_OP_OR, sn_array_with(cx, SN_OP_EQ, scale, 0),
                                        sn_array_unary(cx, SN_OP_ISINF, scale));
    scale = sn_array_replace(cx, scale, unusable, 1);
    SnArray *ratios =
        sn_array_unary(cx, SN_OP_ABS, sn_array_binary(cx, SN_OP_RDIVIDE, magnitudes, scale));
    SnArray *sum = sn_reduce(reducing, SN_REDUCE_SUM, sn_array_with(cx, SN_OP_POWER, ratios, p));
    return sn_array_binary(cx, SN_OP_TIMES, scale, sn_array_with(cx, SN_OP_POWER, sum, 1 / p));
}

static SnStatus parse_power(SnCall *call, double *p) {
    *p = sn_arg_is_word(call, 1, "inf") ? INFINITY : 2;
    if (call->nargin > 1 && !isinf(*p)) {
        if (sn_arg_is_text(call, 1)) {
            return sn_fail_argument(call, 1, "a number, Inf or, for 'norm', 'fro'");
        }
        SN_TRY(sn_arg_number(call, 1, p));
    }
    return SN_OK;
}

static SnStatus return_norm_of_all(SnCall *call, SnArray *x, double p) {
    SnReducing reducing;
    SN_TRY(sn_reducing_begin(call->cx, x, ~0U, &reducing));
    return sn_return_array(call, 0, vector_norm(&reducing, p));
}

static SnStatus spectral_norm(SnCall *call, SnArray *a) {
    SnContext *cx = call->cx;
    bool unbounded = false;
    SN_TRY(sn_array_any(cx, sn_array_unary(cx, SN_OP_NOT, sn_array_unary(cx, SN_OP_ISFINITE, a)),
                        &unbounded));
    if (unbounded) {
        return return_norm_of_all(call, a, INFINITY);
    }
    SnValue *values = sn_value_slots(cx, 1);
    SN_TRY(sn_status_of(cx, values));
    SN_TRY(sn_call_named(call, "svd", call->args, 1, values, 1));
    return return_norm_of_all(call, sn_value_array(cx, *values), INFINITY);
}

static SnStatus norm(SnCall *call) {
    SnContext *cx = call->cx;
    SnArray *a = sn_arg_floats(call, 0);
    double p = 2;
    SN_TRY(sn_status_of(cx, a));
    if (sn_arg_is_word(call, 1, "fro")) {
        return return_norm_of_all(call, a, 2);
    }
    SN_TRY(sn_status_of(cx, sn_arg_matrix(call, 0)));
    SN_TRY(parse_power(call, &p));
    if (sn_shape_is_vector(sn_array_shape(a)) || sn_array_count(a) == 0) {
        return return_norm_of_all(call, a, p);
    }
    if (p == 2) {
        return spectral_norm(call, a);
    }
    if (p != 1 && p != INFINITY) {
        return sn_fail_argument(call, 1, "1, 2, Inf or 'fro' for a matrix");
    }
    int dim = p == 1 ? 0 : 1;
    SnArray *sums = sn_array_reduce(cx, SN_REDUCE_SUM, sn_array_unary(cx, SN_OP_ABS, a), dim, dim);
    return return_norm_of_all(call, sums, INFINITY);
}

static SnStatus vecnorm(SnCall *call) {
    SnReducing reducing;
    int index = 2;
    double p = 2;
    SN_TRY(parse_power(call, &p));
    if (!(p > 0)) {
        return sn_fail_argument(call, 1, "positive");
    }
    SN_TRY(sn_arg_reducing(call, sn_arg_floats(call, 0), &index, &reducing));
    SN_TRY(sn_arg_end(call, index));
    return sn_return_reduced(call, 0, &reducing, vector_norm(&reducing, p));
}

// clang-format off
static const SnBuiltin builtins[] = {
    {"norm", norm, {1, 2}, 1,
     .help = "n = norm(A, p)\nn = norm(A, 'fro')\n"
             "The p-norm of a vector or a matrix. By default p is 2.\n"
             "Example:\n  result = norm([2 1; 1 3])"},
    {"vecnorm", vecnorm, {1, 3}, 1,
     .help = "N = vecnorm(A, p, dim)\nThe p-norm of each vector along a dimension.\n"
             "Example:\n  lengths = vecnorm([3 5; 4 12])"},
};
// clang-format on
SN_BUILTIN_TABLE(norms, builtins);
