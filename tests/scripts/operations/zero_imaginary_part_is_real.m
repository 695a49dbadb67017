% Whether an array has narrowed to real changes no element, down to the sign of a zero.
% A GPU would leave the scalars to the CPU, whose functions round in their own way.
% needs device: cpu
specials = [0, -0, 1, -1, 0.5, -0.5, 2, -3, 1e-30, 700, -1e30, Inf, -Inf, NaN];
unary = {@sqrt, @exp, @expm1, @log, @log1p, @log2, @log10, @sin, @cos, @tan, @asin, @acos, ...
         @atan, @sinh, @cosh, @tanh, @asinh, @acosh, @atanh, @abs, @sign, @floor, @ceil, @fix, ...
         @round, @uminus, @conj, @angle};
binary = {@plus, @minus, @times, @rdivide, @power, @hypot};
for type = {'double', 'single'}
    x = cast(specials, type{1});
    for f = unary
        compare(f{1}, f{1}([x, 1i]), arrayfun(f{1}, x));
    end
    [x, y] = ndgrid(x);
    [x, y] = deal(x(:)', y(:)');
    for f = binary
        alone = arrayfun(f{1}, x, y);
        compare(f{1}, f{1}([x, 1i], [y, 1i]), alone);
        compare(f{1}, f{1}([x, 1i], [y, 1]), alone);
        compare(f{1}, f{1}([x, 1], [y, 1i]), alone);
    end
end

function compare(f, among_complex, alone)
spelt = @(z) compose('%.17g', [real(z); imag(z)]);
differs = any(~strcmp(spelt(among_complex(1:end - 1)), spelt(alone)));
assert(~any(differs), '%s differs at %s.', func2str(f), mat2str(find(differs)));
end
