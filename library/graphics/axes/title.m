function varargout = title(varargin)
% [t, s] = title(ax, text, subtitle, Name, value, ...)
% Sets the title of axes, a tiled layout or a legend. A cell array gives several lines.
% Example:
%   title('Decay of e^{-\alpha t}')
[varargout{1:nargout}] = sinter_label('Title', varargin);
end
