% Partial and continued fractions.
[r, p, k] = residue([2, 1, 0, 0], [1, 0, 1, 1]);
s = 0.3 + 2i;
helper_same(sum(r ./ (s - p)) + k, (2 * s^3 + s^2) / (s^3 + s + 1), 1e-13);
[b, a] = residue(r, p, k);
helper_same([b; a], [2, 1, 0, 0; 1, 0, 1, 1], 1e-13);
[r, p, k] = residue([1, 0], poly([-1, -1, -3]));
helper_same([r, p], [-0.75, -3; 0.75, -1; -0.5, -1], 1e-7);
assert(isempty(k));
helper_same(residue([-0.75; 0.75; -0.5], [-3; -1; -1], []), [0, 1, 0], 1e-15);

[N, D] = rat([pi, -0.75, 0, Inf]);
helper_same([N; D], [355, -3, 0, 1; 113, 4, 1, 0]);
helper_same(rat(pi), '3 + 1/(7 + 1/(16))');
helper_same(strtrim(rats(0.75)), '3/4');
helper_same(str2num(rats([1/3, 2; -5/7, 0])), [1/3, 2; -5/7, 0]);
