function rgb = ind2rgb(indices, map)
% rgb = ind2rgb(indices, map)
% The RGB image of an indexed one. Integers and logicals count from 0.
% Example:
%   rgb = ind2rgb([1 2; 2 1], [1 0 0; 0 0 1]);
rows = min(max(fix(double(indices)) + ~isfloat(indices), 1), size(map, 1));
rgb = reshape(map(rows, :), [size(indices), 3]);
end
