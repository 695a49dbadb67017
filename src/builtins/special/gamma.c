/* The derivatives of log gamma, and the incomplete gamma and beta functions. Long doubles absorb
 * the rounding of long sums and of large exponents. */
#include "builtins/compose.h"
#include "builtins/elementwise/piecewise.h"
#include "builtins/special/pointwise.h"

#include <math.h>

enum {
    MOST_TERMS = 100000000,
    MOST_DERIVATIVES = 1000,
    ASYMPTOTIC_FROM = 14,
    MOST_PLAIN_POWER = 64, /* up to here a weight is a product of powers, in double */
};

typedef enum Tail {
    UPPER = 1,
    SCALED = 2
} Tail;

static const long double negligible = 0x1p-58L;
static const double quick_ratio = 2.0 / 3;

/* B(2), B(4), and so on. */
static const long double bernoulli[] = {1.0L / 6,  -1.0L / 30,     1.0L / 42, -1.0L / 30,
                                        5.0L / 66, -691.0L / 2730, 7.0L / 6,  -3617.0L / 510};

/* From the table for 1 to 2, and at most one step of the recurrence. */
static inline double digamma_near_root(double x, SnPieceSum slope) {
    int whole = (int)x;
    double f = x - whole;
    double value = (f - sn_psi_root[0] - sn_psi_root[1]) * (slope.lead + slope.rest);
    return whole == 1 ? value : value + 1 / (whole == 0 ? -fabs(x) : x - 1);
}

static double digamma_by_series(double x) {
    double sum = 0;
    while (x < ASYMPTOTIC_FROM) {
        sum += (2 * x + 1) / (x * (x + 1));
        x += 2;
    }
    double inverse = 1 / x;
    double series = 0;
    for (int j = 6; j > 0; j--) {
        series = (series + (double)bernoulli[j - 1] / (2 * j)) * inverse * inverse;
    }
    return log(x) - (sum + inverse / 2 + series);
}

static void digamma(const double *x, double *y, int64_t count) {
    SnPieceSum slopes[SN_BLOCK_ELEMENTS];
    sn_evaluate_fractions(sn_psi_pieces, x, count, slopes);
    for (int64_t i = 0; i < count; i++) {
        y[i] = x[i] < 3 ? digamma_near_root(x[i], slopes[i]) : digamma_by_series(x[i]);
    }
}

/* Steps up to where the Euler-Maclaurin series holds. */
static double complex polygamma(const double *operands, int variant) {
    (void)variant;
    int k = (int)operands[0];
    if (k == 0) {
        double value = 0;
        digamma(&operands[1], &value, 1);
        return value;
    }
    long double x = fabs(operands[1]);
    long double sum = 0;
    while (x < ASYMPTOTIC_FROM + k) {
        sum += __builtin_powil(1 / x, k + 1);
        x++;
    }
    long double inverse = 1 / x;
    long double series = 1.0L / k + inverse / 2;
    long double factor = inverse * inverse * (k + 1) / 2;
    for (int j = 1; j <= (int)SN_COUNT_OF(bernoulli); j++) {
        series += bernoulli[j - 1] * factor;
        factor *= inverse * inverse * (2 * j + k) * (2 * j + k + 1) / ((2 * j + 1) * (2 * j + 2));
    }
    sum += series * __builtin_powil(inverse, k);
    for (int i = 1; i <= k; i++) {
        sum *= -i;
    }
    return (double)-sum;
}

static long double log_factorial(long double a) {
    if (a < 1e-5) { /* 1 + a would lose digits */
        return a * (-0.5772156649015328606L + a * (M_PI * M_PI / 12 - a * 0.40068563438653143));
    }
    int sign = 0;
    return lgammal_r(a + 1, &sign);
}

