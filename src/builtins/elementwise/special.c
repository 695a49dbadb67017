/* Functions that iterate on each element, computed on the host. */
#include "builtins/arguments.h"
#include "builtins/compose.h"
#include "builtins/elementwise/piecewise.h"
#include "builtins/special/pointwise.h"
#include "device/loops.h"

#include <float.h>
#include <math.h>
#include <string.h>

enum {
    LAST_FACTORIAL = 170, /* that is finite */
    MOST_HALLEY_STEPS = 8
};

/* The first 26 bits of a number, whose product with 27 other bits is exact. */
static inline double upper_half(double x) {
    uint64_t bits = 0;
    memcpy(&bits, &x, sizeof bits);
    bits &= ~UINT64_C(0) << 27;
    memcpy(&x, &bits, sizeof x);
    return x;
}

/* Both of these round only once, but for errors far below the last bit. */

static inline double sum_times(SnPieceSum sum, double x) {
    double lead = upper_half(sum.lead);
    double high = upper_half(x);
    return high * lead + ((x - high) * lead + x * ((sum.lead - lead) + sum.rest));
}

static inline double sum_over(SnPieceSum sum, double x) {
    double inverse = 1 / x;
    double rough = upper_half(sum.lead * inverse);
    double high = upper_half(x);
    return rough + ((sum.lead - rough * high) - rough * (x - high) + sum.rest) * inverse;
}

/* `sum` is the gamma function of 1 plus the fraction of x. */
static inline double gamma_by_shifting(double x, SnPieceSum sum) {
    int whole = (int)x;
    if (whole < 3) {
        return whole == 0 ? sum_over(sum, x) : sum_times(sum, whole == 1 ? 1 : x - 1);
    }
    long double product = (long double)sum.lead + sum.rest;
    for (int k = 1; k < whole; k++) {
        product *= x - k;
    }
    return (double)product;
}

/* tgamma misses some factorials that a double holds exactly. */
static inline double gamma_of(double x, SnPieceSum sum) {
    if (x >= DBL_MIN && x < LAST_FACTORIAL + 2 && x != (int)x) {
        return gamma_by_shifting(x, sum);
    }
    if (x != floor(x) || x == 0 || x > LAST_FACTORIAL + 1) {
        return tgamma(x);
    }
    long double product = 1;
    for (int k = 2; k < x; k++) {
        product *= k;
    }
    return x < 0 ? INFINITY : (double)product;
}

static void gamma_of_block(const double *x, double *y, int64_t count) {
    SnPieceSum sums[SN_BLOCK_ELEMENTS];
    sn_evaluate_fractions(sn_gamma_pieces, x, count, sums);
    for (int64_t i = 0; i < count; i++) {
        y[i] = gamma_of(x[i], sums[i]);
    }
}

static double log_gamma_of(double x) {
    int sign = 0;
    return lgamma_r(x, &sign);
}

/* Winitzki's approximation, good to 2e-3. */
static double guess_inverse_erf(double w) {
    double h = M_2_PI / 0.147 - w / 2;
    return sqrt(sqrt(h * h + w / 0.147) - h);
}

/* The y with erfc(y) = q, for a small q. `w` is as below. */
static double invert_erf_tail(double q, double w) {
    if (!(q > 0)) {
        return q == 0 ? INFINITY : NAN;
    }
    double y = guess_inverse_erf(w);
    for (int step = 0; step < MOST_HALLEY_STEPS; step++) {
        double miss = q - erfc(y);
        double root_of_flatness = exp(y * y / 2); /* its square may overflow */
        double newton = miss * root_of_flatness * root_of_flatness / M_2_SQRTPI;
        y -= newton / (1 + y * newton);
        if (fabs(newton) * (1 + y) <= 2e-6 * y) { /* each step cubes the error */
            break;
        }
    }
    return y;
}

/* The y with erf(y) = p and erfc(y) = q, with the sign of p. The smaller of the two has all its
 * digits, and q is that for the magnitude of p. */
static void invert_erf(const double *p, const double *q, double *y, int64_t count) {
    const double width = 0.5;
    double w[SN_BLOCK_ELEMENTS]; /* -log(1 - p^2), or NaN */
    for (int64_t i = 0; i < count; i++) {
        w[i] = q[i] * (2 - q[i]);
    }
    const SnType types[SN_MAX_ARITY] = {SN_F64};
    sn_loop_find(SN_OP_LOG, types, SN_F64)(w, w, NULL, NULL, count);
    sn_loop_find(SN_OP_UMINUS, types, SN_F64)(w, w, NULL, NULL, count);
    SnPieceSum ratios[SN_BLOCK_ELEMENTS];
    sn_evaluate_pieces(sn_erfinv_pieces, width, w, count, ratios);
    for (int64_t i = 0; i < count; i++) {
        bool is_in_table = w[i] < SN_PIECES * width;
        y[i] =
            copysign(is_in_table ? sum_times(ratios[i], p[i]) : invert_erf_tail(q[i], w[i]), p[i]);
    }
}

