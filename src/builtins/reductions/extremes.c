/* min and max. */
#include "builtins/reductions/reducing.h"

#include <math.h>

static SnStatus extreme_of_pairs(SnCall *call) {
    SnContext *cx = call->cx;
    int omit = true;
    SN_TRY(SN_ARG_OPTIONS(call, 2, SN_NAN_OPTIONS(&omit)));
    if (call->nargout > 1) {
        return sn_fail(cx, "MATLAB:max:twoInTwoOutCaseNotSupported",
                       "'%s' of two arrays has only one output.", call->builtin->name);
    }
    SnArray *a = sn_arg_array(call, 0);
    SnArray *b = sn_arg_array(call, 1);
    SnArray *result = sn_array_binary(cx, call->builtin->op, a, b);
    if (!omit && result && sn_type_is_float(sn_array_class(result))) {
        SnArray *missing = sn_array_binary(cx, SN_OP_OR, sn_array_unary(cx, SN_OP_ISNAN, a),
                                           sn_array_unary(cx, SN_OP_ISNAN, b));
        result = sn_array_replace(cx, result, missing, NAN);
    }
    return sn_return_array(call, 0, result);
}

/* Nothing has no extreme, so a reduced extent of 0 stays 0. */
static SnStatus return_no_extremes(SnCall *call, const SnReducing *reducing) {
    const SnShape *given = sn_value_shape(call->args[0]);
    SnShape shape = reducing->shape;
    for (int dim = 0; dim < given->rank; dim++) {
        if (given->extents[dim] == 0) {
            SN_TRY(sn_shape_set(call->cx, &shape, dim, 0));
        }
    }
    if (sn_arg_is_word(call, 2, "all")) {
        shape = sn_shape_matrix(0, 0);
    }
    SnType type = sn_array_class(reducing->array);
    SN_TRY(sn_return_array(call, 0,
                           sn_array_zeros(call->cx, type == SN_CHAR ? SN_F64 : type, &shape)));
    return sn_return_array(call, 1, sn_array_zeros(call->cx, SN_F64, &shape));
}

static SnArray *linear_positions(const SnCall *call, const SnReducing *reducing, SnArray *at) {
    SnLines lines = sn_lines_of(sn_array_shape(reducing->array), reducing->first, reducing->last);
    at = sn_array_linear_positions(call->cx, at, lines);
    if (!reducing->rearranged) {
        return at;
    }
    const SnShape *shape = sn_value_shape(call->args[0]);
    SnArray *all = sn_array_reshape(call->cx, sn_array_range(call->cx, 1, 1, shape->count), shape);
    SnReducing moved;
    return sn_reducing_begin(call->cx, all, reducing->dims, &moved) == SN_OK
               ? sn_array_gather(call->cx, moved.array, at)
               : NULL;
}

static SnStatus extreme_along(SnCall *call) {
    SnContext *cx = call->cx;
    bool least = call->builtin->op == SN_OP_MIN;
    SnReducing reducing;
    int index = 2;
    int omit = true;
    int linear = false;
    SN_TRY(sn_arg_reducing(call, sn_arg_array(call, 0), &index, &reducing));
    SN_TRY(SN_ARG_OPTIONS(call, index, SN_NAN_OPTIONS(&omit), {"linear", &linear, true}));
    if (reducing.length == 0) {
        return return_no_extremes(call, &reducing);
    }
    SnArray *x = reducing.array;
    SnArray *value = sn_reduce(&reducing, least ? SN_REDUCE_MIN : SN_REDUCE_MAX, x);
    SnArray *missing = NULL;
    SnArray *spoilt = NULL;
    if (!omit && sn_type_is_float(sn_array_class(x))) {
        missing = sn_array_unary(cx, SN_OP_ISNAN, x);
        spoilt = sn_reduce(&reducing, SN_REDUCE_ANY, missing);
        value = sn_array_replace(cx, value, spoilt, NAN);
    }
    SN_TRY(sn_return_reduced(call, 0, &reducing, value));
    if (call->nargout < 2) {
        return SN_OK;
    }
    SnArray *at = sn_reduce(&reducing, least ? SN_REDUCE_ARGMIN : SN_REDUCE_ARGMAX, x);
    if (spoilt) {
        at = sn_array_where(cx, spoilt, sn_reduce(&reducing, SN_REDUCE_ARGMAX, missing), at);
    }
    return sn_return_reduced(call, 1, &reducing,
                             linear ? linear_positions(call, &reducing, at) : at);
}

static SnStatus extreme(SnCall *call) {
    for (int i = 2; i < call->nargin; i++) {
        if (sn_arg_is_word(call, i, "ComparisonMethod")) {
            return sn_forward_call(call, "sinter_extreme_by");
        }
    }
    bool of_pairs = call->nargin == 2 || (call->nargin > 2 && sn_arg_is_given(call, 1));
    if (of_pairs && call->nargin > 2 && !sn_arg_is_text(call, 2)) {
        return sn_fail_argument(call, 1, "[] when a dimension is given");
    }
    return of_pairs ? extreme_of_pairs(call) : extreme_along(call);
}

#define HELP(name, meaning)                                                         \
    "[M, at] = " name "(A, [], dims)\n[M, at] = " name "(A, [], 'all', 'linear')\n" \
    "C = " name "(A, B, 'ComparisonMethod', 'auto' | 'real' | 'abs')\n"             \
    "The " meaning " element. NaN is skipped unless 'includenan' is given."

// clang-format off
static const SnBuiltin builtins[] = {
    {"min", extreme, {1, 7}, 2, .op = SN_OP_MIN,
     .help = HELP("min", "least")
             "\nExample:\n  [value, where] = min([3 1 4])"},
    {"max", extreme, {1, 7}, 2, .op = SN_OP_MAX,
     .help = HELP("max", "greatest")
             "\nExample:\n  [value, where] = max([3 1 4])"},
};
// clang-format on
SN_BUILTIN_TABLE(extremes, builtins);