/* log(x^a exp(-x) / a!). With Stirling's series, the large terms cancel before they are rounded. */
static long double log_poisson(long double a, long double x) {
    if (a < ASYMPTOTIC_FROM) {
        return a * logl(x) - x - log_factorial(a);
    }
    long double excess = (x - a) / a;
    long double logarithm = excess > -0.5 ? log1pl(excess) : logl(x / a);
    long double series = 0;
    for (int j = SN_COUNT_OF(bernoulli); j > 0; j--) {
        series = series / (a * a) + bernoulli[j - 1] / (2 * j * (2 * j - 1));
    }
    return a * (logarithm - excess) - series / a - logl(2 * M_PIl * a) / 2;
}

/* Wallis's recurrence for 1 / (b0 + a1 / (b1 + a2 / ...)), which needs no division. */
typedef struct Fraction {
    long double numerators[2]; /* of the last approximant, and of the one before it */
    long double denominators[2];
    long double gap; /* their difference, times both denominators */
} Fraction;

static inline Fraction begin_fraction(long double first) {
    return (Fraction){{1, 0}, {first, 1}, 1};
}

static inline void advance(long double *pair, long double a, long double b) {
    long double next = b * pair[0] + a * pair[1];
    pair[1] = pair[0];
    pair[0] = next;
}

/* Whether the term still mattered. */
static inline bool extend_fraction(Fraction *fraction, long double a, long double b) {
    advance(fraction->numerators, a, b);
    advance(fraction->denominators, a, b);
    fraction->gap *= a;
    long double size = fabsl(fraction->numerators[0] * fraction->denominators[1]);
    bool matters = fabsl(fraction->gap) > negligible * size;
    if (size > 0x1p1000 || size < 0x1p-1000) {
        long double scale = size > 1 ? 0x1p-500 : 0x1p500;
        for (int i = 0; i < 2; i++) {
            fraction->numerators[i] *= scale;
            fraction->denominators[i] *= scale;
        }
        fraction->gap *= scale * scale;
    }
    return matters;
}

static inline long double fraction_value(const Fraction *fraction) {
    return fraction->numerators[0] / fraction->denominators[0];
}

/* The terms after the first, 1, of a series whose term k + 1 is term k times
 * x (p + k step) / (q + k). No such ratio passes `quick_ratio`, so errors in double fade. */
static inline double quick_series(double x, double p, double step, double q) {
    double term = 1;
    double sums[2] = {0}; /* the first terms, and the slight rest */
    for (int k = 0; term > 0x1p-55; k += 4) {
        double ratios[4];
        for (int i = 0; i < 4; i++) {
            ratios[i] = x * (p + (k + i) * step) / (q + (k + i));
        }
        sums[k > 0] += term * (ratios[0] * (1 + ratios[1] * (1 + ratios[2] * (1 + ratios[3]))));
        term *= ratios[0] * ratios[1] * (ratios[2] * ratios[3]);
    }
    return sums[0] + sums[1];
}

/* Each tail, over x^a exp(-x) / a!. */
static long double scaled_lower_gamma(long double a, long double x) {
    long double term = 1;
    long double sum = 1;
    for (int n = 1; n < MOST_TERMS; n++) {
        term *= x / (a + n);
        sum += term;
        if (term < negligible * sum) {
            return sum;
        }
    }
    return NAN;
}

static long double scaled_upper_gamma(long double a, long double x) {
    Fraction fraction = begin_fraction(x - a + 1);
    for (int n = 1; n < MOST_TERMS; n++) {
        if (!extend_fraction(&fraction, n * (a - n), x - a + 1 + 2 * n)) {
            return a * fraction_value(&fraction);
        }
    }
    return NAN;
}

/* For a tiny `a` the lower tail is too near 1 to be subtracted from it. */
static long double slight_upper_gamma(long double a, long double x) {
    long double term = 1;
    long double sum = 0;
    for (int n = 1; fabsl(term) > negligible; n++) {
        term *= -x / n;
        sum += term / (a + n);
    }
    return -expm1l(a * logl(x) - log_factorial(a) + log1pl(a * sum));
}

static double gamma_at_edge(double a, double x, Tail tail) {
    bool is_lower_whole = a == 0 || (isinf(x) && isfinite(a));
    if (isnan(a + x) || (isinf(a) && isinf(x))) {
        return NAN;
    }
    if (!(tail & SCALED)) {
        return is_lower_whole != (tail & UPPER);
    }
    if (is_lower_whole) {
        return tail & UPPER ? 0 : exp(x);
    }
    return tail & UPPER ? INFINITY : 1;
}

