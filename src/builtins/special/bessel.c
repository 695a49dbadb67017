/* The Bessel and Airy functions. */
#include "builtins/compose.h"
#include "builtins/special/cylinder.h"
#include "builtins/special/pointwise.h"

#include <math.h>

enum {
    SCALED = 8, /* a flag beside the kind */
    AIRY_DERIVATIVE = 1,
    AIRY_SECOND_KIND = 2,
    AIRY_TERMS = 18,       /* enough within a radius of 3 */
    LAST_PLAIN_ORDER = 30, /* beyond it, the C library's recurrences lose digits */
};

static double at_zero(SnBesselKind kind, double order) {
    double complex reflection = order < 0 ? sn_half_turns(-order) : 1;
    double pole = kind == SN_BESSEL_Y ? -creal(reflection) : cimag(reflection);
    if (kind >= SN_BESSEL_K) {
        return kind == SN_BESSEL_K ? INFINITY : NAN;
    }
    return pole == 0 ? order == 0 : pole * INFINITY;
}

static double complex log_scale_of(SnBesselKind kind, double complex z) {
    switch (kind) {
    case SN_BESSEL_I:
        return -fabs(creal(z));
    case SN_BESSEL_K:
        return z;
    case SN_BESSEL_H1:
        return -I * z;
    case SN_BESSEL_H2:
        return I * z;
    default:
        return -fabs(cimag(z));
    }
}

/* The operands are the order and the parts of z. */
static double complex bessel_at(const double *operands, int variant) {
    SnBesselKind kind = variant & ~SCALED;
    double order = operands[0];
    double x = operands[1];
    double y = operands[2];
    if (!isfinite(order) || !isfinite(x) || !isfinite(y)) {
        bool has_limit = isfinite(order) && x == INFINITY && y == 0;
        double limit = variant == SN_BESSEL_I ? INFINITY : 0;
        return has_limit ? limit : NAN;
    }
    if (x == 0 && y == 0) {
        return at_zero(kind, order);
    }
    bool is_whole = order == floor(order);
    bool is_entire = is_whole && (kind == SN_BESSEL_J || kind == SN_BESSEL_I);
    bool is_real = y == 0 && kind < SN_BESSEL_H1 && (x > 0 || is_entire);
    if (is_real && is_whole && kind <= SN_BESSEL_Y && fabs(order) <= LAST_PLAIN_ORDER) {
        return kind == SN_BESSEL_J ? jn((int)order, x) : yn((int)order, x);
    }
    bool is_hankel = variant == SN_BESSEL_H1 || variant == SN_BESSEL_H2;
    if (is_hankel && y == 0 && x > 0 && is_whole && fabs(order) <= LAST_PLAIN_ORDER) {
        double second = yn((int)order, x);
        return __builtin_complex(jn((int)order, x), kind == SN_BESSEL_H1 ? second : -second);
    }
    double complex z = __builtin_complex(x, y);
    double complex value = sn_bessel(kind, order, z, variant & SCALED ? log_scale_of(kind, z) : 0);
    return is_real ? creal(value) : value;
}

/* The Maclaurin series, from the value and the slope at 0. Its terms cancel. */
static double complex near_airy(int kind, long double complex z) {
    long double value = 0.35502805388781723926L;
    long double slope = -0.25881940379280679841L;
    if (kind & AIRY_SECOND_KIND) {
        value *= sqrtl(3);
        slope *= -sqrtl(3);
    }
    int derivative = kind & AIRY_DERIVATIVE;
    long double complex cube = z * z * z;
    long double complex first = derivative ? value * z * z / 2 : value;
    long double complex second = derivative ? slope : slope * z;
    long double complex sum = first + second;
    for (int n = 3; n <= 3 * AIRY_TERMS; n += 3) {
        first *= cube * (1.0L / (n * (derivative ? n + 2 : n - 1)));
        second *= cube * (1.0L / (n * (derivative ? n - 2 : n + 1)));
        sum += first + second;
    }
    return (double complex)sum;
}

/* Sums of Bessel functions of order 1/3, or 2/3 for a derivative. */
static double complex far_airy(int kind, double complex z, double complex log_scale) {
    bool is_left = creal(z) < 0;
    bool is_derivative = kind & AIRY_DERIVATIVE;
    double complex u = is_left ? -z : z;
    double complex zeta = u * csqrt(u) * 2 / 3;
    double complex factor = (is_derivative ? u : csqrt(u)) / sqrt(3);
    double order = (is_derivative ? 2.0 : 1.0) / 3;
    if (!is_left && !(kind & AIRY_SECOND_KIND)) {
        return sn_bessel(SN_BESSEL_K, order, zeta, log_scale) * factor /
               (is_derivative ? -M_PI : M_PI);
    }
    SnBesselKind family = is_left ? SN_BESSEL_J : SN_BESSEL_I;
    double complex regular = sn_bessel(family, order, zeta, log_scale);
    double complex singular = sn_bessel(family, -order, zeta, log_scale);
    if (kind & AIRY_SECOND_KIND) {
        return factor * (is_left && !is_derivative ? singular - regular : singular + regular);
    }
    return factor / sqrt(3) * (is_derivative ? regular - singular : regular + singular);
}

