function gray = rgb2gray(rgb)
% gray = rgb2gray(rgb)
% The luminance of an RGB image, or the grey version of a colour map.
% Example:
%   gray = rgb2gray(uint8(cat(3, 255, 128, 0)))
if size(rgb, ndims(rgb)) ~= 3
    error('MATLAB:images:rgb2gray:invalidSize', 'rgb2gray needs an image of three planes, or a colour map.');
end
gray = cast(double(reshape(rgb, [], 3)) * [0.298936021293775; 0.587043074451121; 0.114020904255103], 'like', rgb);
if ismatrix(rgb)
    gray = repmat(gray, 1, 3);
else
    gray = reshape(gray, size(rgb, 1:2));
end
end
