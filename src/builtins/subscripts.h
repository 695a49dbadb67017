/* Arguments that hold positions. */
#ifndef SN_BUILTINS_SUBSCRIPTS_H
#define SN_BUILTINS_SUBSCRIPTS_H

#include "vm/builtin.h"

/* Whole numbers from 1 to `limit`, as doubles. Checking them takes one pass, which also finds the
 * `greatest`, or 0. That may be NULL. */
SnArray *sn_arg_subscripts(SnCall *call, int index, double limit, double *greatest);

/* Inf if any is not a whole number from 1. */
double sn_greatest_subscript(const double *numbers, int64_t count);

#endif
