/* One builtin for each row of the operation table that is a function as it stands. */
#include "builtins/arguments.h"

#define USAGE_1(spelling)                                          \
    "Y = " spelling "(X)\nApplies " spelling " to each element.\n" \
    "Example:\n  Y = " spelling "([0 0.5 1])"
#define USAGE_2(spelling)                                  \
    "C = " spelling "(A, B)\nApplies " spelling            \
    " to each pair of elements, expanding extents of 1.\n" \
    "Example:\n  C = " spelling "([1 2 3], 2)"

/* A further argument names the integer class that doubles stand for. */
static SnStatus bitwise(SnCall *call) {
    return call->nargin > 2 ? sn_forward_call(call, "sinter_assumed_class")
                            : sn_builtin_apply_op(call);
}

#define IS_BITWISE(name) (SN_OP_##name >= SN_OP_BITAND && SN_OP_##name <= SN_OP_BITSHIFT)

// clang-format off
#define X(name, spelling, arity, ...) \
    {spelling, IS_BITWISE(name) ? bitwise : sn_builtin_apply_op, {arity, (arity) + IS_BITWISE(name)}, \
     1, .op = SN_OP_##name, .help = USAGE_##arity(spelling)},
// clang-format on

static const SnBuiltin builtins[] = {SN_FUNCTION_OPS(X)};
SN_BUILTIN_TABLE(operations, builtins);
