/* Square matrices in plain loops, for where LAPACK would lose: those that are tiny, or zero outside
 * a narrow band. */
#ifndef SN_BACKEND_HOST_BAND_H
#define SN_BACKEND_HOST_BAND_H

#include "backend/host/structure.h"

/* Whether sn_band_eliminate takes the matrix, and beats LAPACK on it. */
bool sn_band_is_narrow(SnMatrix a, SnBand band);

/* LU of a matrix of doubles, left as getrf leaves it. */
void sn_band_eliminate(SnMatrix a, SnBand band, int *pivots);

/* x = a \ x, for a triangle of a matrix of doubles. */
void sn_triangle_substitute(SnMatrix a, SnTriangle triangle, double *x);

#endif
