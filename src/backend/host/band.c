#include "backend/host/band.h"

#include "base/chunks.h"

#include <math.h>

enum {
    LONG_RUN = 16,        /* elements from which vectors repay a call */
    LAPACK_ADVANTAGE = 40 /* how much of its work on the whole matrix equals ours on a band */
};

bool sn_band_is_narrow(SnMatrix a, SnBand band) {
    return a.type == SN_F64 && a.rows == a.columns &&
           LAPACK_ADVANTAGE * band.below * (band.below + band.above) < a.rows * a.rows;
}

SN_WIDE_VECTORS static void subtract_long(double *restrict x, const double *restrict column,
                                          double factor, int64_t count) {
    for (int64_t i = 0; i < count; i++) {
        x[i] -= factor * column[i];
    }
}

static inline void subtract_multiple(double *x, const double *column, double factor,
                                     int64_t count) {
    if (count >= LONG_RUN) {
        subtract_long(x, column, factor, count);
        return;
    }
    for (int64_t i = 0; i < count; i++) {
        x[i] -= factor * column[i];
    }
}

static int64_t greatest_of(const double *column, int64_t first, int64_t end) {
    int64_t greatest = first;
    for (int64_t i = first + 1; i < end; i++) {
        greatest = fabs(column[i]) > fabs(column[greatest]) ? i : greatest;
    }
    return greatest;
}

static void exchange_rows(SnMatrix a, int64_t one, int64_t other, int64_t columns) {
    double *column = a.elements;
    for (int64_t j = 0; one != other && j < columns; j++, column += a.rows) {
        double kept = column[one];
        column[one] = column[other];
        column[other] = kept;
    }
}

void sn_band_eliminate(SnMatrix a, SnBand band, int *pivots) {
    int64_t n = a.rows;
    for (int64_t k = 0; k < n; k++) {
        double *column = (double *)a.elements + k * n;
        int64_t row_end = SN_MIN(k + band.below + 1, n);
        int64_t column_end = SN_MIN(k + band.below + band.above + 1, n);
        int64_t pivot = greatest_of(column, k, row_end);
        pivots[k] = (int)pivot + 1;
        exchange_rows(a, k, pivot, column_end);
        if (column[k] == 0) {
            continue;
        }
        for (int64_t i = k + 1; i < row_end; i++) {
            column[i] /= column[k];
        }
        for (int64_t j = k + 1; j < column_end; j++) {
            double *later = (double *)a.elements + j * n;
            subtract_multiple(later + k + 1, column + k + 1, later[k], row_end - k - 1);
        }
    }
}

void sn_triangle_substitute(SnMatrix a, SnTriangle triangle, double *x) {
    int64_t n = a.rows;
    for (int64_t step = 0; step < n; step++) {
        int64_t j = triangle == SN_TRIANGLE_UPPER ? n - 1 - step : step;
        int64_t first = triangle == SN_TRIANGLE_UPPER ? 0 : j + 1;
        const double *column = (const double *)a.elements + j * n;
        x[j] = triangle == SN_TRIANGLE_UNIT_LOWER ? x[j] : x[j] / column[j];
        subtract_multiple(x + first, column + first, x[j], n - 1 - step);
    }
}
