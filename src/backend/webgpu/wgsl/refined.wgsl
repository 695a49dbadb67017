// Replaces functions of reals.wgsl on hardware, whose quotients and roots are a few units off. One
// step of Newton's method makes exact cases exact, so that floor(6 / 3) is 2.

fn div_real(x: Real, y: Real) -> Real {
    // The reciprocal of a huge number would be flushed to zero.
    let scale = select(Real(1), Real(0.25), abs(y) > power_of_two_real(125));
    let dividend = mul_real(x, scale);
    let divisor = mul_real(y, scale);
    let guess = keep_real(-dividend / neg_real(divisor));
    let correction = keep_real(fma_real(-guess, divisor, dividend) / divisor);
    return corrected_real(guess, correction);
}

fn fsqrt_real(x: Real) -> Real {
    let guess = keep_real(sqrt(x));
    let correction = keep_real(fma_real(-guess, guess, x) / (guess + guess));
    return select(corrected_real(guess, correction), nan_real(), x < Real(0));
}

fn corrected_real(guess: Real, correction: Real) -> Real {
    let helps = is_finite_real(correction) & (correction != Real(0)) & (guess != Real(0));
    return select(guess, add_real(guess, correction), helps);
}
