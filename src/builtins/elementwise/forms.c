/* Element-wise functions and operators with more call forms than one operation has. */
#include "builtins/arguments.h"
#include "builtins/compose.h"
#include "value/operators.h"

#include <math.h>

static SnStatus ldivide(SnCall *call) {
    SnValue swapped[] = {call->args[1], call->args[0]};
    return sn_value_apply(call->cx, SN_OP_RDIVIDE, swapped, &call->results[0]);
}

static SnStatus uplus(SnCall *call) {
    return sn_value_unary_plus(call->cx, call->args[0], &call->results[0]);
}

static SnStatus mtimes(SnCall *call) {
    return sn_value_multiply(call->cx, call->args[0], call->args[1], &call->results[0]);
}

static SnStatus make_complex(SnCall *call) {
    if (call->nargin == 2) {
        return sn_builtin_apply_op(call);
    }
    SnContext *cx = call->cx;
    SnArray *z = sn_arg_array(call, 0);
    return sn_return_array(call, 0,
                           sn_array_binary(cx, SN_OP_COMPLEX, sn_array_unary(cx, SN_OP_REAL, z),
                                           sn_array_unary(cx, SN_OP_IMAG, z)));
}

typedef enum Tie {
    FROM_ZERO,
    TO_ZERO,
    TO_EVEN,
    TO_ODD,
    UPWARD,
    DOWNWARD
} Tie;

/* Whether a tie that lies just above `below` goes up. */
static SnArray *tie_rises(SnContext *cx, SnArray *below, Tie tie) {
    if (tie == TO_EVEN || tie == TO_ODD) {
        return sn_array_with(cx, SN_OP_EQ, sn_array_with(cx, SN_OP_MOD, below, 2), tie == TO_EVEN);
    }
    return tie == TO_ZERO ? sn_array_with(cx, SN_OP_LT, below, 0)
                          : sn_array_number(cx, tie == UPWARD);
}

static SnArray *round_real(SnContext *cx, SnArray *x, Tie tie) {
    SnArray *below = sn_array_unary(cx, SN_OP_FLOOR, x);
    SnArray *fraction = sn_array_binary(cx, SN_OP_MINUS, x, sn_array_unary(cx, SN_OP_FIX, x));
    SnArray *is_tie = sn_array_with(cx, SN_OP_EQ, sn_array_unary(cx, SN_OP_ABS, fraction), 0.5);
    SnArray *broken = sn_array_binary(cx, SN_OP_PLUS, below, tie_rises(cx, below, tie));
    return sn_array_where(cx, is_tie, broken, sn_array_unary(cx, SN_OP_ROUND, x));
}

static SnArray *round_whole(SnContext *cx, SnArray *x, Tie tie) {
    if (!x || tie == FROM_ZERO) {
        return sn_array_unary(cx, SN_OP_ROUND, x);
    }
    SnArray *re = round_real(cx, sn_array_unary(cx, SN_OP_REAL, x), tie);
    return sn_array_is_known_real(x)
               ? re
               : sn_array_from_parts(cx, re,
                                     round_real(cx, sn_array_unary(cx, SN_OP_IMAG, x), tie));
}

/* Powers of ten are exact only above 1, so one of `up` and `down` is always 1. */
static SnArray *round_to_digits(SnContext *cx, SnArray *x, SnArray *digits, Tie tie) {
    SnArray *ten = sn_array_number(cx, 10);
    SnArray *fewer = sn_array_with(cx, SN_OP_MIN, sn_array_unary(cx, SN_OP_UMINUS, digits), 308);
    SnArray *up = sn_array_binary(cx, SN_OP_POWER, ten, sn_array_with(cx, SN_OP_MAX, digits, 0));
    SnArray *down = sn_array_binary(cx, SN_OP_POWER, ten, sn_array_with(cx, SN_OP_MAX, fewer, 0));
    SnArray *scaled =
        sn_array_binary(cx, SN_OP_RDIVIDE, sn_array_binary(cx, SN_OP_TIMES, x, up), down);
    SnArray *whole = round_whole(cx, scaled, tie);
    SnArray *rounded =
        sn_array_binary(cx, SN_OP_RDIVIDE, sn_array_binary(cx, SN_OP_TIMES, whole, down), up);
    SnArray *has_fraction =
        sn_array_with(cx, SN_OP_LT, sn_array_unary(cx, SN_OP_ABS, scaled), 0x1p53);
    return sn_array_where(cx, has_fraction, rounded, x);
}