/* The operands are the kind and the parts of z. */
static double complex airy_at(const double *operands, int variant) {
    int kind = (int)operands[0];
    double x = operands[1];
    double y = operands[2] + 0.0; /* a negative zero would cross the branch cut of the scale */
    if (!isfinite(x) || !isfinite(y)) {
        bool has_limit = x == INFINITY && y == 0 && variant != SCALED;
        double limit = kind & AIRY_SECOND_KIND ? INFINITY : 0;
        return has_limit ? limit : NAN;
    }
    double complex z = __builtin_complex(x, y);
    double complex log_scale = variant == SCALED ? z * csqrt(z) * 2 / 3 : 0;
    if (kind & AIRY_SECOND_KIND) {
        log_scale = -fabs(creal(log_scale));
    }
    double complex value =
        x * x + y * y < 9 ? near_airy(kind, z) * cexp(log_scale) : far_airy(kind, z, log_scale);
    return y == 0 && cimag(log_scale) == 0 ? creal(value) : value;
}

/* Completes the operands with the argument z at `index`, and the variant with the one after it. */
static SnStatus return_at(SnCall *call, int index, SnPointwise pointwise) {
    double scale = 0;
    if (index + 1 < call->nargin) {
        SN_TRY(sn_arg_number(call, index + 1, &scale));
    }
    if (scale != 0 && scale != 1) {
        return sn_fail_argument(call, index + 1, "0 or 1");
    }
    SnArray *z = sn_arg_floats(call, index);
    pointwise.variant |= scale == 1 ? SCALED : 0;
    pointwise.may_be_complex = true;
    pointwise.operands[1] = sn_array_unary(call->cx, SN_OP_REAL, z);
    pointwise.operands[2] = sn_array_unary(call->cx, SN_OP_IMAG, z);
    pointwise.count = 3;
    return sn_return_pointwise(call, &pointwise);
}

static SnStatus bessel(SnCall *call) {
    int kind = call->builtin->variant;
    bool names_kind = kind == SN_BESSEL_H1 && call->nargin > 2;
    if (names_kind) {
        int64_t which = 0;
        SN_TRY(sn_arg_integer(call, 1, &which));
        if (which != 1 && which != 2) {
            return sn_fail_argument(call, 1, "1 or 2");
        }
        kind = which == 1 ? SN_BESSEL_H1 : SN_BESSEL_H2;
    }
    SnArray *order = sn_arg_floats(call, 0);
    bool is_complex = false;
    SN_TRY(sn_array_is_complex(call->cx, order, &is_complex));
    if (is_complex) {
        return sn_fail_argument(call, 0, "real");
    }
    return return_at(call, 1 + names_kind, (SnPointwise){bessel_at, kind, .operands = {order}});
}

static SnStatus airy(SnCall *call) {
    int64_t kind = 0;
    if (call->nargin > 1) {
        SN_TRY(sn_arg_integer(call, 0, &kind));
    }
    if (kind < 0 || kind > 3) {
        return sn_fail_argument(call, 0, "0, 1, 2 or 3");
    }
    SnArray *which = sn_array_number(call->cx, (double)kind);
    return return_at(call, call->nargin > 1, (SnPointwise){airy_at, .operands = {which}});
}

// clang-format off
static const SnBuiltin builtins[] = {
    {"besselj", bessel, {2, 3}, 1, .variant = SN_BESSEL_J,
     .help = "J = besselj(nu, Z, scale)\n"
             "The Bessel function of the first kind; times exp(-abs(imag(Z))) if scale is 1.\n"
             "Example:\n  J = besselj(0, 0:5)"},
    {"bessely", bessel, {2, 3}, 1, .variant = SN_BESSEL_Y,
     .help = "Y = bessely(nu, Z, scale)\n"
             "The Bessel function of the second kind; times exp(-abs(imag(Z))) if scale is 1.\n"
             "Example:\n  Y = bessely(0.5, 1:5)"},
    {"besseli", bessel, {2, 3}, 1, .variant = SN_BESSEL_I,
     .help = "I = besseli(nu, Z, scale)\n"
             "The growing modified Bessel function; times exp(-abs(real(Z))) if scale is 1.\n"
             "Example:\n  I = besseli(0, 1000, 1)"},
    {"besselk", bessel, {2, 3}, 1, .variant = SN_BESSEL_K,
     .help = "K = besselk(nu, Z, scale)\n"
             "The decaying modified Bessel function; times exp(Z) if scale is 1.\n"
             "Example:\n  K = besselk(1, 1:5)"},
    {"besselh", bessel, {2, 4}, 1, .variant = SN_BESSEL_H1,
     .help = "H = besselh(nu, Z)\nH = besselh(nu, kind, Z, scale)\n"
             "The Hankel function of kind 1, J + iY, or of kind 2, J - iY. If scale is 1 they are "
             "multiplied by exp(-iZ) and exp(iZ).\n"
             "Example:\n  H = besselh(0, 1, 2 + 1i)"},
    {"airy", airy, {1, 3}, 1,
     .help = "W = airy(Z)\nW = airy(k, Z, scale)\n"
             "Ai, Ai', Bi or Bi', for k from 0 to 3. With s = 2/3 * Z .* sqrt(Z), a scale of 1 "
             "multiplies the first two by exp(s), and the others by exp(-abs(real(s))).\n"
             "Example:\n  W = airy(-2:2)"},
};
// clang-format on
SN_BUILTIN_TABLE(bessel, builtins);
