function y = sinc(x)
% y = sinc(x)
% sin(pi * x) ./ (pi * x), which is 1 at 0.
% Example:
%   Y = sinc([0 0.5 1])
y = sinpi(x) ./ (pi * x);
y(x == 0) = 1;
end
