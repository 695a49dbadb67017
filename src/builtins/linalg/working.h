/* What the builtins that factorise matrices share. */
#ifndef SN_BUILTINS_LINALG_WORKING_H
#define SN_BUILTINS_LINALG_WORKING_H

#include "builtins/arguments.h"
#include "builtins/diagonals.h"
#include "tensor/dense.h"

/* Defines NAME_anywhere: the builtin NAME, which starts again if a GPU has no room for it. */
#define SN_DEFINE_ANYWHERE(name)                    \
    static SnStatus name##_anywhere(SnCall *call) { \
        return sn_call_anywhere(call, name);        \
    }

SnStatus sn_call_anywhere(SnCall *call, SnStatus (*builtin)(SnCall *call));

/* The floating type that holds both matrices, which are settled for that. */
SnStatus sn_working_type(SnContext *cx, SnArray *a, SnArray *b, SnType *type);

SnStatus sn_working_identity(SnDevice *device, SnType type, int64_t rows, int64_t columns,
                             SnWorking *identity);

/* The row 1 to `count`, on the host. */
SnStatus sn_working_order(SnContext *cx, int64_t count, SnWorking *order);

/* A matrix of doubles or singles. */
SnArray *sn_arg_float_matrix(SnCall *call, int index);

typedef enum SnNeed {
    SN_NEED_SQUARE = 1,
    SN_NEED_FINITE = 2,
    SN_NEED_CPU = 4,
} SnNeed;

/* The same, which meets the SnNeed bits. */
SnArray *sn_arg_factorable(SnCall *call, int index, unsigned needs);

/* Copies a matrix to the device that is to factorise it, and gives that device. */
SnDevice *sn_working_take(SnContext *cx, SnArray *matrix, unsigned needs, SnWorking *working);

/* Both steps, for the first argument. */
SnDevice *sn_arg_working(SnCall *call, unsigned needs, SnWorking *working);

/* Returns a result, marked for the GPU if the first argument is. */
SnStatus sn_return_factor(SnCall *call, int index, SnArray *factor);

SnArray *sn_array_adjoint(SnContext *cx, SnArray *matrix);

/* Computes whether a square matrix equals its adjoint. */
SnStatus sn_array_is_hermitian(SnContext *cx, SnArray *matrix, bool *is_hermitian);

/* The matrix P with P * A = A(order, :), for a row `order`. */
SnArray *sn_array_permutation(SnContext *cx, SnArray *order, SnType type);

/* The matrix A with A(order, :) = `matrix`. */
SnArray *sn_array_unpermute(SnContext *cx, SnArray *matrix, SnArray *order);

/* The part below the diagonal, with ones on it. */
SnArray *sn_array_unit_lower(SnContext *cx, SnArray *matrix);

/* A column of values as it is, or on the diagonal of a matrix. */
SnArray *sn_array_shape_values(SnContext *cx, SnArray *values, bool as_vector, int64_t rows,
                               int64_t columns);

/* a \ b for a square `a`, without a warning. Neither is empty. */
SnArray *sn_array_solve(SnContext *cx, SnArray *a, SnArray *b, double *rcond);

#endif
