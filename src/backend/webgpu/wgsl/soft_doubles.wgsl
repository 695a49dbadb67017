// For an adapter without f64: the operations that counts, indices, totals and integer classes need,
// on the bits of a double. They round as IEEE 754 does. A kernel that needs more is not run.

alias Double = vec2u;

fn f64_bits(x: Double) -> vec2u {
    return x;
}

fn f64_from_bits(bits: vec2u) -> Double {
    return bits;
}

fn keep_f64(x: Double) -> Double {
    return x;
}

fn is_zero_f64(x: Double) -> bool {
    return all(magnitude_bits(x) == vec2u(0u));
}

// The double nearest to significand * 2^exponent.
fn rounded_f64(sign: u32, significand: vec2u, exponent: i32) -> Double {
    let zeros = leading_zeros(significand);
    let field = exponent + 1086 - i32(zeros);
    let bits = shift_right_sticky(shift_left_u64(significand, zeros), u32(max(1 - field, 0)));
    let kept = shift_right_u64(bits, 11u);
    let rounds_up = ((bits.x & 0x7ffu) | (kept.x & 1u)) > 0x400u;
    var size = add_u64(kept, vec2u(u32(rounds_up), u32(max(field - 1, 0)) << 20u));
    size = select(size, vec2u(0u, 0x7ff00000u), field >= 0x7ff);
    return select(size, vec2u(0u), zeros == 64u) | vec2u(0u, sign);
}

fn add_f64(x: Double, y: Double) -> Double {
    let swaps = cmp_lt_u64(magnitude_bits(x), magnitude_bits(y));
    let large = select(x, y, swaps);
    let small = select(y, x, swaps);
    let subtracts = sign_bit(x) != sign_bit(y);
    let cancels = subtracts & all(magnitude_bits(x) == magnitude_bits(y));
    let gap = u32(exponent_field_f64(large) - exponent_field_f64(small));
    let part = shift_right_sticky(shift_left_u64(significand_f64(small), 10u), gap);
    let total = add_u64(shift_left_u64(significand_f64(large), 10u), negated_if(part, subtracts));
    let sum = rounded_f64(select(sign_bit(large), 0u, cancels), total, exponent_field_f64(large) - 10);
    return select(select(large, nan_f64(), cancels), sum, is_finite_f64(large));
}

fn sub_f64(x: Double, y: Double) -> Double {
    return add_f64(x, neg_f64(y));
}

// A magnitude as significand * 2^exponent, with bit 62 of the significand set unless it is zero.
struct Factor {
    significand: vec2u,
    exponent: i32,
}

fn factor_of(x: Double) -> Factor {
    let count = leading_zeros(significand_f64(x)) - 1u;
    return Factor(shift_left_u64(significand_f64(x), count), exponent_field_f64(x) - i32(count));
}

fn mul_f64(x: Double, y: Double) -> Double {
    let a = factor_of(x);
    let b = factor_of(y);
    let sign = sign_bit(x) ^ sign_bit(y);
    let is_inexact = any(mul_u64(a.significand, b.significand) != vec2u(0u));
    let high = mul_high_u64(a.significand, b.significand) | vec2u(u32(is_inexact), 0u);
    let is_undefined = is_nan_f64(x) | is_nan_f64(y) | is_zero_f64(x) | is_zero_f64(y);
    return select(select(vec2u(0u, sign | 0x7ff00000u), nan_f64(), is_undefined),
                  rounded_f64(sign, high, a.exponent + b.exponent + 64),
                  is_finite_f64(x) & is_finite_f64(y));
}

fn div_f64(x: Double, y: Double) -> Double {
    let a = factor_of(x);
    let b = factor_of(y);
    var quotient = vec2u(0u);
    var rest = a.significand;
    for (var place = 0; place < 57; place++) {
        let fits = cmp_le_u64(b.significand, rest);
        rest = shift_left_u64(select(rest, sub_u64(rest, b.significand), fits), 1u);
        quotient = shift_left_u64(quotient, 1u) | vec2u(u32(fits), 0u);
    }
    let sign = sign_bit(x) ^ sign_bit(y);
    quotient |= vec2u(u32(any(rest != vec2u(0u))), 0u);
    var result = rounded_f64(sign, quotient, a.exponent - b.exponent - 56);
    result = select(vec2u(0u, sign), result, is_finite_f64(y));
    result = select(vec2u(0u, sign | 0x7ff00000u), result, is_finite_f64(x) & !is_zero_f64(y));
    let are_alike = (is_zero_f64(x) & is_zero_f64(y)) | !(is_finite_f64(x) | is_finite_f64(y));
    return select(result, nan_f64(), are_alike | is_nan_f64(x) | is_nan_f64(y));
}

