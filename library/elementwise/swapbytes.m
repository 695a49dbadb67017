function Y = swapbytes(X)
% Y = swapbytes(X)
% Reverses the order of the bytes in each element.
% Example:
%   Y = swapbytes(uint16(1))
bytes = reshape(typecast(X(:), 'uint8'), [], max(numel(X), 1));
Y = reshape(typecast(reshape(flipud(bytes), [], 1), class(X)), size(X));
end
