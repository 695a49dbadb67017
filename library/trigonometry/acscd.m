function y = acscd(x)
% y = acscd(x)
% The inverse cosecant, in degrees.
% Example:
%   Y = acscd([1 2 4])
y = asind(1 ./ x);
end
