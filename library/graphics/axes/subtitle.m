function varargout = subtitle(varargin)
% s = subtitle(ax, text, Name, value, ...)
% Sets a line of text below the title.
% Example:
%   title('Decay'); subtitle('\alpha = 2')
[varargout{1:nargout}] = sinter_label('Subtitle', varargin);
end
