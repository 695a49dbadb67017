/* Factorisations, a column at a time. Included once for each `Number`, with NAMED to tell the
 * copies apart, and with `conjugate`, `size_of` and `times` for its arithmetic. */

static Number *NAMED(column)(SnMatrix a, size_t j) {
    return (Number *)a.elements + j * (size_t)a.rows;
}
#define column NAMED(column)

/* y -= factor * x */
static void NAMED(subtract)(Number *restrict y, Number factor, const Number *x, size_t count) {
    for (size_t i = 0; i < count; i++) {
        y[i] -= times(factor, x[i]);
    }
}

/* x' * y. Four sums hide the latency of addition. */
static Number NAMED(dot)(const Number *x, const Number *y, size_t count) {
    Number sums[4] = {0};
    size_t i = 0;
    for (; i + 4 <= count; i += 4) {
        for (size_t lane = 0; lane < 4; lane++) {
            sums[lane] += times(conjugate(x[i + lane]), y[i + lane]);
        }
    }
    for (; i < count; i++) {
        sums[0] += times(conjugate(x[i]), y[i]);
    }
    return (sums[0] + sums[2]) + (sums[1] + sums[3]);
}

static double NAMED(one_norm)(const Number *x, size_t count) {
    double sum = 0;
    for (size_t i = 0; i < count; i++) {
        sum += size_of(x[i]);
    }
    return sum;
}

static size_t NAMED(largest)(const Number *x, size_t count) {
    size_t found = 0;
    for (size_t i = 1; i < count; i++) {
        found = size_of(x[i]) > size_of(x[found]) ? i : found;
    }
    return found;
}

static void NAMED(exchange)(Number *x, Number *y, size_t count, size_t step) {
    for (size_t i = 0; i < count * step; i += step) {
        Number kept = x[i];
        x[i] = y[i];
        y[i] = kept;
    }
}

/* Triangular systems. */

static void NAMED(substitute)(SnMatrix a, SnTriangle triangle, Number *x) {
    size_t n = (size_t)a.rows;
    for (size_t step = 0; step < n; step++) {
        size_t j = triangle == SN_TRIANGLE_UPPER ? n - 1 - step : step;
        size_t first = triangle == SN_TRIANGLE_UPPER ? 0 : j + 1;
        x[j] = triangle == SN_TRIANGLE_UNIT_LOWER ? x[j] : x[j] / column(a, j)[j];
        if (x[j] != 0) {
            NAMED(subtract)(x + first, x[j], column(a, j) + first, n - 1 - step);
        }
    }
}

/* With the conjugate transpose of the triangle's leading `n` rows and columns. */
static void NAMED(substitute_adjoint)(SnMatrix a, SnTriangle triangle, Number *x, size_t n) {
    for (size_t step = 0; step < n; step++) {
        size_t j = triangle == SN_TRIANGLE_UPPER ? step : n - 1 - step;
        size_t first = triangle == SN_TRIANGLE_UPPER ? 0 : j + 1;
        x[j] -= NAMED(dot)(column(a, j) + first, x + first, step);
        x[j] = triangle == SN_TRIANGLE_UNIT_LOWER ? x[j] : x[j] / conjugate(column(a, j)[j]);
    }
}

/* A panel of columns at a time, so that it is in the cache while the others are updated from it. */
static void NAMED(lu)(SnMatrix a, size_t *pivots) {
    size_t rows = (size_t)a.rows;
    size_t steps = (size_t)SN_MIN(a.rows, a.columns);
    for (size_t first = 0; first < steps; first += PANEL) {
        size_t end = SN_MIN(first + PANEL, steps);
        for (size_t j = first; j < (size_t)a.columns; j++) {
            Number *x = column(a, j);
            for (size_t k = first; k < SN_MIN(j, end); k++) {
                NAMED(subtract)(x + k + 1, x[k], column(a, k) + k + 1, rows - k - 1);
            }
            if (j >= end) {
                continue;
            }
            pivots[j] = j + NAMED(largest)(x + j, rows - j);
            NAMED(exchange)(column(a, 0) + j, column(a, 0) + pivots[j], (size_t)a.columns, rows);
            for (size_t i = j + 1; i < rows && x[j] != 0; i++) {
                x[i] /= x[j];
            }
        }
    }
}

/* Gives 0, or the pivot that was not positive. */
static int NAMED(cholesky)(SnMatrix a) {
    for (size_t j = 0; j < (size_t)a.columns; j++) {
        Number *x = column(a, j);
        NAMED(substitute_adjoint)(a, SN_TRIANGLE_UPPER, x, j);
        double square = creal(x[j] - NAMED(dot)(x, x, j));
        if (!(square > 0)) {
            return (int)j + 1;
        }
        x[j] = sqrt(square);
    }
    return 0;
}

/* Square systems. */

static void NAMED(permute)(const Factors *factors, Number *x, bool backwards) {
    size_t n = (size_t)factors->a.rows;
    for (size_t step = 0; step < n; step++) {
        size_t i = backwards ? n - 1 - step : step;
        NAMED(exchange)(x + i, x + factors->pivots[i], 1, 1);
    }
}

