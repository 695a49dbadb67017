function z = realpow(x, y)
% z = realpow(x, y)
% x .^ y, or an error where that would be complex.
% Example:
%   Z = realpow([1 4 9], 0.5)
z = x .^ y;
if ~isreal(z)
    error('MATLAB:realpow:complexResult', 'realpow produced a complex result.');
end
end
