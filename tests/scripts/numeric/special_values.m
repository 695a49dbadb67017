% Special functions against mpmath's values, and at the edges of their domains.
pairs = [
    besselj(2, -3), 0.4860912605858911
    besselj(-1.5, 40), -0.09189749599762369
    besselj(100, 20 - 5i), 3.697589362236704e-58+7.930339570854692e-58i
    besselj(3000, 3000), 0.031014547810126577
    bessely(0.004, 0.5), -0.45039932464312193
    bessely(1, -9), -0.10431457519671589-0.49062357314665056i
    besseli(-0.25, -2 + 1i), 0.1328544510189876-2.0605180594905725i
    besseli(1, 900, 1), 0.013292533222590655
    besselk(2.5, 6), 0.0020081205329375153
    besselk(0, -4 - 3i, 1), 0.19057648823554538+0.5393138440733195i
    besselh(1, 3 + 2i), 0.055067595337314715+0.024867281224750938i
    besselh(-0.3, 2, 30, 1), 0.13841676772881015+0.045382536132141056i
    airy(1), 0.13529241631288141
    airy(1, -10), 0.99626504413279
    airy(2, 3 + 4i), 1.0363977946545908+1.0513762825317121i
    airy(3, -2), 0.2787951669211695
    airy(0, 400, 1), 0.06307749180063414
    psi(1), -0.5772156649015329
    psi(3, 0.5), 97.40909103400244
    erfcx(-3), 16205.988853999586
    erfcx(30), 0.01879588886141675
    gammainc(2, 3), 0.32332358381693654
    gammainc(10100, 1e4, 'upper'), 0.15865124955282037
    gammainc(0.5, 1e-12, 'upper'), 5.597735947764542e-13
    gammainc(2000, 2, 'scaledupper'), 0.0010005
    betainc(0.5, 3, 8), 0.9453125
    betainc(0.99, 20, 30, 'upper'), 1.5671643161873119e-47
    ellipke(0.5), 1.8540746773013719
];
assert(all(abs(pairs(:, 1) - pairs(:, 2)) <= 40 * eps * abs(pairs(:, 2))));

helper_same([besselj([0 1 -0.5], 0), bessely(0, 0), besseli(0, [Inf 800]), besselk(1, [0 800 NaN])], [1 0 Inf -Inf Inf Inf Inf 0 NaN]);
helper_same(besselj(single([0.5; -0.5]), [1 2]), single(sqrt(2 ./ (pi * [1 2])) .* [sin([1 2]); cos([1 2])]), 1e-7);
assert(isreal(besseli(3, -2)) && isreal(airy(-5)) && isreal(besselj(2, 1i)) && isempty(besselk(0, [])));
helper_same([gammainc([0 Inf 1 0], [1 1 0 0]), betainc([0 1 NaN], 2, 3), psi([0 Inf]), erfcx([-Inf Inf NaN 0])], [0 1 1 1 0 1 NaN -Inf Inf Inf 0 NaN 1]);
helper_fails(@() betainc(2, 1, 1), 'from 0 to 1');
helper_fails(@() gammainc(1, 1, 'both'), 'both');
helper_fails(@() besselj(1i, 1), 'real');

[K, E] = ellipke([0 0.5 1]);
helper_same([K([1 3]), E], [pi / 2, Inf, pi / 2, 1.3506438810476755, 1], 4e-16);
x = [-1 0.3 0.8];
helper_same(legendre(2, x), [1.5 * x .^ 2 - 0.5; -3 * x .* sqrt(1 - x .^ 2); 3 - 3 * x .^ 2], 1e-15);
helper_same(sum(legendre(60, x, 'sch') .^ 2), [1 1 1], 1e-13);
helper_same(legendre(1, zeros(2), 'norm'), repmat([0; sqrt(0.75)], 1, 2, 2), 1e-15);

assert(isequal([Inf / 1i, 1 / (Inf / 1i), 2i / 1i], [complex(0, -Inf), 0, 2]));
