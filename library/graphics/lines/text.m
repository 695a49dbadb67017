function varargout = text(varargin)
% h = text(ax, x, y, z, string, Name, value, ...)
% Adds text at each point. For several points, a cell or string array has an item for each.
% Example:
%   plot(1:3); text(2, 2, '\leftarrow middle')
[ax, args] = sinter_target(varargin);
count = find([~cellfun(@isnumeric, args(1:min(end, 3))), true], 1) - 1;
if count == 0
    [places, strings, pairs] = deal([0 0 0], {''}, args);
elseif count == 1 || numel(args) == count
    error('MATLAB:minrhs', 'text needs x, y and a string.');
else
    [places, strings] = read_places(sinter_real_parts(args(1:count)), args{count + 1});
    pairs = args(count + 2:end);
end
h = gobjects(size(places, 1), 1);
for k = 1:numel(h)
    h(k) = sinter_graphic('text', ax, 'Position', places(k, :), 'String', strings{min(k, end)}, ...
                          'Side', sinter_side(ax), pairs{:});
end
varargout(1:nargout) = {h};
end

function [places, strings] = read_places(coordinates, strings)
counts = cellfun(@numel, coordinates);
if any(counts ~= counts(1))
    error('MATLAB:samelen', 'The coordinates of text must be the same length.');
end
places = zeros(counts(1), 3);
for k = 1:numel(coordinates)
    places(:, k) = coordinates{k}(:);
end
if ~iscell(strings)
    strings = cellstr(strings);
end
if isscalar(strings)
    return
elseif counts(1) == 1
    strings = {strings};
elseif numel(strings) ~= counts(1)
    error('MATLAB:text:SizeMismatch', 'text needs one string, or one for each point.');
end
end
