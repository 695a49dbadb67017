function Y = detrend(X, varargin)
% Y = detrend(X, degree, breaks, 'omitnan', 'Continuous', tf, 'SamplePoints', t)
% Takes the best polynomial, by default a line, from a vector or from each column. With breaks it
% has pieces. The degree may be 'constant' or 'linear'.
% Example:
%   Y = detrend([1 3 2 4 6])
if nargin > 1 && any(strcmpi(varargin{1}, {'constant', 'linear'}))
    varargin{1} = double(strcmpi(varargin{1}, 'linear'));
end
[given, omit, ~, is_continuous, t] = sinter_options('detrend', ...
    {'omitnan', 'includenan', 'Continuous=', 'SamplePoints='}, varargin{:});
settings = {1, []};
settings(1:numel(given)) = given;
Y = X(:, :);
if isrow(X)
    Y = X(:);
end
if isempty(t)
    t = 1:size(Y, 1);
end
basis = pieces(t(:), settings{:}, isempty(is_continuous) || is_continuous);
if omit
    for k = 1:size(Y, 2)
        known = ~isnan(Y(:, k));
        Y(known, k) = remainder(basis(known, :), Y(known, k));
    end
else
    Y = remainder(basis, Y);
end
Y = reshape(Y, size(X));
end

function basis = pieces(t, degree, breaks, is_continuous)
sinter_check_whole('detrend', degree, 0);
if islogical(breaks)
    breaks = t(breaks);
end
basis = ones(size(t));
for start = unique([min(t); breaks(:)])'
    scaled = (t - start) / max(max(t) - start, realmin);
    basis = [basis, (t >= start) .* scaled .^ (double(is_continuous):degree)];
end
end

function Y = remainder(basis, Y)
Q = orth(basis);
Y = Y - Q * (Q' * Y);
end
