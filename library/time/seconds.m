function y = seconds(x)
% y = seconds(x)
% A duration from a number of seconds, or that number from a duration.
% Example:
%   n = seconds(duration(1, 30, 0))
y = duration.convert(x, 1, 's');
end