static void inverse_erf(const double *x, double *y, int64_t count) {
    double complements[SN_BLOCK_ELEMENTS];
    for (int64_t i = 0; i < count; i++) {
        complements[i] = 1 - fabs(x[i]);
    }
    invert_erf(x, complements, y, count);
}

static void inverse_erfc(const double *x, double *y, int64_t count) {
    double complements[SN_BLOCK_ELEMENTS];
    for (int64_t i = 0; i < count; i++) {
        y[i] = 1 - x[i];
        complements[i] = SN_MIN(x[i], 2 - x[i]);
    }
    invert_erf(y, complements, y, count);
}

static SnStatus return_mapped(SnCall *call, SnBlockFunction *function) {
    return sn_return_array(call, 0,
                           sn_array_map_blocks(call->cx, sn_arg_floats(call, 0), function));
}

static SnStatus gamma_function(SnCall *call) {
    return return_mapped(call, gamma_of_block);
}

static SnStatus gammaln(SnCall *call) {
    SnArray *x = sn_arg_up_to(call, 0, INFINITY);
    return sn_return_array(call, 0, sn_array_map(call->cx, x, log_gamma_of));
}

static SnStatus erfinv(SnCall *call) {
    return return_mapped(call, inverse_erf);
}

static SnStatus erfcinv(SnCall *call) {
    return return_mapped(call, inverse_erfc);
}

/* Stein's algorithm, which needs no division. */
static uint64_t common_divisor(uint64_t a, uint64_t b) {
    if (a == 0 || b == 0) {
        return a | b;
    }
    int twos = __builtin_ctzll(a | b);
    a >>= __builtin_ctzll(a);
    while (b != 0) {
        b >>= __builtin_ctzll(b);
        uint64_t least = SN_MIN(a, b);
        b = SN_MAX(a, b) - least;
        a = least;
    }
    return a << twos;
}

static const uint64_t *read_magnitudes(SnCall *call, int index, const SnShape *shape) {
    SnContext *cx = call->cx;
    SnArray *given = sn_arg_array(call, index);
    SnArray *magnitudes = sn_array_cast(
        cx, sn_array_unary(cx, SN_OP_ABS, sn_array_unary(cx, SN_OP_REAL, given)), SN_U64);
    bool inexact = false;
    if (sn_array_is_complex(cx, given, &inexact) != SN_OK ||
        (!inexact &&
         sn_array_any(
             cx, sn_array_binary(cx, SN_OP_NE, magnitudes, sn_array_unary(cx, SN_OP_ABS, given)),
             &inexact) != SN_OK)) {
        return NULL;
    }
    if (inexact) {
        sn_fail_argument(call, index, "real whole numbers, below 2^64 in magnitude");
        return NULL;
    }
    return sn_array_read_as(cx, sn_array_tile(cx, magnitudes, shape), SN_U64);
}

static SnStatus gcd(SnCall *call) {
    SnContext *cx = call->cx;
    if (call->nargout > 1) {
        return sn_call_named(call, "sinter_bezout", call->args, 2, call->results, call->nargout);
    }
    /* The result has the class and the size of a sum. */
    SnArray *model = sn_array_binary(cx, SN_OP_PLUS, sn_arg_array(call, 0), sn_arg_array(call, 1));
    SN_TRY(sn_status_of(cx, model));
    const uint64_t *a = read_magnitudes(call, 0, sn_array_shape(model));
    const uint64_t *b = a ? read_magnitudes(call, 1, sn_array_shape(model)) : NULL;
    void *divisors = NULL;
    SnArray *result = b ? sn_array_new(cx, SN_U64, sn_array_shape(model), &divisors) : NULL;
    for (int64_t i = 0; result && i < sn_array_count(model); i++) {
        ((uint64_t *)divisors)[i] = common_divisor(a[i], b[i]);
    }
    return sn_return_array(
        call, 0, sn_array_placed_like(cx, sn_array_cast(cx, result, sn_array_class(model)), model));
}

// clang-format off
static const SnBuiltin builtins[] = {
    {"gamma", gamma_function, {1, 1}, 1,
     .help = "Y = gamma(X)\nThe gamma function.\n"
             "Example:\n  Y = gamma([0.5 5])"},
    {"gammaln", gammaln, {1, 1}, 1,
     .help = "Y = gammaln(X)\nThe logarithm of the gamma function.\n"
             "Example:\n  Y = gammaln([1 2 4])"},
    {"erfinv", erfinv, {1, 1}, 1,
     .help = "Y = erfinv(X)\nThe inverse of erf.\n"
             "Example:\n  X = erfinv([0.1 0.5])"},
    {"erfcinv", erfcinv, {1, 1}, 1,
     .help = "Y = erfcinv(X)\nThe inverse of erfc.\n"
             "Example:\n  X = erfcinv([0.1 0.5])"},
    {"gcd", gcd, {2, 2}, 3,
     .help = "[G, U, V] = gcd(A, B)\n"
             "The greatest common divisor, and coefficients with G = A .* U + B .* V.\n"
             "Example:\n  C = gcd(12, [8 9])"},
};
// clang-format on
SN_BUILTIN_TABLE(special, builtins);
