#include "ir/math/polynomial.h"

#include "ir/terms.h"

enum {
    LONGEST_CHAIN = 10, /* a CPU has too little else to do while it waits for a longer one */
    PLAIN_TERMS = 4,    /* the large terms keep the small error of Horner's rule */
};

const SnPolynomial *sn_polynomial_for(const SnBuilder *b, const SnFit *fit, SnRef x) {
    return is_single(b, x) ? &fit->f32 : &fit->f64;
}

/* Where WebGPU lacks a fused multiplication and addition, emulating one costs twenty operations. */
static SnRef step(SnBuilder *b, SnRef sum, SnRef x, SnRef term) {
    return sn_builder_target(b) == SN_TARGET_WEBGPU ? add(b, multiply(b, sum, x), term)
                                                    : quick_multiply_add(b, sum, x, term);
}

/* Horner's rule on coefficients `first`, `first` + 2, and so on, with x^2 for the variable. */
static SnRef alternate_terms(SnBuilder *b, const SnPolynomial *polynomial, int first, SnRef x) {
    SnRef sum = 0;
    for (int i = polynomial->count - 1 - (polynomial->count - 1 - first) % 2; i >= first; i -= 2) {
        SnRef coefficient = like(b, x, polynomial->coefficients[i]);
        sum = sum ? step(b, sum, square(b, x), coefficient) : coefficient;
    }
    return sum;
}

SnRef sn_polynomial(SnBuilder *b, const SnFit *fit, SnRef x) {
    const SnPolynomial *polynomial = sn_polynomial_for(b, fit, x);
    if (polynomial->centre != 0) {
        x = plus(b, x, -polynomial->centre);
    }
    int remaining = polynomial->count - 1;
    SnRef sum = like(b, x, polynomial->coefficients[remaining]);
    if (polynomial->count > LONGEST_CHAIN) {
        remaining = PLAIN_TERMS;
        SnRef even = alternate_terms(b, polynomial, PLAIN_TERMS, x);
        sum = step(b, alternate_terms(b, polynomial, PLAIN_TERMS + 1, x), x, even);
    }
    /* The value of a piece is the function's, and has no room for another rounding. */
    bool ends_fused = lacks_fma(b) && polynomial->low < polynomial->high;
    while (remaining > 0) {
        SnRef term = like(b, x, polynomial->coefficients[--remaining]);
        sum = (ends_fused && remaining == 0 ? multiply_add : step)(b, sum, x, term);
    }
    return sum;
}
