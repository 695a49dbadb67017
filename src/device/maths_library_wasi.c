/* The maths library on WebAssembly: that of wasi-libc, one element at a time. */
#include "device/loop_table.h"

#include <math.h>

/* libc's hyperbolic functions and atan2 are up to two units off, so the usual operands get more
 * digits. */

static bool is_usual(double x) {
    return fabs(x) > 0x1p-28 && fabs(x) < 711;
}

static long double wide_sinh(double size) {
    long double excess = expm1l(size);
    return (excess + excess / (excess + 1)) / 2;
}

static double careful_sinh(double x) {
    return is_usual(x) ? copysign((double)wide_sinh(fabs(x)), x) : sinh(x);
}

static double careful_cosh(double x) {
    long double growth = is_usual(x) ? expl(x) : 0;
    return growth > 0 ? (double)((growth + 1 / growth) / 2) : cosh(x);
}

/* One step of Newton's method. */
static double careful_asinh(double x) {
    double guess = asinh(fabs(x));
    double step = is_usual(guess) ? (double)(fabs(x) - wide_sinh(guess)) / hypot(x, 1) : 0;
    return copysign(guess + step, x);
}

/* Likewise, on cosh(y) - 1 = 2 sinh(y / 2)^2. */
static double careful_acosh(double x) {
    double guess = x < 1 ? NAN : acosh(x);
    if (!is_usual(guess)) {
        return guess;
    }
    long double half = wide_sinh(guess / 2);
    return guess + (double)((x - 1.0L - 2 * half * half) / sinh(guess));
}

static double careful_atanh(double x) {
    double size = fabs(x);
    return is_usual(x) && size < 1 ? copysign((double)(log1pl(2 * size / (1.0L - size)) / 2), x)
                                   : atanh(x);
}

/* The angle of the nearest slope in eighths, and the series for the small turn from there. */
static long double angle_in_octant(double rise, double run) {
    static const long double eighths[] = {0,
                                          0.1243549945467614350314L,
                                          0.2449786631268641541721L,
                                          0.3587706702705722203959L,
                                          0.4636476090008061162143L,
                                          0.5585993153435624359715L,
                                          0.6435011087932843868028L,
                                          0.718829999621624505417L,
                                          0.7853981633974483096157L};
    int nearest = (int)(8 * rise / run + 0.5);
    double slope = nearest / 8.0;
    double across = fma(-slope, run, rise);
    double along = fma(slope, rise, run);
    double turn = across / along;
    double lost = fma(-turn, along, across) - turn * fma(slope, rise, run - along);
    double series = 0;
    for (int power = 15; power > 1; power -= 2) {
        series = -turn * turn * (series + 1.0 / power);
    }
    return eighths[nearest] + turn + (lost / along + turn * series);
}

static double careful_atan2(double y, double x) {
    double rise = fabs(y);
    double run = fabs(x);
    if (!(rise > 0x1p-450 && rise < 0x1p450 && run > 0x1p-450 && run < 0x1p450)) {
        return (double)atan2l(y, x);
    }
    long double angle =
        rise <= run ? angle_in_octant(rise, run) : M_PIl / 2 - angle_in_octant(run, rise);
    return copysign((double)(x < 0 ? M_PIl - angle : angle), y);
}

#define OF_ONE(X)             \
    X(C_SIN, sin)             \
    X(C_COS, cos)             \
    X(TAN, tan)               \
    X(ASIN, asin)             \
    X(ACOS, acos)             \
    X(ATAN, atan)             \
    X(C_SINH, careful_sinh)   \
    X(C_COSH, careful_cosh)   \
    X(C_ASINH, careful_asinh) \
    X(C_ACOSH, careful_acosh) \
    X(C_ATANH, careful_atanh) \
    X(EXPM1, expm1)           \
    X(C_LOG, log)             \
    X(C_LOG1P, log1p)         \
    X(LOG2, log2)             \
    X(LOG10, log10)

#define OF_TWO(X)             \
    X(C_ATAN2, careful_atan2) \
    X(C_HYPOT, hypot)         \
    X(C_POW, pow)             \
    X(C_FMOD, fmod)

/* Singles go through doubles, as libc's own versions for them are less accurate. */
#define SINGLE_OF_ONE(op, name)           \
    static float single_##name(float x) { \
        return (float)name((double)x);    \
    }
#define SINGLE_OF_TWO(op, name)                    \
    static float single_##name(float x, float y) { \
        return (float)name((double)x, (double)y);  \
    }
OF_ONE(SINGLE_OF_ONE)
OF_TWO(SINGLE_OF_TWO)

typedef void Address(void);

#define ROW(op, name) [SN_OP_##op] = {(Address *)(name), (Address *)single_##name},
static Address *const functions[SN_OP_COUNT][2] = {OF_ONE(ROW) OF_TWO(ROW)};

SnLibraryFunction sn_library_function(SnOp op, SnType type, int most_lanes) {
    (void)most_lanes;
    return (SnLibraryFunction){functions[op][type == SN_F32], 1};
}

#define CALL_ON_EACH(Real)                                                                 \
    for (int64_t i = 0; i < count; i++) {                                                  \
        Real first = ((const Real *)x)[i];                                                 \
        ((Real *)result)[i] = sn_ops[op].arity == 2                                        \
                                  ? ((Real(*)(Real, Real))function)(first, ((Real *)y)[i]) \
                                  : ((Real(*)(Real))function)(first);                      \
    }

void sn_library_loop(SnOp op, SnType type, void *result, const void *x, const void *y,
                     int64_t count) {
    Address *function = functions[op][type == SN_F32];
    if (type == SN_F32) {
        CALL_ON_EACH(float)
    } else {
        CALL_ON_EACH(double)
    }
}
