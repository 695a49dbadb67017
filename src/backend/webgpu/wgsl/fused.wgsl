// Replaces a function of reals.wgsl, where the adapter's own rounds once.

fn fma_real(x: Real, y: Real, z: Real) -> Real {
    return keep_real(fma(x, y, z));
}
