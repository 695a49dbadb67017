function Y = pageinv(X)
% Y = pageinv(X)
% The inverse of each page of an array.
% Example:
%   B = pageinv(cat(3, [2 0; 0 4], [0 1; 1 0]))
Y = X;
for k = 1:size(X(:, :, :), 3)
    Y(:, :, k) = inv(X(:, :, k));
end
end
