/* Systems whose entries fill a band, by LAPACK unless the band is narrow. */
#include "sparse/direct/suitesparse.h"

#include <math.h>
#include <string.h>

enum {
    NARROW_BAND = 6 /* with so few diagonals below, calls of BLAS cost more than their work */
};

/* Where LAPACK wants the element in row i and column j: at origin + (i - j) * down + j * along. */
typedef struct Band {
    double *elements;
    int64_t origin;
    int64_t down;
    int64_t along;
} Band;

static void fill_band(const SnSparse *a, const Band *band) {
    int parts = sn_sparse_parts(a->type);
    for (int64_t column = 0; column < sn_sparse_width(a); column++) {
        for (int64_t entry = a->starts[column]; entry < a->starts[column + 1]; entry++) {
            int64_t at =
                band->origin + (a->rows[entry] - column) * band->down + column * band->along;
            sn_sparse_copy_value(band->elements + at * parts, a->values + entry * parts, parts);
        }
    }
}

static double pivot_ratio(const Band *band, int64_t count, int parts) {
    double least = INFINITY;
    double greatest = 0;
    for (int64_t i = 0; i < count; i++) {
        const double *pivot = band->elements + (band->origin + i * band->along) * parts;
        double size = fabs(pivot[0]) + fabs(pivot[parts - 1]);
        least = SN_MIN(least, size);
        greatest = SN_MAX(greatest, size);
    }
    return least / greatest;
}

/* Indexed by row. */
static double *column_of(const Band *band, int64_t column) {
    return band->elements + band->origin + column * (band->along - 1);
}

/* Exchanges rows `k` and `pivot` of a column, and subtracts multiples of row `k` up to `end`. */
static inline void eliminate(double *column, const double *factors, int64_t k, int64_t pivot,
                             int64_t end) {
    double top = column[pivot];
    column[pivot] = column[k];
    column[k] = top;
    for (int64_t i = k + 1; i < end; i++) {
        column[i] -= factors[i] * top;
    }
}

/* As dgbsv, with the right sides eliminated along with the matrix. False if it is singular. */
static bool solve_narrow(const Band *band, const SnSystem *system, int64_t lower, int64_t upper) {
    int64_t n = sn_sparse_width(system->a);
    for (int64_t k = 0, reach = 0; k < n; k++) {
        double *column = column_of(band, k);
        int64_t end = SN_MIN(k + lower + 1, n);
        int64_t pivot = k;
        for (int64_t i = k + 1; i < end; i++) {
            pivot = fabs(column[i]) > fabs(column[pivot]) ? i : pivot;
        }
        if (column[pivot] == 0) {
            return false;
        }
        eliminate(column, NULL, k, pivot, k);
        for (int64_t i = k + 1; i < end; i++) {
            column[i] /= column[k];
        }
        reach = SN_MAX(reach, SN_MIN(pivot + upper, n - 1));
        for (int64_t j = k + 1; j <= reach; j++) {
            eliminate(column_of(band, j), column, k, pivot, end);
        }
        for (int64_t side = 0; side < system->sides; side++) {
            eliminate(system->x + side * n, column, k, pivot, end);
        }
    }
    for (double *x = system->x; x < system->x + system->sides * n; x += n) {
        for (int64_t k = n - 1; k >= 0; k--) {
            const double *column = column_of(band, k);
            double solved = x[k] /= column[k];
            for (int64_t i = SN_MAX(k - lower - upper, 0); i < k; i++) {
                x[i] -= column[i] * solved;
            }
        }
    }
    return true;
}

SnStatus sn_solve_banded(const SnDirect *direct, SnSystem *system, int64_t lower, int64_t upper) {
    SN_TRY(sn_suite_load(direct, SN_SUITE_LAPACK));
    const SnSuiteSparse *api = direct->api;
    int n = (int)sn_sparse_width(system->a);
    int sides = (int)system->sides;
    int parts = sn_sparse_parts(system->a->type);
    bool is_tridiagonal = lower == 1 && upper == 1;
    int height = is_tridiagonal ? 3 : (int)(2 * lower + upper + 1);
    size_t length = (size_t)n * (size_t)parts;
    Band band = is_tridiagonal ? (Band){NULL, n, n, 1} : (Band){NULL, lower + upper, 1, height};
    band.elements = sn_scratch(direct->cx, length, (size_t)height * sizeof(double));
    int *pivots = sn_scratch(direct->cx, (size_t)n, sizeof *pivots);
    if (!band.elements || !pivots) {
        return SN_ERROR_MEMORY;
    }
    memset(band.elements, 0, length * (size_t)height * sizeof(double));
    fill_band(system->a, &band);
    memcpy(system->x, system->b, length * (size_t)sides * sizeof(double));
    int info = 0;
    if (is_tridiagonal) {
        (parts == 2 ? api->zgtsv_ : api->dgtsv_)(&n, &sides, band.elements + 2 * length,
                                                 band.elements + length, band.elements + parts,
                                                 system->x, &n, &info);
    } else if (parts == 1 && lower <= NARROW_BAND) {
        info = !solve_narrow(&band, system, lower, upper);
    } else {
        (parts == 2 ? api->zgbsv_ : api->dgbsv_)(&n, &(int){(int)lower}, &(int){(int)upper}, &sides,
                                                 band.elements, &height, pivots, system->x, &n,
                                                 &info);
    }
    system->rcond = info == 0 ? pivot_ratio(&band, n, parts) : 0;
    return SN_OK;
}
