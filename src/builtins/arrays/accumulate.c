/* Combining the values that share a position. */
#include "builtins/arguments.h"
#include "builtins/compose.h"
#include "builtins/subscripts.h"
#include "vm/function.h"

#include <math.h>

/* The first two arguments are the positions and the values. Without a shape, the result is a column
 * that just holds the positions. */
static SnStatus return_accumulated(SnCall *call, SnOp op, const SnShape *shape) {
    SnContext *cx = call->cx;
    SnCall blamed = *call; /* only there do the positions come from the user */
    blamed.builtin = &(SnBuiltin){.name = "accumarray"};
    double greatest = 0;
    SnArray *positions =
        sn_arg_subscripts(&blamed, 0, shape ? (double)shape->count : INFINITY, &greatest);
    SnArray *values = positions ? sn_arg_floats(call, 1) : NULL;
    bool is_complex = false;
    SN_TRY(sn_array_is_complex(cx, values, &is_complex));
    if (is_complex ||
        (sn_array_count(values) != 1 && sn_array_count(values) != sn_array_count(positions))) {
        return sn_fail_argument(call, 1, "one real value, or one for each position");
    }
    SnShape column;
    SN_TRY(sn_shape_make(cx, (int64_t[]){(int64_t)greatest, 1}, 2, &column));
    SnScalar start = {.type = sn_array_class(values)};
    SN_TRY(op == SN_OP_PLUS ? SN_OK : sn_scalar_cast(cx, sn_scalar_f64(NAN), start.type, &start));
    /* Its own scope lets go of the target, which is then written in place. */
    SnScope scope = sn_scope_open(cx);
    SnArray *target = sn_array_retain(
        sn_array_placed_like(cx, sn_array_fill(cx, start, shape ? shape : &column), values));
    sn_scope_close(cx, scope);
    SN_TRY(sn_status_of(cx, target));
    SnStatus status = sn_array_scatter(cx, &target, op, positions, values);
    status = status == SN_OK ? sn_return_array(call, 0, target) : status;
    sn_array_release(cx, target);
    return status;
}

static SnStatus accumulate(SnCall *call) {
    int op = SN_OP_PLUS;
    SN_TRY(SN_ARG_OPTIONS(call, 3, {"sum", &op, SN_OP_PLUS}, {"min", &op, SN_OP_MIN},
                          {"max", &op, SN_OP_MAX}));
    int64_t count = 0;
    SN_TRY(sn_arg_count(call, 2, &count));
    SnShape shape;
    SN_TRY(sn_shape_make(call->cx, &count, 1, &shape));
    return return_accumulated(call, (SnOp)op, &shape);
}

/* Whether the call is for sums of real doubles, by one column of subscripts. */
static bool is_sum_by_column(const SnCall *call) {
    SnValue values = call->args[1];
    const SnShape *shape = sn_value_shape(call->args[0]);
    bool is_real = values.kind == SN_VALUE_SCALAR ||
                   (values.kind == SN_VALUE_ARRAY && sn_array_is_known_real(values.as.array));
    return call->nargin <= 3 && sn_value_is_array(call->args[0]) && shape->count > 0 &&
           shape->count == shape->extents[0] && is_real && sn_value_class(values) == SN_F64 &&
           (sn_value_count(values) == 1 || sn_value_count(values) == shape->count);
}

static SnStatus accumarray(SnCall *call) {
    if (is_sum_by_column(call)) {
        if (!sn_arg_is_given(call, 2)) {
            return return_accumulated(call, SN_OP_PLUS, NULL);
        }
        SnShape shape;
        SN_TRY(sn_arg_sizes(call, 2, 3, &shape));
        if (sn_value_count(call->args[2]) == 2 && sn_shape_is_vector(&shape)) {
            return return_accumulated(call, SN_OP_PLUS, &shape);
        }
    }
    return sn_vm_call_library(call->runtime->vm, "sinter_accumarray", call->args, call->nargin,
                              call->results);
}

// clang-format off
static const SnBuiltin builtins[] = {
    {"accumarray", accumarray, {2, 6}, 1, SN_EFFECT_CALLS,
     .help = "A = accumarray(subs, values, size, fun, fill, issparse)\n"
             "Combines the values that share a row of subscripts: by their sum, or by fun. "
             "Elements that get no value are 0, or fill.\n"
             "Example:\n  totals = accumarray([1; 2; 1], [10; 20; 30])"},
    {"sinter_accumulate", accumulate, {3, 4}, 1,
     .help = "A = sinter_accumulate(positions, values, count, 'sum' | 'min' | 'max')\n"
             "A column of the values combined by position. An extreme of none is NaN. For "
             "library functions."},
};
// clang-format on
SN_BUILTIN_TABLE(accumulating, builtins);