/* x = a \ x, or a' \ x. */
static void NAMED(solve)(const Factors *factors, Number *x, bool is_adjoint) {
    SnMatrix a = factors->a;
    size_t n = (size_t)a.rows;
    if (factors->method == BY_CHOLESKY) {
        NAMED(substitute_adjoint)(a, SN_TRIANGLE_UPPER, x, n);
        NAMED(substitute)(a, SN_TRIANGLE_UPPER, x);
    } else if (is_adjoint) {
        NAMED(substitute_adjoint)(a, factors->triangle, x, n);
        if (factors->method == BY_LU) {
            NAMED(substitute_adjoint)(a, SN_TRIANGLE_UNIT_LOWER, x, n);
            NAMED(permute)(factors, x, true);
        }
    } else {
        if (factors->method == BY_LU) {
            NAMED(permute)(factors, x, false);
            NAMED(substitute)(a, SN_TRIANGLE_UNIT_LOWER, x);
        }
        NAMED(substitute)(a, factors->triangle, x);
    }
}

/* Hager's estimate of the 1-norm of the inverse, with Higham's extra trial vector. */
static double NAMED(inverse_norm)(const Factors *factors, Number *x) {
    size_t n = (size_t)factors->a.rows;
    for (size_t i = 0; i < n; i++) {
        x[i] = (i % 2 ? -1 : 1) * (1 + (double)i / (double)SN_MAX(n - 1, 1));
    }
    NAMED(solve)(factors, x, false);
    double alternative = 2 * NAMED(one_norm)(x, n) / (3 * (double)n);
    double estimate = 0;
    for (size_t trial = 0, unit = 0; trial < NORM_TRIALS; trial++) {
        for (size_t i = 0; i < n; i++) {
            x[i] = trial == 0 ? 1 / (double)n : i == unit;
        }
        NAMED(solve)(factors, x, false);
        double norm = NAMED(one_norm)(x, n);
        if (!(norm > estimate) || isinf(norm)) {
            return isfinite(norm) ? fmax(estimate, alternative) : INFINITY;
        }
        estimate = norm;
        for (size_t i = 0; i < n; i++) {
            x[i] = x[i] == 0 ? 1 : x[i] / size_of(x[i]);
        }
        NAMED(solve)(factors, x, true);
        unit = NAMED(largest)(x, n);
    }
    return fmax(estimate, alternative);
}

/* QR. A reflector is I - tau * v * v', and is kept below the diagonal without its leading 1. */

static double NAMED(length)(const Number *x, size_t count) {
    double square = creal(NAMED(dot)(x, x, count));
    if (square > 0x1p-900 && square < 0x1p900) {
        return sqrt(square);
    }
    double length = 0;
    for (size_t i = 0; i < count; i++) {
        length = hypot(length, size_of(x[i]));
    }
    return length;
}

/* Gives tau. */
static Number NAMED(make_reflector)(Number *x, size_t count) {
    double rest = NAMED(length)(x + 1, count - 1);
    if (rest == 0 && cimag(x[0]) == 0) {
        return 0;
    }
    double beta = -copysign(hypot(size_of(x[0]), rest), creal(x[0]));
    Number tau = (beta - x[0]) / beta;
    for (size_t i = 1; i < count; i++) {
        x[i] /= x[0] - beta;
    }
    x[0] = beta;
    return tau;
}

/* Applies reflector `k` of `a` to the columns of `b` from `first` on. */
static void NAMED(reflect)(SnMatrix a, size_t k, Number tau, SnMatrix b, size_t first) {
    const Number *v = column(a, k) + k + 1;
    size_t count = (size_t)a.rows - k - 1;
    for (size_t j = first; j < (size_t)b.columns && tau != 0; j++) {
        Number *x = column(b, j) + k;
        Number factor = times(tau, x[0] + NAMED(dot)(v, x + 1, count));
        x[0] -= factor;
        NAMED(subtract)(x + 1, factor, v, count);
    }
}

static void NAMED(bring_longest)(const SnQr *qr, size_t k) {
    size_t rows = (size_t)qr->a.rows;
    size_t found = k;
    double longest = 0;
    for (size_t j = k; j < (size_t)qr->a.columns; j++) {
        double length = NAMED(length)(column(qr->a, j) + k, rows - k);
        found = length > longest ? j : found;
        longest = fmax(longest, length);
    }
    NAMED(exchange)(column(qr->a, k), column(qr->a, found), rows, 1);
    sn_order_exchange(qr->order, k, found);
}

static void NAMED(qr)(const SnQr *qr, void *scratch) {
    Number *taus = scratch;
    size_t rows = (size_t)qr->a.rows;
    size_t steps = (size_t)SN_MIN(qr->a.rows, qr->a.columns);
    for (size_t k = 0; k < steps; k++) {
        if (qr->order) {
            NAMED(bring_longest)(qr, k);
        }
        taus[k] = NAMED(make_reflector)(column(qr->a, k) + k, rows - k);
        NAMED(reflect)(qr->a, k, conjugate(taus[k]), qr->a, k + 1);
        if (qr->b.elements) {
            NAMED(reflect)(qr->a, k, conjugate(taus[k]), qr->b, 0);
        }
    }
    if (!qr->q.elements) {
        return;
    }
    for (size_t j = 0; j < (size_t)qr->q.columns; j++) {
        for (size_t i = 0; i < rows; i++) {
            column(qr->q, j)[i] = i == j;
        }
    }
    for (size_t k = steps; k-- > 0;) {
        NAMED(reflect)(qr->a, k, taus[k], qr->q, k);
    }
}

#undef column
#undef Number
#undef NAMED
#undef conjugate
#undef size_of
#undef times
