function y = cscd(x)
% y = cscd(x)
% The cosecant of an angle in degrees.
% Example:
%   Y = cscd([30 90])
y = 1 ./ sind(x);
end