static double inverse_factorial(const double *operands) {
    return operands[1] < MOST_PLAIN_POWER ? (double)expl(-log_factorial(operands[1])) : 0;
}

/* Whether a tail that was weighted in double has all its digits, and so would its complement. */
static bool is_accurate(double part, double weight, bool is_wanted) {
    return weight > 0x1p-900 && isfinite(weight) && (is_wanted || part < 0.5);
}

static double complex incomplete_gamma(const double *operands, int tail) {
    double x = operands[0];
    double a = operands[1];
    if (!(x > 0 && a > 0 && isfinite(x) && isfinite(a))) {
        return gamma_at_edge(a, x, tail);
    }
    double plain = x < 700 ? pow(x, a) * exp(-x) * operands[2] : 0;
    if (!(tail & SCALED) && x <= quick_ratio * (a + 1)) {
        double lower = plain + plain * quick_series(x, 1, 0, a + 1);
        if (is_accurate(lower, plain, tail != UPPER)) {
            return tail == UPPER ? 1 - lower : lower;
        }
    }
    bool is_past_peak = x > a + 2.0L;
    if (tail & UPPER && !is_past_peak && a < 0.01) {
        return (double)(slight_upper_gamma(a, x) / (tail & SCALED ? expl(log_poisson(a, x)) : 1));
    }
    long double part = is_past_peak ? scaled_upper_gamma(a, x) : scaled_lower_gamma(a, x);
    bool is_wanted = is_past_peak == (tail & UPPER);
    long double weight =
        is_accurate((double)(plain * part), plain, is_wanted) ? plain : expl(log_poisson(a, x));
    if (tail & SCALED) {
        return (double)(is_wanted ? part : 1 / weight - part);
    }
    return (double)(is_wanted ? weight * part : 1 - weight * part);
}

/* The lower tail over x^a (1 - x)^b (a + b)! / (a! b!), for an x below the mean. */
static long double scaled_lower_beta(long double a, long double b, long double x) {
    long double n = a + b;
    Fraction fraction = begin_fraction(1);
    for (int m = 0; m < MOST_TERMS; m++) {
        long double middle = a + 2 * m + 1;
        bool odd_matters =
            extend_fraction(&fraction, -(a + m) * (n + m) * x / ((a + 2 * m) * middle), 1);
        bool even_matters =
            extend_fraction(&fraction, (m + 1) * (b - m - 1) * x / (middle * (middle + 1)), 1);
        if (!odd_matters && !even_matters) {
            return fraction_value(&fraction) * b / n;
        }
    }
    return NAN;
}

static double binomial_factor(const double *operands) {
    long double a = operands[1];
    long double b = operands[2];
    return a + b < MOST_PLAIN_POWER
               ? (double)expl(log_factorial(a + b) - log_factorial(a) - log_factorial(b))
               : 0;
}

/* The tail that does not hold the mean. */
static long double outer_beta(const double *operands, bool is_past_mean, bool is_wanted) {
    double x = operands[0];
    double a = operands[1];
    double b = operands[2];
    long double y = 1.0L - x;
    double rounded = 1 - x;
    double powers = pow(x, a) * pow(rounded, b);
    long double weight = powers * (1 + b * (y - rounded) / rounded) * operands[3];
    double near = is_past_mean ? rounded : x;
    double own = is_past_mean ? b : a;
    if (operands[3] > 0 && near * SN_MAX(a + b, own + 1) <= quick_ratio * (own + 1)) {
        long double quick = weight * (1.0L + quick_series(near, a + b, 1, own + 1)) *
                            (is_past_mean ? a : b) / ((long double)a + b);
        if (is_accurate((double)quick, powers, is_wanted)) {
            return quick;
        }
    }
    long double part = is_past_mean ? scaled_lower_beta(b, a, y) : scaled_lower_beta(a, b, x);
    if (operands[3] > 0 && is_accurate((double)(part * weight), powers, is_wanted)) {
        return part * weight;
    }
    long double n = (long double)a + b;
    return part * expl(log_poisson(a, n * x) + log_poisson(b, n * y) - log_poisson(n, n));
}

