% Whether a result narrows to real on its way must not show in the sign of a zero.
z = complex(-(1:3000), -1);
joined = [1 + 0 * z, z];
parts = imag(joined);
assert(all(1 ./ parts(1:3000) == Inf));
assert(1 / imag(conj(complex(1, 0))) == Inf);
