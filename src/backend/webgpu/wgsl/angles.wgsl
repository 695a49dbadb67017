// The reduction of Payne and Hanek.

// The angle is pi * (high + low / 2^64) / 2^64, up to a quarter turn, or its negative.
struct ReducedAngle {
    high: vec2u,
    low: vec2u,
    is_negative: bool,
}

// The bits of 2 / pi, after 64 zeros.
const TWO_OVER_PI = array<u32, 40>(
    0u, 0u, 0xa2f9836eu, 0x4e441529u, 0xfc2757d1u, 0xf534ddc0u, 0xdb629599u, 0x3c439041u,
    0xfe5163abu, 0xdebbc561u, 0xb7246e3au, 0x424dd2e0u, 0x06492eeau, 0x09d1921cu, 0xfe1deb1cu,
    0xb129a73eu, 0xe88235f5u, 0x2ebb4484u, 0xe99c7026u, 0xb45f7e41u, 0x3991d639u, 0x835339f4u,
    0x9c845f8bu, 0xbdf9283bu, 0x1ff897ffu, 0xde05980fu, 0xef2f118bu, 0x5a0a6d1fu, 0x6d367ecfu,
    0x27cb09b7u, 0x4f463f66u, 0x9e5fea2du, 0x7527bac7u, 0xebe5f17bu, 0x3d0739f7u, 0x8a5292eau,
    0x6bfb5fb1u, 0x1f8d5d08u, 0x56033046u, 0xfc7b6babu);

fn window_of(words: vec3u, skipped: u32) -> vec2u {
    return vec2u(shift_left_u64(words.zy, skipped).y, shift_left_u64(words.yx, skipped).y);
}

// The angle that has the sine, or the cosine, of significand * 2^exponent for its sine.
fn reduce_angle(significand: vec2u, exponent: i32, is_cosine: bool) -> ReducedAngle {
    let first_bit = u32(clamp(exponent + 62, 0, 1033));
    let at = first_bit / 32u;
    var table = TWO_OVER_PI;
    let first = window_of(vec3u(table[at], table[at + 1u], table[at + 2u]), first_bit % 32u);
    let second = window_of(vec3u(table[at + 2u], table[at + 3u], table[at + 4u]), first_bit % 32u);
    let third = window_of(vec3u(table[at + 4u], table[at + 5u], table[at + 6u]), first_bit % 32u);

    // Half turns modulo 2, with the point after the top bit.
    let partial = mul_u64(significand, second);
    let low = add_u64(partial, mul_high_u64(significand, third));
    var high = add_u64(mul_u64(significand, first), mul_high_u64(significand, second));
    high = add_u64(high, vec2u(u32(cmp_lt_u64(low, partial)), u32(is_cosine) << 30u));

    let fraction = shift_left_u64(high, 1u) | vec2u(low.y >> 31u, 0u);
    let mirror = sign_mask(fraction);
    return ReducedAngle(fraction ^ mirror, shift_left_u64(low, 1u) ^ mirror, i32(high.y) < 0);
}