static SnStatus round_number(SnCall *call) {
    if (call->nargin == 1) {
        return sn_builtin_apply_op(call);
    }
    SnContext *cx = call->cx;
    int64_t places = 0;
    int significant = false;
    int breaker = 0;
    int tie = FROM_ZERO;
    bool has_places = !sn_arg_is_text(call, 1);
    SN_TRY(has_places ? sn_arg_integer(call, 1, &places) : SN_OK);
    SN_TRY(SN_ARG_OPTIONS(call, 1 + has_places, {"decimals", &significant, false},
                          {"significant", &significant, true},
                          {"TieBreaker", &breaker, SN_OPTION_VALUE}));
    SN_TRY(SN_ARG_CHOICE(call, breaker, {"fromzero", &tie, FROM_ZERO}, {"tozero", &tie, TO_ZERO},
                         {"even", &tie, TO_EVEN}, {"odd", &tie, TO_ODD}, {"plusinf", &tie, UPWARD},
                         {"minusinf", &tie, DOWNWARD}));
    SnArray *given = sn_arg_floats(call, 0);
    SN_TRY(sn_status_of(cx, given));
    SnArray *x = sn_array_cast(cx, given, SN_F64);
    SnArray *digits = sn_array_number(cx, (double)places - significant);
    if (significant) {
        SnArray *order = sn_array_unary(cx, SN_OP_LOG10, sn_array_unary(cx, SN_OP_ABS, x));
        digits = sn_array_binary(cx, SN_OP_MINUS, digits, sn_array_unary(cx, SN_OP_FLOOR, order));
    }
    return sn_return_array(
        call, 0,
        sn_array_cast(cx, round_to_digits(cx, x, digits, (Tie)tie), sn_array_class(given)));
}

static double fraction_of(double x) {
    int exponent = 0;
    return frexp(x, &exponent);
}

static double exponent_of(double x) {
    return isfinite(x) && x != 0 ? ilogb(x) + 1 : 0;
}

static SnStatus binary_logarithm(SnCall *call) {
    if (call->nargout < 2) {
        return sn_builtin_apply_op(call);
    }
    SnArray *x = sn_arg_floats(call, 0);
    SN_TRY(sn_return_array(call, 0, sn_array_map(call->cx, x, fraction_of)));
    return sn_return_array(call, 1, sn_array_map(call->cx, x, exponent_of));
}

// clang-format off
static const SnBuiltin builtins[] = {
    {"ldivide", ldivide, {2, 2}, 1,
     .help = "C = ldivide(A, B)\nThe same as A .\\ B.\n"
             "Example:\n  C = ldivide(2, [4 6])"},
    {"uplus", uplus, {1, 1}, 1,
     .help = "B = uplus(A)\nThe same as +A.\n"
             "Example:\n  B = uplus([1 -2])"},
    {"mtimes", mtimes, {2, 2}, 1,
     .help = "C = mtimes(A, B)\nThe matrix product A * B.\n"
             "Example:\n  C = mtimes([1 2; 3 4], [1; 1])"},
    {"complex", make_complex, {1, 2}, 1, .op = SN_OP_COMPLEX,
     .help = "Z = complex(X, Y)\nX + Y * 1i, which stays complex even if Y is all zeros.\n"
             "Example:\n  z = complex(3, 4)"},
    {"round", round_number, {1, 5}, 1, .op = SN_OP_ROUND,
     .help = "Y = round(X)\nY = round(X, n)\nY = round(X, n, 'significant')\n"
             "Y = round(X, 'TieBreaker', 'tozero' | 'even' | 'odd' | 'plusinf' | 'minusinf')\n"
             "Rounds to the nearest whole number, or to n digits. By default ties go away from "
             "zero.\n"
             "Example:\n  Y = round([2.5 pi], 2)"},
    {"log2", binary_logarithm, {1, 1}, 2, .op = SN_OP_LOG2,
     .help = "Y = log2(X)\n[F, E] = log2(X)\n"
             "The logarithm to base 2, or F and E with X = F .* 2 .^ E.\n"
             "Example:\n  Y = log2([1 2 4])"},
};
// clang-format on
SN_BUILTIN_TABLE(forms, builtins);