fn fabs_f64(x: Double) -> Double {
    return magnitude_bits(x);
}

fn ftrunc_f64(x: Double) -> Double {
    let places = u32(max(-exponent_field_f64(x), 0));
    return select(x & shift_left_u64(vec2u(~0u), places), vec2u(0u, sign_bit(x)), places > 52u);
}

fn ffloor_f64(x: Double) -> Double {
    let whole = ftrunc_f64(x);
    return select(whole, sub_f64(whole, power_of_two_f64(0)), cmp_lt_f64(x, whole));
}

fn fceil_f64(x: Double) -> Double {
    return neg_f64(ffloor_f64(neg_f64(x)));
}

fn rint_f64(x: Double) -> Double {
    let shifter = power_of_two_f64(52);
    let whole = copysign_f64(sub_f64(add_f64(fabs_f64(x), shifter), shifter), x);
    return select(x, whole, exponent_field_f64(x) < 0);
}

// A signed integer that orders numbers as they are ordered.
fn rank_of(x: Double) -> vec2u {
    return negated_if(magnitude_bits(x), sign_bit(x) != 0u);
}

fn cmp_eq_f64(x: Double, y: Double) -> bool {
    return all(rank_of(x) == rank_of(y)) & !is_nan_f64(x);
}

fn cmp_ne_f64(x: Double, y: Double) -> bool {
    return !cmp_eq_f64(x, y);
}

fn cmp_lt_f64(x: Double, y: Double) -> bool {
    return cmp_lt_i64(rank_of(x), rank_of(y)) & !(is_nan_f64(x) | is_nan_f64(y));
}

fn cmp_le_f64(x: Double, y: Double) -> bool {
    return cmp_le_i64(rank_of(x), rank_of(y)) & !(is_nan_f64(x) | is_nan_f64(y));
}

fn bool_to_f64(x: bool) -> Double {
    return vec2u(0u, select(0u, 0x3ff00000u, x));
}

// A magnitude of up to 32 bits needs no rounding.
fn exact_f64(sign: u32, significand: u32, exponent: i32) -> Double {
    let zeros = countLeadingZeros(significand);
    let bits = significand << (zeros & 31u);
    let high = (u32(exponent + 1053 - i32(zeros)) << 20u) + (bits >> 11u);
    return vec2u(bits << 21u, select(high, 0u, significand == 0u) | sign);
}

fn u32_to_f64(x: u32) -> Double {
    return exact_f64(0u, x, 0);
}

fn i32_to_f64(x: i32) -> Double {
    return exact_f64(u32(x) & 0x80000000u, u32(abs(x)), 0);
}

fn u64_to_f64(x: vec2u) -> Double {
    return rounded_f64(0u, x, 0);
}

fn i64_to_f64(x: vec2u) -> Double {
    return rounded_f64(x.y & 0x80000000u, abs_i64(x), 0);
}

fn f32_to_f64(x: f32) -> Double {
    let bits = f32_bits(x);
    let finite = exact_f64(bits & 0x80000000u, significand_f32(x).x, exponent_field_f32(x));
    return select(vec2u(bits << 29u, u32(i32(bits) >> 3u) | 0x70000000u), finite, is_finite_f32(x));
}

fn f64_to_f32(x: Double) -> f32 {
    let field = i32(magnitude_bits(x).y >> 20u) - 896;
    let leading = 0x40000000u | ((x.y & 0xfffffu) << 10u) | (x.x >> 22u) | min(x.x << 10u, 1u);
    let dropped = u32(clamp(1 - field, 0, 24)) + 7u;
    let kept = leading >> dropped;
    let rounds_up = ((leading << (32u - dropped)) | (kept & 1u)) > 0x80000000u;
    var size = (u32(max(field - 1, 0)) << 23u) + kept + u32(rounds_up);
    size = select(size, 0u, field < -23);
    size = select(size, select(0x7f800000u, 0x7fc00000u, is_nan_f64(x)), field >= 0xff);
    return f32_from_bits(size | sign_bit(x));
}

fn f64_to_i64(x: Double) -> vec2u {
    let exponent = exponent_field_f64(x);
    let size = select(shift_left_u64(significand_f64(x), u32(exponent)),
                      shift_right_u64(significand_f64(x), u32(min(-exponent, 63))), exponent < 0);
    return negated_if(size, sign_bit(x) != 0u);
}

fn f64_to_u64(x: Double) -> vec2u {
    return f64_to_i64(x);
}

fn f64_to_i32(x: Double) -> i32 {
    return i32(f64_to_i64(x).x);
}

fn f64_to_u32(x: Double) -> u32 {
    return f64_to_i64(x).x;
}