static double complex incomplete_beta(const double *operands, int tail) {
    long double x = operands[0];
    long double a = operands[1];
    long double b = operands[2];
    if (isnan(x + a + b) || (a == b && (a == 0 || isinf(a)))) {
        return NAN;
    }
    bool is_past_mean = x * (a + b + 2) > a + 1;
    long double part = 0;
    if (x == 0 || x == 1) {
        is_past_mean = x == 1;
    } else if (a == 0 || b == 0 || isinf(a + b)) {
        is_past_mean = a < b;
    } else {
        part = outer_beta(operands, is_past_mean, is_past_mean == (tail == UPPER));
    }
    return (double)(is_past_mean == (tail == UPPER) ? part : 1 - part);
}

static SnStatus psi(SnCall *call) {
    SnContext *cx = call->cx;
    if (call->nargin == 1) {
        SnArray *x = sn_arg_up_to(call, 0, INFINITY);
        return sn_return_array(call, 0, sn_array_map_blocks(cx, x, digamma));
    }
    SnIntegers orders = {0};
    SN_TRY(sn_arg_integers(call, 0, &orders));
    SnArray *k = sn_arg_up_to(call, 0, MOST_DERIVATIVES);
    SnArray *x = k ? sn_arg_up_to(call, 1, INFINITY) : NULL;
    return sn_return_pointwise(call, &(SnPointwise){polygamma, .operands = {k, x}, .count = 2});
}

static SnStatus gammainc(SnCall *call) {
    int tail = 0;
    SN_TRY(SN_ARG_OPTIONS(call, 2, {"lower", &tail, 0}, {"upper", &tail, UPPER},
                          {"scaledlower", &tail, SCALED}, {"scaledupper", &tail, SCALED | UPPER}));
    SnArray *x = sn_arg_up_to(call, 0, INFINITY);
    SnArray *a = x ? sn_arg_up_to(call, 1, INFINITY) : NULL;
    return sn_return_pointwise(call, &(SnPointwise){incomplete_gamma, tail, .operands = {x, a},
                                                    .count = 2, inverse_factorial});
}

static SnStatus betainc(SnCall *call) {
    int tail = 0;
    SN_TRY(SN_ARG_OPTIONS(call, 3, {"lower", &tail, 0}, {"upper", &tail, UPPER}));
    SnArray *x = sn_arg_up_to(call, 0, 1);
    SnArray *a = x ? sn_arg_up_to(call, 1, INFINITY) : NULL;
    SnArray *b = a ? sn_arg_up_to(call, 2, INFINITY) : NULL;
    return sn_return_pointwise(call, &(SnPointwise){incomplete_beta, tail, .operands = {x, a, b},
                                                    .count = 3, binomial_factor});
}

// clang-format off
static const SnBuiltin builtins[] = {
    {"psi", psi, {1, 2}, 1,
     .help = "Y = psi(X)\nY = psi(k, X)\n"
             "The derivative of gammaln, or the k-th derivative of that.\n"
             "Example:\n  euler = -psi(1)"},
    {"gammainc", gammainc, {2, 3}, 1,
     .help = "P = gammainc(X, A, 'lower' | 'upper' | 'scaledlower' | 'scaledupper')\n"
             "The regularised incomplete gamma function. A scaled tail is multiplied by "
             "gamma(A + 1) .* exp(X) ./ X .^ A.\n"
             "Example:\n  chi_square_tail = gammainc(7.81 / 2, 3 / 2, 'upper')"},
    {"betainc", betainc, {3, 4}, 1,
     .help = "P = betainc(X, A, B, 'lower' | 'upper')\n"
             "The regularised incomplete beta function.\n"
             "Example:\n  at_least_three_heads_in_ten = betainc(0.5, 3, 8)"},
};
// clang-format on
SN_BUILTIN_TABLE(gamma_family, builtins);
