function pixels = sinter_pixels(subject, varargin)
% A figure or axes as an RGB image, with the options of sinter_picture.
bytes = sinter_picture(subject, 'ppm', '', varargin{:});
sides = sscanf(char(bytes(3:min(end, 20))), '%d', 2);
pixels = permute(reshape(bytes(end - 3 * prod(sides) + 1:end), 3, sides(1), sides(2)), [3 2 1]);
end
