function y = hours(x)
% y = hours(x)
% A duration from a number of hours, or that number from a duration.
% Example:
%   n = hours(duration(1, 30, 0))
y = duration.convert(x, 3600, 'h');
end
