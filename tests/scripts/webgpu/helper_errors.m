function [errors, names] = helper_errors(class_name, seeds)
% Each function's greatest distance in ULP from the CPU's double result, rounded to the class.
% Subnormal results are left out.
functions = {@exp, @(x) log(abs(x)), @sin, @cos, @erf, @erfc, @tanh, ...
             @(x) abs(x) .^ (fliplr(x) / 8), @(x) hypot(x, fliplr(x)), @expm1, ...
             @(x) log1p(max(x, -1)), @(x) log2(abs(x)), @(x) log10(abs(x)), @tan, ...
             @(x) asin(rem(x, 1)), @(x) acos(rem(x, 1)), @atan, @(x) atan2(x, fliplr(x)), ...
             @sinh, @cosh, @asinh, @(x) acosh(max(abs(x), 1)), @(x) atanh(rem(x, 1))};
names = {'exp', 'log', 'sin', 'cos', 'erf', 'erfc', 'tanh', 'power', 'hypot', 'expm1', 'log1p', ...
         'log2', 'log10', 'tan', 'asin', 'acos', 'atan', 'atan2', 'sinh', 'cosh', 'asinh', ...
         'acosh', 'atanh'};
errors = zeros(size(functions));
for seed = seeds
    x = helper_awkward(class_name, seed);
    x(1:100) = (1:100) * pi / 2 * seed;
    for k = 1:numel(functions)
        exact = functions{k}(double(x));
        rounded = cast(exact, class_name);
        actual = gather(functions{k}(gpuArray(x)));
        distance = abs(double(actual) - exact) ./ double(eps(rounded));
        distance(isnan(distance)) = Inf;
        is_same = ~isfinite(rounded) & (actual == rounded | (isnan(actual) & isnan(rounded)));
        distance(is_same | (rounded ~= 0 & abs(rounded) < realmin(class_name))) = 0;
        errors(k) = max(errors(k), max(distance));
    end
end
end
