/* Convolution in any number of dimensions. */
#ifndef SN_BUILTINS_SIGNAL_CONVOLVE_H
#define SN_BUILTINS_SIGNAL_CONVOLVE_H

#include "builtins/compose.h"

/* Both arrays are floats. Zeros in the kernel are skipped, so they do not spread NaN. */
SnArray *sn_array_convolve(SnContext *cx, SnArray *array, SnArray *kernel,
                           const SnConvolvedPart *window);

#endif
