/* What decides how a square system is solved. */
#ifndef SN_BACKEND_HOST_STRUCTURE_H
#define SN_BACKEND_HOST_STRUCTURE_H

#include "device/device.h"

#include <complex.h>

static inline double complex sn_matrix_element(SnMatrix a, int64_t row, int64_t column) {
    int64_t at = row + column * a.rows;
    switch (a.type) {
    case SN_F64:
        return ((const double *)a.elements)[at];
    case SN_F32:
        return ((const float *)a.elements)[at];
    case SN_C64:
        return ((const float complex *)a.elements)[at];
    default:
        return ((const double complex *)a.elements)[at];
    }
}

bool sn_matrix_is_triangular(SnMatrix a, bool upper);
bool sn_matrix_may_be_positive_definite(SnMatrix a);
double sn_matrix_one_norm(SnMatrix a);

#endif
