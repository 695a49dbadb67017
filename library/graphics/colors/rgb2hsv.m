function hsv = rgb2hsv(rgb)
% hsv = rgb2hsv(rgb)
% Turns red, green and blue into hue, saturation and value, in a colour map or an image.
% Example:
%   hsv = rgb2hsv([1 0.5 0])
if size(rgb, ndims(rgb)) ~= 3
    error('MATLAB:rgb2hsv:InvalidSize', ...
          'rgb2hsv needs three columns, or an image of three planes.');
elseif ~isfloat(rgb)
    rgb = im2double(rgb);
end
rows = reshape(rgb, [], 3);
[value, strongest] = max(rows, [], 2);
chroma = value - min(rows, [], 2);
turns = sum((rows(:, [2 3 1]) - rows(:, [3 1 2])) .* (strongest == 1:3), 2);
hsv = [mod((2 * (strongest - 1) + turns ./ chroma) / 6, 1), chroma ./ value, value];
hsv(chroma == 0, 1:2) = 0;
hsv = reshape(hsv, size(rgb));
end
