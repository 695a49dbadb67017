function comet(varargin)
% comet(ax, x, y)
% Draws the whole path of a comet at once.
% Example:
%   t = 0:0.1:7; comet(cos(t), sin(t))
[ax, args] = sinter_target(varargin);
plot(ax, args{1:min(end, 2)});
end
