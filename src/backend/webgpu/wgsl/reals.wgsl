// Arithmetic on a float type that the adapter has. `Real` and `_real` stand for f32 or f64.
//
// A WGSL compiler may contract, reassociate, and assume that nothing is NaN. So each result passes
// through `keep`, which it cannot see through, and NaN is told by its bits.

fn add_real(x: Real, y: Real) -> Real {
    return keep_real(x + y);
}

// Negation is opaque too, so x - x and x / x do not become 0 and 1.
fn sub_real(x: Real, y: Real) -> Real {
    return keep_real(x + neg_real(y));
}

fn mul_real(x: Real, y: Real) -> Real {
    return keep_real(x * y);
}

fn div_real(x: Real, y: Real) -> Real {
    return keep_real(-x / neg_real(y));
}

fn fsqrt_real(x: Real) -> Real {
    return select(keep_real(sqrt(x)), nan_real(), x < Real(0));
}

// Dekker's product and Knuth's sum, for an adapter whose own `fma` rounds twice.
fn fma_real(x: Real, y: Real, z: Real) -> Real {
    let x_high = upper_half_real(x);
    let y_high = upper_half_real(y);
    let x_low = sub_real(x, x_high);
    let y_low = sub_real(y, y_high);
    let product = mul_real(x, y);
    // These products are exact, so it does no harm if they are contracted.
    var lost = sub_real(x_high * y_high, product);
    lost = add_real(add_real(add_real(lost, x_high * y_low), x_low * y_high), x_low * y_low);
    let sum = add_real(product, z);
    let share = sub_real(sum, product);
    let missed = add_real(sub_real(product, sub_real(sum, share)), sub_real(z, share));
    let correction = add_real(missed, lost);
    return select(sum, add_real(sum, correction), is_finite_real(correction) & (correction != Real(0)));
}

fn fabs_real(x: Real) -> Real {
    return abs(x);
}

// Some drivers lose the sign of a zero result.
fn ffloor_real(x: Real) -> Real {
    return copysign_real(floor(x), x);
}

fn fceil_real(x: Real) -> Real {
    return copysign_real(ceil(x), x);
}

// Lavapipe's `trunc` and `round` leave doubles beyond 2^24 as they are.
fn ftrunc_real(x: Real) -> Real {
    return copysign_real(floor(abs(x)), x);
}

fn rint_real(x: Real) -> Real {
    let least_whole = power_of_two_real(DIGITS_real - 1);
    let rounded = sub_real(add_real(abs(x), least_whole), least_whole);
    return select(x, copysign_real(rounded, x), cmp_lt_real(abs(x), least_whole));
}

fn are_ordered_real(x: Real, y: Real) -> bool {
    return !(is_nan_real(x) | is_nan_real(y));
}

fn cmp_eq_real(x: Real, y: Real) -> bool {
    return (x == y) & are_ordered_real(x, y);
}

fn cmp_ne_real(x: Real, y: Real) -> bool {
    return !cmp_eq_real(x, y);
}

fn cmp_lt_real(x: Real, y: Real) -> bool {
    return (x < y) & are_ordered_real(x, y);
}

fn cmp_le_real(x: Real, y: Real) -> bool {
    return (x <= y) & are_ordered_real(x, y);
}

fn bool_to_real(x: bool) -> Real {
    return keep_real(select(Real(0), Real(1), x));
}

fn i32_to_real(x: i32) -> Real {
    return keep_real(Real(x));
}

fn u32_to_real(x: u32) -> Real {
    return keep_real(Real(x));
}

fn i64_to_real(x: vec2u) -> Real {
    let size = u64_to_real(abs_i64(x));
    return select(size, neg_real(size), i32(x.y) < 0);
}

// A compiler would make a round trip through an integer a truncation, which can give -0.
fn real_to_i32(x: Real) -> i32 {
    return i32(x) | i32(job.zero);
}

fn real_to_u32(x: Real) -> u32 {
    return u32(x) | job.zero;
}

fn real_to_u64(x: Real) -> vec2u {
    let high = floor(x * power_of_two_real(-32));
    return vec2u(u32(sub_real(x, high * power_of_two_real(32))), u32(high));
}

fn real_to_i64(x: Real) -> vec2u {
    return negated_if(real_to_u64(abs(x)), x < Real(0));
}

// C's fmod of magnitudes. Each trip takes off nearly as many bits as a significand has.
fn fmod_real(x: Real, y: Real) -> Real {
    let is_defined = is_finite_real(x) & cmp_lt_real(Real(0), y);
    var rest = x;
    for (var trip = 0; is_defined & (rest >= y) & (trip < 60); trip++) {
        let gap = max(exponent_real(rest) - exponent_real(y) - (DIGITS_real - 4), 0);
        let third = power_of_two_real(gap / 3);
        let part = mul_real(mul_real(mul_real(y, third), third), power_of_two_real(gap - gap / 3 * 2));
        rest = fma_real(-floor(div_real(rest, part)), part, rest);
        rest = select(rest, add_real(rest, part), rest < Real(0));
    }
    return select(nan_real(), rest, is_defined);
}

fn exponent_real(x: Real) -> i32 {
    return exponent_field_real(x) + 63 - i32(leading_zeros(significand_real(x)));
}

// sin(pi * turns), for up to half a turn, by its series.
fn sin_of_turns_real(turns: Real) -> Real {
    let angle = mul_real(turns, Real(3.14159265358979323846));
    let z = mul_real(angle, angle);
    var sum = Real(1) - z * Real(1.0 / 420.0);
    sum = Real(1) - z * Real(1.0 / 342.0) * sum;
    sum = Real(1) - z * Real(1.0 / 272.0) * sum;
    sum = Real(1) - z * Real(1.0 / 210.0) * sum;
    sum = Real(1) - z * Real(1.0 / 156.0) * sum;
    sum = Real(1) - z * Real(1.0 / 110.0) * sum;
    sum = Real(1) - z * Real(1.0 / 72.0) * sum;
    sum = Real(1) - z * Real(1.0 / 42.0) * sum;
    sum = Real(1) - z * Real(1.0 / 20.0) * sum;
    return sub_real(angle, mul_real(angle, mul_real(z * Real(1.0 / 6.0), keep_real(sum))));
}

// For the rare operands that the kernel's own reduction cannot take.
fn far_sine_real(x: Real, is_cosine: bool) -> Real {
    let reduced = reduce_angle(significand_real(x), exponent_field_real(x), is_cosine);
    let rest = u64_to_real(reduced.low) * power_of_two_real(-64);
    let size = sin_of_turns_real(add_real(u64_to_real(reduced.high), rest) * power_of_two_real(-64));
    let is_negative = reduced.is_negative != (!is_cosine & (x < Real(0)));
    return select(nan_real(), select(size, neg_real(size), is_negative), is_finite_real(x));
}

fn sin_real(x: Real) -> Real {
    return far_sine_real(x, false);
}

fn cos_real(x: Real) -> Real {
    return far_sine_real(x, true);
}
