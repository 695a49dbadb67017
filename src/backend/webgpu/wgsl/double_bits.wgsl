// What depends on the layout of a double, whether or not the adapter has that type.

const DIGITS_f64 = 53;

fn magnitude_bits(x: Double) -> vec2u {
    return f64_bits(x) & vec2u(~0u, 0x7fffffffu);
}

fn sign_bit(x: Double) -> u32 {
    return f64_bits(x).y & 0x80000000u;
}

fn neg_f64(x: Double) -> Double {
    return f64_from_bits(f64_bits(x) ^ vec2u(0u, job.zero | 0x80000000u));
}

fn copysign_f64(x: Double, y: Double) -> Double {
    return f64_from_bits(magnitude_bits(x) | vec2u(0u, sign_bit(y)));
}

fn nan_f64() -> Double {
    return f64_from_bits(vec2u(job.zero, 0x7ff80000u));
}

fn is_nan_f64(x: Double) -> bool {
    let bits = magnitude_bits(x);
    return (bits.y | min(bits.x, 1u)) > 0x7ff00000u;
}

fn is_finite_f64(x: Double) -> bool {
    return magnitude_bits(x).y < 0x7ff00000u;
}

// Rounded, so that both halves have 26 bits.
fn upper_half_f64(x: Double) -> Double {
    return f64_from_bits(add_u64(f64_bits(x), vec2u(0x4000000u, 0u)) & vec2u(0xf8000000u, ~0u));
}

fn power_of_two_f64(exponent: i32) -> Double {
    return f64_from_bits(vec2u(0u, u32(exponent + 1023) << 20u));
}

// The magnitude is significand * 2^exponent_field.
fn significand_f64(x: Double) -> vec2u {
    let bits = magnitude_bits(x);
    return vec2u(bits.x, select(bits.y, (bits.y & 0xfffffu) | 0x100000u, bits.y >= 0x100000u));
}

fn exponent_field_f64(x: Double) -> i32 {
    return max(i32(magnitude_bits(x).y >> 20u), 1) - 1075;
}

fn narrowed_bits(bits: vec2u) -> u32 {
    return f32_bits(f64_to_f32(f64_from_bits(bits)));
}

fn widened_bits(bits: u32) -> vec2u {
    return f64_bits(f32_to_f64(f32_from_bits(bits)));
}
