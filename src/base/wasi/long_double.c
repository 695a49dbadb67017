/* wasi-libc computes these only as accurately as doubles. Here they reach about 64 bits, as on
 * x86-64, which is what the special functions count on. */
#include <math.h>

enum {
    WIDE_TERMS = 4,
    TERMS = 17
};

/* For |x| up to log(2) / 2. The small terms need only doubles. */
static long double near_expm1(long double x) {
    double tail = 0;
    for (int n = TERMS; n > WIDE_TERMS; n--) {
        tail = (tail + 1) * (double)x / n;
    }
    return x + x * x * (0.5L + x * (1 / 6.0L + x * (1 / 24.0L + tail / 24)));
}

long double expl(long double x) {
    if (!(fabsl(x) < 12000)) {
        return exp((double)x);
    }
    int twos = (int)lrint((double)x * M_LOG2E);
    return scalbnl(1 + near_expm1(x - twos * M_LN2l), twos);
}

long double expm1l(long double x) {
    return fabsl(x) <= M_LN2l / 2 ? near_expm1(x) : expl(x) - 1;
}

/* Both take one step of Newton's method. */

long double log1pl(long double x) {
    if (fabsl(x) > 0.25) {
        return logl(1 + x);
    }
    double guess = log1p((double)x);
    return guess + (double)(x - expm1l(guess)) / (double)(1 + x);
}

long double logl(long double x) {
    if (!(x > 0) || isinf(x)) {
        return log((double)x);
    }
    int twos = 0;
    double fraction = (double)frexpl(x, &twos);
    double guess = log(fraction) + twos * M_LN2;
    return fabsl(x - 1) <= 0.25 ? log1pl(x - 1) : guess + (x * expl(-guess) - 1);
}

/* The slope makes up for what a double drops of `x`. */
static long double small_log_gamma(long double x, int *sign) {
    double near = (double)x;
    double value = lgamma_r(near, sign);
    double slope =
        near > 0 && near != x ? (lgamma(near * (1 + 0x1p-20)) - value) * 0x1p20 / near : 0;
    return value + (isfinite(value) ? slope * (x - near) : 0);
}

/* Stirling's series, from where it converges well. */
long double lgammal_r(long double x, int *sign) {
    static const double series[] = {1. / 156,   -691. / 360360, 1. / 1188,
                                    -1. / 1680, 1. / 1260,      -1. / 360};
    if (!(x > 3) || isinf(x)) {
        return small_log_gamma(x, sign);
    }
    long double product = 1;
    while (x < 16) {
        product *= x++;
    }
    double tail = 0;
    for (size_t i = 0; i < sizeof series / sizeof *series; i++) {
        tail = (tail + series[i]) / (double)(x * x);
    }
    *sign = 1;
    return (x - 0.5L) * logl(x) - x + logl(2 * M_PIl / (product * product)) / 2 +
           (1 / 12.0L + tail) / x;
}
