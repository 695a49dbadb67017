function guess = bvpinit(x, y, parameters, varargin)
% guess = bvpinit(x, y, parameters)
% guess = bvpinit(solution, [a, b], parameters)
% The first guess for bvp4c and bvp5c: a vector or a function y(x) on a mesh, or an earlier solution
% that is held constant out to a wider interval. A point given twice parts two regions, and y then
% takes the region's number too.
% Example:
%   guess = bvpinit(linspace(0, pi, 5), @(x) [sin(x); cos(x)]);
if isstruct(x)
    guess = widened(x, y);
else
    x = reshape(x, 1, []);
    if numel(x) < 2 || x(1) == x(end) || any(diff(x) * (x(end) - x(1)) < 0)
        error('MATLAB:bvpinit:IncorrectXEntries', 'The mesh must rise or fall from end to end.');
    end
    guess = struct('solver', 'bvpinit', 'x', x, 'y', values_on(x, y, varargin));
end
if nargin > 2 && ~isempty(parameters)
    guess.parameters = parameters;
end
end

function values = values_on(x, y, extra)
if isnumeric(y)
    values = repmat(y(:), 1, numel(x));
    return
end
y = sinter_function(y, extra);
regions = cumsum([1, diff(x) == 0]);
if regions(end) > 1
    values = arrayfun(@(at, region) reshape(y(at, region), [], 1), x, regions, 'Uniform', false);
else
    values = arrayfun(@(at) reshape(y(at), [], 1), x, 'UniformOutput', false);
end
values = [values{:}];
end

function guess = widened(solution, ends)
x = solution.x;
beyond = ([ends(1) - x(1), x(end) - ends(end)] * (x(end) - x(1))) < 0;
columns = [ones(1, beyond(1)), 1:numel(x), repmat(numel(x), 1, beyond(2))];
guess = struct('solver', 'bvpinit', 'x', x(columns), 'y', solution.y(:, columns));
places = [1, numel(columns)];
guess.x(places(beyond)) = ends(beyond);
if isfield(solution, 'parameters')
    guess.parameters = solution.parameters;
end
end
