% Real parts of a concatenation get imaginary parts of 0, and the whole narrows if it can.
M = [1, 2i; [3, 4] + [0, 1i]];
assert(isequal(real(M), [1, 0; 3, 4]) && isequal(imag(M), [0, 2; 0, 1]));
S = [single([1; 2]), [1i; 0], [true; false]];
assert(isa(S, 'single') && isequal(real(S), [1, 0, 1; 2, 0, 0]) && nnz(imag(S)) == 1);
P = cat(3, [1, 2], [3i, 4]);
assert(isequal(P(:).', [1, 2, 3i, 4]));
assert(isreal([complex(1, 0), 2]) && isreal([complex(1, 0); complex(2, 0)]));
