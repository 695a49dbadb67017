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

/* How many diagonals on either side of the main one hold anything but zeros. */
typedef struct SnBand {
    int64_t below;
    int64_t above;
} SnBand;

SnBand sn_band_of(SnMatrix a);

bool sn_matrix_may_be_positive_definite(SnMatrix a);

typedef enum SnTriangle {
    SN_TRIANGLE_UPPER,
    SN_TRIANGLE_LOWER,
    SN_TRIANGLE_UNIT_LOWER,
} SnTriangle;

/* Takes a row of bounds on the column sums of abs(M) to those of abs(M / triangle). False once one
 * passes `limit`. */
bool sn_triangle_bound(SnMatrix a, SnTriangle triangle, double limit, double *sums);

double sn_matrix_one_norm(SnMatrix a, SnBand band);

#endif
