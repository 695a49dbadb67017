function [B, window] = smoothdata(A, varargin)
% [B, window] = smoothdata(A, dim, method, window, 'includenan')
% B = smoothdata(A, ..., 'SmoothingFactor', 0.25, 'SamplePoints', t, 'Degree', 2)
% B = smoothdata(T, ..., 'DataVariables', variables)
% Smooths over a sliding window, skipping NaN. The methods are 'movmean' (the default), 'movmedian',
% 'gaussian', 'lowess', 'loess', 'rlowess', 'rloess' and 'sgolay', which takes the Degree. Without a
% window, it takes one that removes about the factor's share of the energy.
% Example:
%   B = smoothdata([3 1 4 1 5 9 2 6], 'gaussian', 5)
[dim, method, window, words] = leading_arguments(varargin);
[~, ~, ~, keep, keep_also, factor, points, degree, variables] = sinter_options('smoothdata', ...
    {'omitnan', 'omitmissing', 'includenan', 'includemissing', 'SmoothingFactor=', ...
     'SamplePoints=', 'Degree=', 'DataVariables='}, words{:});
if ~isempty(factor) && (~isempty(window) || ~isscalar(factor) || ~(factor >= 0 && factor <= 1))
    error('MATLAB:smoothdata:invalidFactor', ...
          'SmoothingFactor lies from 0 to 1, and takes the place of the window.');
elseif ~isempty(degree) && ~strcmp(method, 'sgolay')
    error('MATLAB:smoothdata:invalidDegree', 'Degree goes with the method ''sgolay''.');
elseif ~isempty(variables) && ~istable(A)
    error('MATLAB:smoothdata:DataVariablesArray', 'DataVariables goes with a table.');
end
if istable(A)
    names = sinter_variable_names(A, variables);
    columns = cell2mat(cellfun(@(name) double(A.(name)), names, 'UniformOutput', false));
else
    dim = [dim, sinter_leading_dim(A)];
    [columns, restore] = sinter_columns(as_floats(A), dim(1));
end
if isempty(window)
    window = chosen_window(columns, [factor, 0.25], points);
end
flags = {'omitnan', 'includenan'};
smoothed = @(X) sinter_smooth(X, method, window, flags{1 + (keep || keep_also)}, points, degree);
if istable(A)
    B = A;
    for name = names
        B.(name{1}) = smoothed(as_floats(A.(name{1})));
    end
else
    B = restore(smoothed(columns));
end
end

function [dim, method, window, words] = leading_arguments(words)
methods = {'movmean', 'movmedian', 'gaussian', 'lowess', 'loess', 'rlowess', 'rloess', 'sgolay'};
[dim, method, window] = deal([], 'movmean', []);
if ~isempty(words) && isnumeric(words{1})
    [dim, words] = deal(words{1}, words(2:end));
end
if ~isempty(words) && any(strncmpi(words{1}, methods, strlength(words{1})))
    [method, words] = deal(sinter_choice('smoothdata', words{1}, methods), words(2:end));
    if ~isempty(words) && isnumeric(words{1})
        [window, words] = deal(words{1}, words(2:end));
    end
end
if ~isempty(words) && isnumeric(words{1})
    error('MATLAB:smoothdata:missingMethod', 'A window must follow the name of a method.');
end
end

function A = as_floats(A)
if ~isnumeric(A) && ~islogical(A)
    error('MATLAB:smoothdata:badArray', 'The data must be numeric or logical, not %s.', class(A));
elseif ~isfloat(A)
    A = double(A);
end
end

function window = chosen_window(columns, factor, points)
% The length of the moving mean that halves the power at the frequency below which the energy to
% keep lies.
n = size(columns, 1);
deviations = columns - mean(columns, 1, 'omitnan');
deviations(~isfinite(deviations)) = 0;
power = sum(abs(fft(deviations, 2 * n, 1)) .^ 2, 2);
energy = cumsum(power(1:n));
if n < 2 || factor(1) == 0 || energy(n) == 0
    window = 1;
else
    cutoff = (find(energy >= (1 - factor(1)) * energy(n), 1) - 0.5) / (2 * n);
    window = min(ceil(hypot(0.44294 / cutoff, 1)), n);
end
if numel(points) > 1
    window = window * median(diff(double(points)));
end
end
