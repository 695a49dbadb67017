function y = cotd(x)
% y = cotd(x)
% The cotangent of an angle in degrees.
% Example:
%   Y = cotd([30 45 90])
y = cosd(x) ./ sind(x);
end
