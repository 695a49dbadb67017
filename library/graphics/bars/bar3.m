function varargout = bar3(varargin)
% surfaces = bar3(ax, y, Z, width, 'detached' | 'grouped' | 'stacked', color)
% Draws a block for each element of Z, with the rows along y and a surface for each column.
% Example:
%   bar3([2 3; 1 4; 5 2])
[ax, args] = sinter_target(varargin);
[y, Z, width, style, look] = read_arguments(args);
count = size(Z, 2);
depth = width * min([diff(sort(y)); ones(isscalar(y), 1)]);
[x, y, bottoms] = deal(1:count, repmat(y, 1, count), zeros(size(Z)));
if strcmp(style, 'stacked')
    Z(isnan(Z)) = 0;
    [x, Z] = deal(ones(1, count), cumsum(Z, 2));
    bottoms(:, 2:end) = Z(:, 1:end - 1);
elseif strcmp(style, 'grouped')
    y = y + (x - (count + 1) / 2) * depth / count;
    [x, depth, width] = deal(ones(1, count), width * depth / count, width / count);
end
ax = sinter_prepare_3d(ax);
for k = 1:count
    [X, Y, H] = blocks(x(k) + [-1, 1] * width / 2, y(:, k) + [-1, 1] * depth / 2, ...
                       [bottoms(:, k), Z(:, k)]);
    surfaces(k) = surface(ax, X, Y, H, k + zeros(size(H)), look{:});
end
set(ax, 'YDir', 'reverse', 'XTick', unique(x));
varargout(1:nargout) = {surfaces};
end

function [y, Z, width, style, look] = read_arguments(args)
is_number = cellfun(@(arg) isnumeric(arg) || islogical(arg), args);
[numbers, words] = deal(args(is_number), cellstr(args(~is_number)));
width = 0.8;
if numel(numbers) == 3 || (numel(numbers) == 2 && isscalar(numbers{2}) && ~isscalar(numbers{1}))
    [width, numbers] = deal(numbers{end}, numbers(1:end - 1));
end
if ~any(numel(numbers) == [1, 2]) || isempty(numbers{end}) || ~ismatrix(numbers{end})
    error('MATLAB:bar3:InvalidData', 'bar3 needs a vector or a matrix of heights.');
end
Z = double(numbers{end});
if isrow(Z) && (isscalar(numbers) || ~isscalar(numbers{1}))
    Z = Z';
end
y = (1:size(Z, 1))';
if numel(numbers) == 2
    y = double(numbers{1}(:));
end
if numel(y) ~= size(Z, 1)
    error('MATLAB:bar3:LengthMismatch', 'bar3 needs a place for each row.');
end
is_style = ismember(words, {'detached', 'grouped', 'stacked'});
styles = [{'detached'}, words(is_style)];
style = styles{end};
look = [repmat({'FaceColor'}, 1, nnz(~is_style)); reshape(words(~is_style), 1, [])];
end

function [X, Y, Z] = blocks(x, y, z)
% Each block is unfolded to a cross in 6 rows of a grid, and NaN leaves the rest out.
is_upper = [0 0 0 0; 0 1 1 0; 0 1 1 0; 0 0 0 0; 0 0 0 0; 0 0 0 0];
is_drawn = logical([0 1 1 0; 1 1 1 1; 1 1 1 1; 0 1 1 0; 0 1 1 0; 0 0 0 0]);
owners = repelem((1:size(y, 1))', 6, 1);
X = repmat(x([1 1 2 2]), numel(owners), 1);
Y = repmat(reshape(y(:, [1 1 2 2 1 1])', [], 1), 1, 4);
Z = z(owners + size(z, 1) * repmat(is_upper, size(y, 1), 1));
Z(~repmat(is_drawn, size(y, 1), 1)) = NaN;
end
