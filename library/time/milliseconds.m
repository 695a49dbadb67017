function y = milliseconds(x)
% y = milliseconds(x)
% A duration from a number of milliseconds, or that number from a duration.
% Example:
%   n = milliseconds(duration(1, 30, 0))
y = duration.convert(x, 1e-3, 's');
end
