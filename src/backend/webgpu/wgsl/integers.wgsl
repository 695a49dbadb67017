// Integer operations that WGSL lacks. A 64-bit integer is a vec2u: its low word, then its high one.

fn div_i32(x: i32, y: i32) -> i32 {
    return select(x / y, 0, y == 0);
}

fn div_u32(x: u32, y: u32) -> u32 {
    return select(x / y, 0u, y == 0u);
}

// Some drivers leave `%` undefined for negative operands.
fn rem_i32(x: i32, y: i32) -> i32 {
    return x - x / y * select(y, 1, y == 0);
}

fn rem_u32(x: u32, y: u32) -> u32 {
    return x % y;
}

fn wrap_index(index: i32, extent: i32) -> i32 {
    return index + select(0, extent, index < 0) - select(0, extent, index >= extent);
}

fn add_u64(x: vec2u, y: vec2u) -> vec2u {
    let low = x.x + y.x;
    return vec2u(low, x.y + y.y + u32(low < x.x));
}

fn sub_u64(x: vec2u, y: vec2u) -> vec2u {
    return vec2u(x.x - y.x, x.y - y.y - u32(x.x < y.x));
}

fn neg_u64(x: vec2u) -> vec2u {
    return sub_u64(vec2u(0u), x);
}

fn wide_product(x: u32, y: u32) -> vec2u {
    let low = (x & 0xffffu) * (y & 0xffffu);
    let first = (x >> 16u) * (y & 0xffffu) + (low >> 16u);
    let second = (x & 0xffffu) * (y >> 16u) + (first & 0xffffu);
    return vec2u(x * y, (x >> 16u) * (y >> 16u) + (first >> 16u) + (second >> 16u));
}

fn mul_u64(x: vec2u, y: vec2u) -> vec2u {
    return wide_product(x.x, y.x) + vec2u(0u, x.x * y.y + x.y * y.x);
}

fn mul_high_u64(x: vec2u, y: vec2u) -> vec2u {
    let first = add_u64(wide_product(x.y, y.x), vec2u(wide_product(x.x, y.x).y, 0u));
    let second = add_u64(wide_product(x.x, y.y), vec2u(first.x, 0u));
    return add_u64(add_u64(wide_product(x.y, y.y), vec2u(first.y, 0u)), vec2u(second.y, 0u));
}

fn cmp_eq_u64(x: vec2u, y: vec2u) -> bool {
    return all(x == y);
}

fn cmp_ne_u64(x: vec2u, y: vec2u) -> bool {
    return any(x != y);
}

fn cmp_lt_u64(x: vec2u, y: vec2u) -> bool {
    return (x.y < y.y) | ((x.y == y.y) & (x.x < y.x));
}

fn cmp_le_u64(x: vec2u, y: vec2u) -> bool {
    return !cmp_lt_u64(y, x);
}

fn cmp_lt_i64(x: vec2u, y: vec2u) -> bool {
    return (i32(x.y) < i32(y.y)) | ((x.y == y.y) & (x.x < y.x));
}

fn cmp_le_i64(x: vec2u, y: vec2u) -> bool {
    return !cmp_lt_i64(y, x);
}

fn shift_left_u64(x: vec2u, count: u32) -> vec2u {
    let rest = count & 31u;
    let low = x.x << rest;
    let high = (x.y << rest) | ((x.x >> 1u) >> (31u - rest));
    return select(vec2u(low, high), vec2u(0u, low), (count & 32u) != 0u);
}

fn shift_right_u64(x: vec2u, count: u32) -> vec2u {
    let rest = count & 31u;
    let high = x.y >> rest;
    let low = (x.x >> rest) | ((x.y << 1u) << (31u - rest));
    return select(vec2u(low, high), vec2u(high, 0u), (count & 32u) != 0u);
}

fn sign_mask(x: vec2u) -> vec2u {
    return vec2u(u32(i32(x.y) >> 31u));
}

fn shift_right_i64(x: vec2u, count: u32) -> vec2u {
    return shift_right_u64(x ^ sign_mask(x), count) ^ sign_mask(x);
}

// Any bit that is shifted out sets the lowest, so that the result still rounds rightly.
fn shift_right_sticky(x: vec2u, count: u32) -> vec2u {
    let kept = select(shift_right_u64(x, count), vec2u(0u), count > 63u);
    return kept | vec2u(u32(any(shift_left_u64(kept, count) != x)), 0u);
}

fn leading_zeros(x: vec2u) -> u32 {
    return select(countLeadingZeros(x.y), 32u + countLeadingZeros(x.x), x.y == 0u);
}

fn negated_if(x: vec2u, negates: bool) -> vec2u {
    return select(x, neg_u64(x), negates);
}

fn abs_i64(x: vec2u) -> vec2u {
    return negated_if(x, i32(x.y) < 0);
}

fn div_u64(x: vec2u, y: vec2u) -> vec2u {
    if ((x.y | y.y) == 0u) {
        return vec2u(div_u32(x.x, y.x), 0u);
    }
    var quotient = vec2u(0u);
    var rest = x;
    let places = select(i32(leading_zeros(y)) - i32(leading_zeros(x)), -1, all(y == vec2u(0u)));
    for (var place = places; place >= 0; place--) {
        let part = shift_left_u64(y, u32(place));
        let fits = cmp_le_u64(part, rest);
        rest = select(rest, sub_u64(rest, part), fits);
        quotient = shift_left_u64(quotient, 1u) | vec2u(u32(fits), 0u);
    }
    return quotient;
}

fn div_i64(x: vec2u, y: vec2u) -> vec2u {
    return negated_if(div_u64(abs_i64(x), abs_i64(y)), i32(x.y ^ y.y) < 0);
}

fn rem_u64(x: vec2u, y: vec2u) -> vec2u {
    return select(sub_u64(x, mul_u64(div_u64(x, y), y)), y, all(y == vec2u(0u)));
}

fn rem_i64(x: vec2u, y: vec2u) -> vec2u {
    return negated_if(rem_u64(abs_i64(x), abs_i64(y)), i32(x.y) < 0);
}
