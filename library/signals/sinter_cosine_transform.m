function y = sinter_cosine_transform(caller, types, x, varargin)
% y = sinter_cosine_transform(caller, types, x, varargin{:})
% The work of dct and idct. `types` has the transform that each value of 'Type' stands for.
[given, type] = sinter_options(caller, {'Type='}, varargin{:});
type = [type, 2];
if numel(given) > 2 || ~any(type(1) == 1:4)
    error(['MATLAB:', caller, ':InvalidType'], ...
          '''%s'' takes a length, a dimension and a Type from 1 to 4.', caller);
end
if ~isfloat(x)
    x = double(x);
end
dim = sinter_leading_dim(x);
if numel(given) == 2
    dim = given{2};
end
[X, restore] = sinter_columns(x, dim);
if ~isempty(given) && ~isempty(given{1})
    sinter_check_whole(caller, given{1}, 0);
    X = [X(1:min(end, given{1}), :); zeros(given{1} - size(X, 1), size(X, 2))];
end
transforms = {@type_1, @type_2, @type_3, @type_4};
transform = transforms{types(type(1))};
if size(X, 1) < 2
    y = restore(X);
elseif isreal(X)
    y = restore(transform(X));
else
    y = restore(transform(real(X)) + 1i * transform(imag(X)));
end
end

function Y = type_1(X)
n = size(X, 1);
ends = [sqrt(2); ones(n - 2, 1); sqrt(2)];
X = X .* ends;
Y = real(fft([X; X(end - 1:-1:2, :)], [], 1));
Y = Y(1:n, :) ./ (ends * sqrt(2 * n - 2));
end

function Y = type_2(X)
% Makhoul's order, the odd places up and the even ones down, needs only n points.
n = size(X, 1);
Y = real(fft([X(1:2:n, :); flip(X(2:2:n, :), 1)], [], 1) .* turns(n));
end

function X = type_3(Y)
n = size(Y, 1);
V = real(fft(Y .* turns(n), [], 1));
X = V;
X(1:2:n, :) = V(1:ceil(n / 2), :);
X(2:2:n, :) = V(n:-1:ceil(n / 2) + 1, :);
end

function Y = type_4(X)
n = size(X, 1);
k = (0:n - 1)';
Y = fft(X .* exp(-0.5i * pi / n * k), 2 * n, 1);
Y = real(Y(1:n, :) .* exp(-0.5i * pi / n * (k + 0.5))) * sqrt(2 / n);
end

function factors = turns(n)
k = (0:n - 1)';
factors = sqrt((1 + (k > 0)) / n) .* exp(-0.5i * pi / n * k);
end
