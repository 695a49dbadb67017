function y = years(x)
% y = years(x)
% A duration from a number of years of 365.2425 days, or that number from a duration.
% Example:
%   n = years(days(730))
y = duration.convert(x, 365.2425 * 86400, 'y');
end
