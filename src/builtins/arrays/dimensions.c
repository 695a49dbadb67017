/* What lets a library function work along any dimension. */
#include "builtins/arguments.h"
#include "value/index.h"
#include "value/operators.h"

static SnStatus leading_dim(SnCall *call) {
    return sn_return_number(call, 0, sn_shape_leading_dim(sn_value_shape(call->args[0])) + 1);
}

static SnStatus along(SnCall *call) {
    int dim = 0;
    SnShape shape = sn_scalar_shape;
    SN_TRY(sn_arg_dim(call, 1, &dim));
    SN_TRY(sn_shape_set(call->cx, &shape, dim, sn_value_count(call->args[0])));
    return sn_value_reshape(call->cx, call->args[0], &shape, call->results);
}

static SnStatus slice(SnCall *call) {
    int dim = 0;
    SN_TRY(sn_arg_dim(call, 1, &dim));
    SnValue subscripts[SN_MAX_RANK + 1];
    int count = SN_MAX(sn_value_shape(call->args[0])->rank, dim + 1);
    for (int i = 0; i < count; i++) {
        subscripts[i] = i == dim ? call->args[2] : SN_COLON;
    }
    return sn_value_index(call->cx, call->args[0], subscripts, count, call->results);
}

// clang-format off
static const SnBuiltin builtins[] = {
    {"sinter_leading_dim", leading_dim, {1, 1}, 1,
     .help = "dim = sinter_leading_dim(A)\nThe first dimension whose extent is not 1, or 1."},
    {"sinter_along", along, {2, 2}, 1,
     .help = "v = sinter_along(v, dim)\nThe elements as a vector along a dimension."},
    {"sinter_slice", slice, {3, 3}, 1,
     .help = "B = sinter_slice(A, dim, positions)\n"
             "Indexes one dimension, and keeps all of the others."},
};
// clang-format on
SN_BUILTIN_TABLE(dimensions, builtins);
