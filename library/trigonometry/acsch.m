function y = acsch(x)
% y = acsch(x)
% The inverse hyperbolic cosecant.
% Example:
%   Y = acsch([1 2 4])
y = asinh(1 ./ x);
end
