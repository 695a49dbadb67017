#include "backend/host/structure.h"

#include "base/chunks.h"

#include <math.h>

enum {
    LANES = 8,
    ZERO_BLOCK = 32
};

static inline bool is_zero(SnMatrix a, int64_t row, int64_t column) {
    return a.type == SN_F64 ? ((const double *)a.elements)[row + column * a.rows] == 0
                            : sn_matrix_element(a, row, column) == 0;
}

/* How many doubles are surely zero, counted in whole blocks from `first` in steps of 1 or -1. */
SN_WIDE_VECTORS static int64_t count_zero_blocks(const double *first, int step, int64_t most) {
    int64_t count = 0;
    for (; count + ZERO_BLOCK <= most; count += ZERO_BLOCK) {
        const double *block = step > 0 ? first + count : first - count - (ZERO_BLOCK - 1);
        int64_t nonzeros = 0;
        for (int i = 0; i < ZERO_BLOCK; i++) {
            nonzeros += block[i] != 0;
        }
        if (nonzeros > 0) {
            break;
        }
    }
    return count;
}

/* Only what lies outside the band so far is looked at, so a full matrix takes no time. */
SnBand sn_band_of(SnMatrix a) {
    SnBand band = {0, 0};
    for (int64_t j = 0; j < a.columns; j++) {
        int64_t first = 0;
        int64_t last = a.rows - 1;
        if (a.type == SN_F64 && a.rows > ZERO_BLOCK) {
            const double *column = (const double *)a.elements + j * a.rows;
            first += count_zero_blocks(column, 1, SN_MIN(j - band.above, a.rows));
            last -= count_zero_blocks(column + last, -1, last - j - band.below);
        }
        while (first < j - band.above && is_zero(a, first, j)) {
            first++;
        }
        while (last > j + band.below && is_zero(a, last, j)) {
            last--;
        }
        band = (SnBand){SN_MAX(band.below, last - j), SN_MAX(band.above, j - first)};
    }
    return band;
}

bool sn_matrix_may_be_positive_definite(SnMatrix a) {
    for (int64_t j = 0; j < a.columns; j++) {
        for (int64_t i = 0; i <= j; i++) {
            if (sn_matrix_element(a, i, j) != conj(sn_matrix_element(a, j, i))) {
                return false;
            }
        }
        if (creal(sn_matrix_element(a, j, j)) <= 0) {
            return false;
        }
    }
    return true;
}

SN_WIDE_VECTORS static double sum_of_doubles(const double *numbers, const double *weights,
                                             int64_t count) {
    double sums[LANES] = {0};
    double total = 0;
    int64_t i = 0;
    for (; i + LANES <= count; i += LANES) {
        for (int lane = 0; lane < LANES; lane++) {
            sums[lane] += fabs(numbers[i + lane]) * (weights ? weights[i + lane] : 1);
        }
    }
    for (; i < count; i++) {
        total += fabs(numbers[i]) * (weights ? weights[i] : 1);
    }
    for (int lane = 0; count >= LANES && lane < LANES; lane++) {
        total += sums[lane];
    }
    return total;
}

static inline double magnitude_of(double complex value) {
    double square = creal(value) * creal(value) + cimag(value) * cimag(value);
    return value == 0 || (square > 0x1p-900 && square < 0x1p900) ? sqrt(square) : cabs(value);
}

/* Of the magnitudes in some rows of a column, with optional weights. */
static double column_sum(SnMatrix a, int64_t column, SnChunk rows, const double *weights) {
    if (a.type == SN_F64) {
        return sum_of_doubles((const double *)a.elements + column * a.rows + rows.begin,
                              weights ? weights + rows.begin : NULL, rows.end - rows.begin);
    }
    double total = 0;
    for (int64_t i = rows.begin; i < rows.end; i++) {
        total += magnitude_of(sn_matrix_element(a, i, column)) * (weights ? weights[i] : 1);
    }
    return total;
}

bool sn_triangle_bound(SnMatrix a, SnTriangle triangle, double limit, double *sums) {
    for (int64_t step = 0; step < a.rows; step++) {
        int64_t j = triangle == SN_TRIANGLE_UPPER ? step : a.rows - 1 - step;
        SnChunk rows = triangle == SN_TRIANGLE_UPPER ? (SnChunk){0, j} : (SnChunk){j + 1, a.rows};
        sums[j] += column_sum(a, j, rows, sums);
        if (triangle != SN_TRIANGLE_UNIT_LOWER) {
            sums[j] /= column_sum(a, j, (SnChunk){j, j + 1}, NULL);
        }
        if (!(sums[j] <= limit)) {
            return false;
        }
    }
    return true;
}

double sn_matrix_one_norm(SnMatrix a, SnBand band) {
    double norm = 0;
    for (int64_t j = 0; j < a.columns; j++) {
        SnChunk rows = {SN_MAX(j - band.above, 0), SN_MIN(j + band.below + 1, a.rows)};
        double sum = column_sum(a, j, rows, NULL);
        norm = sum > norm || isnan(sum) ? sum : norm;
    }
    return norm;
}
