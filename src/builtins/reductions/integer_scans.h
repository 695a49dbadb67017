/* Running totals and extremes of integers, which saturate at each step. */
#ifndef SN_BUILTINS_REDUCTIONS_INTEGER_SCANS_H
#define SN_BUILTINS_REDUCTIONS_INTEGER_SCANS_H

#include "tensor/array.h"

/* On the host, for logicals and for integers of up to 32 bits. */
SnArray *sn_scan_narrow_integers(SnContext *cx, SnOp op, SnArray *x, int dim);

#endif
