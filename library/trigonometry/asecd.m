function y = asecd(x)
% y = asecd(x)
% The inverse secant, in degrees.
% Example:
%   Y = asecd([1 2 4])
y = acosd(1 ./ x);
end
