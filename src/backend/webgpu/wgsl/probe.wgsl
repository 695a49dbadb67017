// Finds whether `fma` rounds once. The host defines `Real` and `hidden`, which is like `keep`.

@group(0) @binding(1) var<storage, read_write> is_fused: array<u32>;

@compute @workgroup_size(1)
fn main() {
    let x = hidden(Real(1) / Real(3));
    let lost = fma(x, hidden(Real(3)), hidden(Real(-1)));
    is_fused[0] = u32(hidden(lost) != Real(0));
}
