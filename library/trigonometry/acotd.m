function y = acotd(x)
% y = acotd(x)
% The inverse cotangent, in degrees.
% Example:
%   Y = acotd([1 2 4])
y = atand(1 ./ x);
end
