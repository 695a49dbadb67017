function G = rgb2gray(RGB)
% G = rgb2gray(RGB)
% The luminance of a colour image, or a colour map in greys.
% Example:
%   G = rgb2gray(cat(3, 1, 0.5, 0))
weights = [0.298936021293775, 0.587043074451121, 0.114020904255103];
if size(RGB, 3) == 3
    G = cast(sum(double(RGB) .* reshape(weights, 1, 1, 3), 3), class(RGB));
elseif ismatrix(RGB) && size(RGB, 2) == 3 && isfloat(RGB)
    G = repmat(RGB * weights', 1, 3);
else
    error('MATLAB:images:rgb2gray:invalidSize', 'Expected an m-by-n-by-3 image, or a colour map.');
end
end
