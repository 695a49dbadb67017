function y = asech(x)
% y = asech(x)
% The inverse hyperbolic secant.
% Example:
%   Y = asech([0.5 1])
y = acosh(1 ./ x);
end
