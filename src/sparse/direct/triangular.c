/* Substitution, in triangular matrices and in those that are so but for their order. */
#include "base/chunks.h"
#include "base/memory.h"
#include "sparse/direct/suitesparse.h"
#include "sparse/product.h"

#include <complex.h>
#include <math.h>
#include <string.h>

enum {
    SIDES = 8, /* that are solved for together */
    FEWEST_SIDES = 4
};

static inline void divide(double *x, const double *divisor, int parts) {
    if (parts == 1) {
        x[0] /= divisor[0];
        return;
    }
    double complex quotient = (x[0] + x[1] * I) / (divisor[0] + divisor[1] * I);
    x[0] = creal(quotient);
    x[1] = cimag(quotient);
}

SN_SPARSE_LOOP subtract_entries(const SnSparse *a, int64_t first, int64_t end,
                                const double *unknown, double *x, int parts) {
    double factor[2] = {-unknown[0], -unknown[parts - 1]};
    if (factor[0] == 0 && factor[1] == 0) {
        return; /* most are, if the right side is sparse */
    }
    for (int64_t entry = first; entry < end; entry++) {
        sn_sparse_add_product(x + a->rows[entry] * parts, a->values + entry * parts, factor, parts);
    }
}

SN_SPARSE_LOOP substitute(SnSystem *system, bool is_lower, double *x, int parts) {
    static const double zero[2];
    const SnSparse *a = system->a;
    int64_t n = sn_sparse_width(a);
    bool is_regular = true;
    for (int64_t step = 0; step < n; step++) {
        int64_t column = is_lower ? step : n - 1 - step;
        int64_t first = a->starts[column];
        int64_t end = a->starts[column + 1];
        int64_t pivot = is_lower ? first : end - 1;
        bool has_pivot = first < end && a->rows[pivot] == column;
        is_regular = is_regular && has_pivot;
        first += has_pivot && is_lower;
        end -= has_pivot && !is_lower;
        double *unknown = x + column * parts;
        divide(unknown, has_pivot ? a->values + pivot * parts : zero, parts);
        subtract_entries(a, first, end, unknown, x, parts);
    }
    system->rcond = is_regular;
}

typedef struct Pivot {
    int64_t column;
    int64_t entry;
} Pivot;

/* Solves for SIDES sides, which lie side by side in `lanes` so that each entry is read once. */
SN_WIDE_VECTORS static void substitute_lanes(const SnSparse *a, const Pivot *pivots, double *lanes,
                                             double *x, int sides) {
    int64_t n = sn_sparse_width(a);
    for (const Pivot *pivot = pivots; pivot < pivots + n; pivot++) {
        double unknowns[SIDES];
        int nonzeros = 0;
        for (int side = 0; side < SIDES; side++) {
            unknowns[side] = lanes[a->rows[pivot->entry] * SIDES + side] / a->values[pivot->entry];
            nonzeros += unknowns[side] != 0;
        }
        for (int side = 0; side < sides; side++) {
            x[side * n + pivot->column] = unknowns[side];
        }
        int64_t end = a->starts[pivot->column + (nonzeros > 0)];
        for (int64_t entry = a->starts[pivot->column]; entry < end; entry++) {
            double *row = lanes + a->rows[entry] * SIDES;
            double value = a->values[entry];
            for (int side = 0; side < SIDES; side++) {
                row[side] -= value * unknowns[side];
            }
        }
    }
}

/* An unknown of zero skips its column in other ways of solving, so it must not spread a NaN. */
static bool suits_lanes(const SnSystem *system) {
    const SnSparse *a = system->a;
    bool suits = a->type != SN_C128 && system->sides >= FEWEST_SIDES;
    for (int64_t entry = 0; suits && entry < sn_sparse_count(a); entry++) {
        suits = isfinite(a->values[entry]);
    }
    return suits;
}

static SnStatus solve_in_lanes(SnContext *cx, const Pivot *pivots, const SnSystem *system) {
    int64_t n = sn_sparse_width(system->a);
    double *lanes = sn_scratch(cx, (size_t)n, SIDES * sizeof *lanes);
    SN_TRY(sn_status_of(cx, lanes));
    for (int64_t first = 0; first < system->sides; first += SIDES) {
        int sides = (int)SN_MIN(system->sides - first, SIDES);
        for (int64_t row = 0; row < n; row++) {
            for (int side = 0; side < SIDES; side++) {
                lanes[row * SIDES + side] = side < sides ? system->b[(first + side) * n + row] : 0;
            }
        }
        substitute_lanes(system->a, pivots, lanes, system->x + first * n, sides);
    }
    return SN_OK;
}

/* False if one is missing. */
static bool list_pivots(const SnSparse *a, bool is_lower, Pivot *pivots) {
    int64_t n = sn_sparse_width(a);
    for (int64_t step = 0; step < n; step++) {
        int64_t column = is_lower ? step : n - 1 - step;
        pivots[step] = (Pivot){column, is_lower ? a->starts[column] : a->starts[column + 1] - 1};
        if (sn_sparse_column_count(a, column) == 0 || a->rows[pivots[step].entry] != column) {
            return false;
        }
    }
    return true;
}

