function varargout = light(varargin)
% h = light(ax, Name, value, ...)
% Adds a light, from the direction of its Position.
% Example:
%   surf(peaks); light('Position', [-1 0 1]);
[ax, args] = sinter_target(varargin);
h = sinter_graphic('light', ax, args{:});
varargout(1:nargout) = {h};
end
