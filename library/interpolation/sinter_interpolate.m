function Vq = sinter_interpolate(caller, count, varargin)
% Vq = sinter_interpolate(caller, count, arguments...)
% interp2 and interp3, which have `count` dimensions and name the second first; or interpn, for an
% empty count. For library functions.
[data, method, beyond] = sinter_interpolation_options(caller, varargin{:});
if isempty(count)
    count = dimensions_of(data);
    order = 1:count;
else
    order = [2, 1, 3:count];
end
if count == 1
    Vq = interp1(varargin{:});
    return
elseif numel(data) == 2 * count + 1
    [axes, data] = deal(sinter_grid_axes(data(order)), data(count + 1:end));
elseif any(numel(data) == [1, 2, count + 1])
    axes = arrayfun(@(d) 1:size(data{1}, d), 1:count, 'UniformOutput', false);
else
    error(['MATLAB:', caller, ':nargin'], '''%s'' has the wrong number of arguments.', caller);
end
V = data{1};
if numel(data) == count + 1
    queries = crossed(data(1 + order));
else
    queries = refined(axes, data{2:end});
end
[Vq, outside] = sinter_grid_values(sinter_grid(axes, V, method), queries, beyond);
Vq = reshape(Vq, [size(outside), size(V, count + 1:ndims(V))]);
end

function count = dimensions_of(data)
count = ndims(data{1});
if isvector(data{1}) || (numel(data) > 2 && numel(data) ~= count + 1)
    count = floor(numel(data) / 2);
end
end

function queries = crossed(queries)
% Vectors that do not all lie the same way span a grid.
lines = queries(~cellfun(@isscalar, queries));
if all(cellfun(@isvector, queries)) && numel(unique(cellfun(@isrow, lines))) > 1
    queries = sinter_grid_lines(queries);
end
end

function queries = refined(axes, halvings)
if nargin < 2
    halvings = 1;
end
queries = sinter_grid_lines(cellfun(@(points) 1:2^-halvings:numel(points), axes, ...
                                    'UniformOutput', false));
end
