// For an adapter that has f64 and u64.

alias Double = f64;

fn f64_bits(x: f64) -> vec2u {
    let bits = bitcast<u64>(x);
    return vec2u(u32(bits), u32(bits >> 32u));
}

fn f64_from_bits(bits: vec2u) -> f64 {
    return bitcast<f64>(u64(bits.x) | (u64(bits.y) << 32u));
}

fn keep_f64(x: f64) -> f64 {
    return bitcast<f64>(bitcast<u64>(x) | u64(job.zero));
}

fn f32_to_f64(x: f32) -> f64 {
    return keep_f64(f64(x));
}

fn f64_to_f32(x: f64) -> f32 {
    return keep_f32(f32(x));
}

fn u64_to_f64(x: vec2u) -> f64 {
    return add_f64(f64(x.y) * power_of_two_f64(32), f64(x.x));
}

// Replaces that of integers.wgsl.
fn wide_product(x: u32, y: u32) -> vec2u {
    let product = u64(x) * u64(y);
    return vec2u(u32(product), u32(product >> 32u));
}
