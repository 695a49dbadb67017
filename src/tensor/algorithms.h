/* Work that does not fuse: its operands are computed, and a device's own algorithm runs at once. */
#ifndef SN_TENSOR_ALGORITHMS_H
#define SN_TENSOR_ALGORITHMS_H

#include "tensor/attempts.h"
#include "tensor/flush.h"

typedef struct SnAlgorithmCall {
    SnDevice *device;
    const void *inputs[SN_MAX_ARITY];
    double began;
    double bytes;
} SnAlgorithmCall;

/* Computes the operands, up to the first NULL, and brings them to the device that suits `use`. A
 * call from here to its end is one attempt. */
SnStatus sn_algorithm_begin(SnContext *cx, SnArray *const *operands, SnAlgorithmUse use,
                            SnAlgorithmCall *call);

/* The two halves of that: the choice of a device, and the move to any device. */
SnDevice *sn_algorithm_place(SnContext *cx, SnArray *const *operands, SnAlgorithmUse use);
SnStatus sn_algorithm_begin_on(SnDevice *device, SnArray *const *operands, SnAlgorithmCall *call);

/* An uninitialised array on the call's device, with the marks of `model`. */
SnArray *sn_algorithm_result(SnAlgorithmCall *call, const SnArray *model, SnType type,
                             const SnShape *shape, void **elements);

/* Reports a call that has ended with `status`, and passes that on. */
SnStatus sn_algorithm_end(const SnAlgorithmCall *call, const char *name, SnStatus status);

#endif
