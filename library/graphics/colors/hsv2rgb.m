function rgb = hsv2rgb(hsv)
% rgb = hsv2rgb(hsv)
% Turns hue, saturation and value into red, green and blue, in a colour map or an image.
% Example:
%   orange = hsv2rgb([0.08 1 1])
if size(hsv, ndims(hsv)) ~= 3
    error('MATLAB:hsv2rgb:InvalidSize', ...
          'hsv2rgb needs three columns, or an image of three planes.');
end
rows = reshape(hsv, [], 3);
sector = mod([5 3 1] + 6 * rows(:, 1), 6);
rgb = reshape(rows(:, 3) .* (1 - rows(:, 2) .* max(min(min(sector, 4 - sector), 1), 0)), size(hsv));
end
