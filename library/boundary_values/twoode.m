function slope = twoode(~, y)
% slope = twoode(x, y)
% The equation y'' = -abs(y), which with twobc has two solutions, as an example for bvp4c.
% Example:
%   solution = bvp4c(@twoode, @twobc, bvpinit(0:4, [1 0]));
slope = [y(2); -abs(y(1))];
end
