/* `A' * A` is exactly Hermitian, as in MATLAB, and `eig` and `chol` rely on that. */
#ifndef SN_BACKEND_HOST_SYMMETRY_H
#define SN_BACKEND_HOST_SYMMETRY_H

#include "base/context.h"
#include "device/algorithms.h"

/* If one factor is the transpose or the adjoint of the other, copies the upper triangle of the
 * result to the lower. */
void sn_product_mirror(SnContext *cx, const SnProduct *product);

#endif