SnStatus sn_solve_triangular(SnContext *cx, SnSystem *system, bool is_lower) {
    const SnSparse *a = system->a;
    if (suits_lanes(system)) {
        Pivot *pivots = sn_scratch(cx, (size_t)sn_sparse_width(a), sizeof *pivots);
        SN_TRY(sn_status_of(cx, pivots));
        if (list_pivots(a, is_lower, pivots)) {
            system->rcond = 1;
            return solve_in_lanes(cx, pivots, system);
        }
    }
    int64_t length = sn_sparse_width(a) * sn_sparse_parts(a->type);
    memcpy(system->x, system->b, (size_t)(length * system->sides) * sizeof(double));
    for (int64_t side = 0; side < system->sides; side++) {
        SN_FOR_PARTS(a->type, substitute, system, is_lower, system->x + side * length);
    }
    return SN_OK;
}

typedef struct PermutedTriangle {
    SnSolver solver;
    Pivot pivots[];
} PermutedTriangle;

/* This spoils `b`. */
SN_SPARSE_LOOP substitute_in_order(const SnSparse *a, const Pivot *pivots, double *b, double *x,
                                   int parts) {
    for (const Pivot *pivot = pivots; pivot < pivots + sn_sparse_width(a); pivot++) {
        double *unknown = x + pivot->column * parts;
        sn_sparse_copy_value(unknown, b + a->rows[pivot->entry] * parts, parts);
        divide(unknown, a->values + pivot->entry * parts, parts);
        subtract_entries(a, a->starts[pivot->column], a->starts[pivot->column + 1], unknown, b,
                         parts);
    }
}

static SnStatus solve_permuted(SnContext *cx, SnSolver *solver, SnSystem *system) {
    if (suits_lanes(system)) {
        return solve_in_lanes(cx, ((PermutedTriangle *)solver)->pivots, system);
    }
    const SnSparse *a = system->a;
    int64_t length = sn_sparse_width(a) * sn_sparse_parts(a->type);
    double *b = sn_scratch(cx, (size_t)length, sizeof *b);
    SN_TRY(sn_status_of(cx, b));
    for (int64_t at = 0; at < system->sides * length; at += length) {
        memcpy(b, system->b + at, (size_t)length * sizeof *b);
        SN_FOR_PARTS(a->type, substitute_in_order, a, ((PermutedTriangle *)solver)->pivots, b,
                     system->x + at);
    }
    return SN_OK;
}

/* The unknowns that an equation still has. Once there is one, their sum names it. */
typedef struct Equation {
    int64_t unknowns;
    int64_t sum;
} Equation;

/* Solves equations with one unknown for as long as there are any, and tells if that was all. */
static bool order_pivots(const SnSparse *a, Equation *equations, int64_t *ready, Pivot *pivots) {
    int64_t n = sn_sparse_width(a);
    memset(equations, 0, (size_t)n * sizeof *equations);
    for (int64_t column = 0; column < n; column++) {
        for (int64_t entry = a->starts[column]; entry < a->starts[column + 1]; entry++) {
            equations[a->rows[entry]].unknowns++;
            equations[a->rows[entry]].sum += column;
        }
    }
    int64_t count = 0;
    for (int64_t row = 0; row < n; row++) {
        if (equations[row].unknowns == 1) {
            ready[count++] = row;
        }
    }
    int64_t step = 0;
    for (; step < count && equations[ready[step]].unknowns == 1; step++) {
        int64_t column = equations[ready[step]].sum;
        pivots[step] = (Pivot){column, sn_sparse_find(a, ready[step], column)};
        for (int64_t entry = a->starts[column]; entry < a->starts[column + 1]; entry++) {
            equations[a->rows[entry]].sum -= column;
            if (--equations[a->rows[entry]].unknowns == 1) {
                ready[count++] = a->rows[entry];
            }
        }
    }
    return step == n;
}

static bool has_column_of_one(const SnSparse *a) {
    for (int64_t column = 0; column < sn_sparse_width(a); column++) {
        if (sn_sparse_column_count(a, column) == 1) {
            return true;
        }
    }
    return false;
}

static void destroy(SnFactors *factors) {
    free(factors);
}

SnStatus sn_find_permuted_triangle(SnContext *cx, const SnSparse *a, SnSolver **solver) {
    if (!has_column_of_one(a)) {
        return SN_OK;
    }
    size_t n = (size_t)sn_sparse_width(a);
    size_t bytes = sizeof(PermutedTriangle) + n * sizeof(Pivot);
    PermutedTriangle *triangle = sn_alloc(cx, 1, bytes);
    SN_TRY(sn_status_of(cx, triangle));
    triangle->solver = (SnSolver){{1, destroy, SN_SPARSE_SUBSTITUTION},
                                  .solve = solve_permuted,
                                  .only_substitutes = true,
                                  .rcond = 1,
                                  .bytes = (double)bytes};
    SN_TRY(sn_status_of(cx, sn_defer(cx, triangle, sn_factors_release)));
    Equation *equations = sn_scratch(cx, n, sizeof *equations);
    int64_t *ready = sn_scratch(cx, n, sizeof *ready);
    SN_TRY(equations && ready ? SN_OK : SN_ERROR_MEMORY);
    if (order_pivots(a, equations, ready, triangle->pivots)) {
        *solver = &triangle->solver;
    }
    return SN_OK;
}
