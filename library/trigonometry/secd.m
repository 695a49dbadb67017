function y = secd(x)
% y = secd(x)
% The secant of an angle in degrees.
% Example:
%   Y = secd([0 60 180])
y = 1 ./ cosd(x);
end
