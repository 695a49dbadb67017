function y = acoth(x)
% y = acoth(x)
% The inverse hyperbolic cotangent.
% Example:
%   Y = acoth([2 3 4])
y = atanh(1 ./ x);
end
