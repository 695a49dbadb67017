/* The linker sends calls of `fma` here. */
#include "base/wasi/fma.h"

#include <math.h>
#include <stdint.h>
#include <string.h>

/* NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the linker's names */
double __real_fma(double x, double y, double z);
double __wrap_fma(double x, double y, double z);
/* NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming) */

typedef struct Pair {
    double high;
    double low;
} Pair;

static Pair exact_sum(double x, double y) {
    double sum = x + y;
    double part = sum - x;
    return (Pair){sum, (x - (sum - part)) + (y - part)};
}

static Pair halves(double x) {
    double scaled = x * (0x1p27 + 1);
    double high = scaled - (scaled - x);
    return (Pair){high, x - high};
}

static Pair exact_product(double x, double y) {
    Pair a = halves(x);
    Pair b = halves(y);
    double product = x * y;
    return (Pair){product,
                  a.high * b.high - product + a.high * b.low + a.low * b.high + a.low * b.low};
}

static double rounded_to_odd(Pair x) {
    int64_t bits = 0;
    memcpy(&bits, &x.high, sizeof bits);
    bits = (bits - (x.low != 0 && (x.low < 0) != (x.high < 0))) | (x.low != 0);
    memcpy(&x.high, &bits, sizeof bits);
    return x.high;
}

/* Boldo and Melquiond's way, which is several times as quick as libc's but needs a product that is
 * far from underflow. Overflow shows in the result. */
static double emulated(double x, double y, double z) {
    Pair product = exact_product(x, y);
    Pair sum = exact_sum(z, product.high);
    double result = sum.high + rounded_to_odd(exact_sum(sum.low, product.low));
    return fabs(product.high) > 0x1p-800 && isfinite(result) ? result : __real_fma(x, y, z);
}

/* It belongs to the instance, as the host's abilities do. */
static SnFma *chosen = emulated;

void sn_use_fma(SnFma *function) {
    chosen = function;
}

double __wrap_fma(double x, double y, double z) {
    return chosen(x, y, z);
}

/* The product is exact as a double. */
float fmaf(float x, float y, float z) {
    Pair sum = exact_sum((double)x * y, z);
    return (float)(isfinite(sum.high) ? rounded_to_odd(sum) : sum.high);
}
