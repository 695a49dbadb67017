/* Functions of several numbers that iterate on each element, computed on the host's threads. */
#ifndef SN_BUILTINS_SPECIAL_POINTWISE_H
#define SN_BUILTINS_SPECIAL_POINTWISE_H

#include "builtins/arguments.h"

#include <complex.h>

enum {
    SN_MOST_POINT_OPERANDS = 3
};

/* It runs on any thread, and reports nothing. */
typedef double complex SnPointFunction(const double *operands, int variant);

typedef struct SnPointwise {
    SnPointFunction *function;
    int variant;
    bool may_be_complex;
    SnArray *operands[SN_MOST_POINT_OPERANDS]; /* real floats, which expand against each other */
    int count;
    /* May be NULL. What it makes of the operands after the first follows them all, and is made
     * again only when they change. */
    double (*prepare)(const double *operands);
} SnPointwise;

/* Computes in double. The result is single if any operand is. */
SnStatus sn_return_pointwise(SnCall *call, const SnPointwise *pointwise);

/* An argument whose elements are real, and NaN or from 0 to `most`. */
SnArray *sn_arg_up_to(SnCall *call, int index, double most);

#endif
