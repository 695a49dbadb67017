/* Element-wise work on whole arrays that stands for the same work on selections from them. */
#ifndef SN_TENSOR_MASKED_WORK_H
#define SN_TENSOR_MASKED_WORK_H

#include "tensor/array.h"

typedef struct SnMaskedWork {
    SnOp op;
    SnArray *operands[SN_MAX_ARITY]; /* they and the mask expand to one shape */
    SnArray *mask;
    SnType target; /* of a cast */
} SnMaskedWork;

/* Whether the array is logical, and large enough for work on it to be recorded. */
bool sn_is_lazy_mask(const SnContext *cx, const SnArray *array);

/* False if an element that is not selected might make it fail. */
bool sn_masked_work_is_possible(const SnMaskedWork *work);

/* Right where the mask is true. Other elements neither turn it complex nor keep it so. */
SnArray *sn_masked_work_do(SnContext *cx, const SnMaskedWork *work);

#endif
