function comet3(varargin)
% comet3(ax, x, y, z)
% As comet, in three dimensions.
% Example:
%   t = 0:0.1:7; comet3(cos(t), sin(t), t)
[ax, args] = sinter_target(varargin);
plot3(ax, args{1:min(end, 3)});
end
