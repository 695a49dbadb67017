% Functions that are given as text.
helper_same(symvar('sin(pi*x) + 2e3*y1 - s.z + i + numel(''w'')'), {'s'; 'x'; 'y1'});
assert(isempty(symvar('1 + pi')) && strcmp(vectorize('x^2*y./z'), 'x.^2.*y./z'));
f = inline('b - a^2');
assert(f(2, 5) == 1 && feval(f, 1, 1) == 0 && nargin(f) == 2 && isequal(argnames(f), {'a'; 'b'}));
g = vectorize(inline('t^2 - P', 't', 'P'));
assert(isequal(g(1:3, 1), [0, 3, 8]) && strcmp(formula(g), 't.^2 - P'));
h = inline('x * P1', 1);
assert(h(2, 3) == 6 && feval(fcnchk('abs'), -1) == 1 && isa(fcnchk('x + 1'), 'inline'));
helper_same(fzero(inline('x^2 - 2'), [0, 2]), sqrt(2), 1e-12);
helper_same(dblquad('atan2', 1, 2, 1, 2), pi / 4, 1e-6);
