function y = minutes(x)
% y = minutes(x)
% A duration from a number of minutes, or that number from a duration.
% Example:
%   n = minutes(duration(1, 30, 0))
y = duration.convert(x, 60, 'm');
end
