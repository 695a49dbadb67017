function y = days(x)
% y = days(x)
% A duration from a number of days, or that number from a duration.
% Example:
%   n = days(duration(1, 30, 0))
y = duration.convert(x, 86400, 'd');
end
