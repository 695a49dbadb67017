// What depends on the layout of a single.

const DIGITS_f32 = 24;

fn f32_bits(x: f32) -> u32 {
    return bitcast<u32>(x);
}

fn f32_from_bits(bits: u32) -> f32 {
    return bitcast<f32>(bits);
}

fn keep_f32(x: f32) -> f32 {
    return bitcast<f32>(bitcast<u32>(x) | job.zero);
}

fn neg_f32(x: f32) -> f32 {
    return bitcast<f32>(bitcast<u32>(x) ^ (job.zero | 0x80000000u));
}

fn copysign_f32(x: f32, y: f32) -> f32 {
    return bitcast<f32>((bitcast<u32>(x) & 0x7fffffffu) | (bitcast<u32>(y) & 0x80000000u));
}

fn nan_f32() -> f32 {
    return bitcast<f32>(job.zero | 0x7fc00000u);
}

fn is_nan_f32(x: f32) -> bool {
    return (bitcast<u32>(x) & 0x7fffffffu) > 0x7f800000u;
}

fn is_finite_f32(x: f32) -> bool {
    return (bitcast<u32>(x) & 0x7fffffffu) < 0x7f800000u;
}

fn upper_half_f32(x: f32) -> f32 {
    return bitcast<f32>(bitcast<u32>(x) & 0xfffff000u);
}

fn power_of_two_f32(exponent: i32) -> f32 {
    return bitcast<f32>(u32(exponent + 127) << 23u);
}

// The magnitude is significand * 2^exponent_field.
fn significand_f32(x: f32) -> vec2u {
    let bits = bitcast<u32>(x) & 0x7fffffffu;
    return vec2u(select(bits, (bits & 0x7fffffu) | 0x800000u, bits >= 0x800000u), 0u);
}

fn exponent_field_f32(x: f32) -> i32 {
    return max(i32((bitcast<u32>(x) >> 23u) & 0xffu), 1) - 150;
}

fn u64_to_f32(x: vec2u) -> f32 {
    let excess = 32u - countLeadingZeros(x.y);
    return mul_f32(f32(shift_right_sticky(x, excess).x), power_of_two_f32(i32(excess)));
}
