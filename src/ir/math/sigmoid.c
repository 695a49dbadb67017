/* erf and tanh: odd functions that level off at 1. Each has three pieces, and a vector pays only
 * for those that its elements fall in. */
#include "ir/math/coefficients.h"
#include "ir/math/functions.h"

static SnRef with_piece(SnBuilder *b, SnRef value, const SnFit *fit, SnRef size) {
    const SnPolynomial *piece = sn_polynomial_for(b, fit, size);
    SnRef is_inside = both(b, is_at_least(b, size, piece->low), is_below(b, size, piece->high));
    SnRef inside = begin_exception(b, is_inside, value);
    return end_exception(b, inside, sn_polynomial(b, fit, size));
}

/* NaN goes to the first piece, which passes it on. */
static SnRef begin_first_piece(SnBuilder *b, const SnFit *second, SnRef size) {
    SnRef is_past = is_at_least(b, size, sn_polynomial_for(b, second, size)->low);
    return begin_exception(b, invert(b, is_past), like(b, size, 1));
}

SnRef sn_math_erf(SnBuilder *b, SnRef x) {
    SnRef size = magnitude(b, x);
    SnRef near = begin_first_piece(b, &sn_fit_erf_middle, size);
    SnRef excess = sn_polynomial(b, &sn_fit_erf_near, square(b, size));
    SnRef value = end_exception(b, near, quick_multiply_add(b, size, excess, size));
    value = with_piece(b, value, &sn_fit_erf_middle, size);
    return with_sign_of(b, with_piece(b, value, &sn_fit_erf_far, size), x);
}

SnRef sn_math_tanh(SnBuilder *b, SnRef x) {
    SnRef size = magnitude(b, x);
    SnRef near = begin_first_piece(b, &sn_fit_tanh_middle, size);
    SnRef z = square(b, size);
    SnRef excess = multiply(b, sn_polynomial(b, &sn_fit_tanh_near, z), z);
    SnRef value = end_exception(b, near, quick_multiply_add(b, size, excess, size));
    value = with_piece(b, value, &sn_fit_tanh_middle, size);

    double start = sn_polynomial_for(b, &sn_fit_tanh_middle, size)->high;
    SnRef far =
        begin_exception(b, both(b, is_at_least(b, size, start), is_below(b, size, 20)), value);
    SnRef growth = sn_math_plain_exp(b, add(b, size, size));
    SnRef shortfall = divide(b, like(b, x, 2), plus(b, growth, 1));
    return with_sign_of(b, end_exception(b, far, subtract(b, like(b, x, 1), shortfall)), x);
}
