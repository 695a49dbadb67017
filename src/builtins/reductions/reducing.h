/* An array on its way through a reduction over any set of dimensions. */
#ifndef SN_BUILTINS_REDUCTIONS_REDUCING_H
#define SN_BUILTINS_REDUCTIONS_REDUCING_H

#include "builtins/arguments.h"
#include "builtins/compose.h"

/* The engine reduces neighbouring dimensions, so `array` is the operand, rearranged if need be so
 * that the chosen ones are `first` to `last`. */
typedef struct SnReducing {
    SnContext *cx;
    SnArray *array;
    SnDims dims; /* as they were chosen */
    int first;
    int last;
    int64_t length; /* the elements that go into each result */
    bool rearranged;
    SnShape shape; /* of the result */
} SnReducing;

/* NULL is a failure. */
SnStatus sn_reducing_begin(SnContext *cx, SnArray *array, SnDims dims, SnReducing *reducing);

/* The same for the dimensions that the call has at `*index`, as in sn_arg_optional_dims. */
SnStatus sn_arg_reducing(SnCall *call, SnArray *array, int *index, SnReducing *reducing);

/* Weights of at least 0, which expand against `reducing->array`: a vector for one dimension, or an
 * array with the operand's extents in the reduced ones. */
SnArray *sn_arg_weights(SnCall *call, int index, const SnReducing *reducing);

/* Reduces anything of the shape of `reducing->array`, against which the result expands. */
static inline SnArray *sn_reduce(const SnReducing *reducing, SnReduction how, SnArray *array) {
    return sn_array_reduce(reducing->cx, how, array, reducing->first, reducing->last);
}

/* How many elements go into each result: all, or those that are not `missing`. */
SnArray *sn_reducing_count(const SnReducing *reducing, SnArray *missing);

/* Returns a result of sn_reduce in its final shape. */
SnStatus sn_return_reduced(SnCall *call, int index, const SnReducing *reducing, SnArray *result);

#endif
