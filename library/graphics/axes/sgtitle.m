function varargout = sgtitle(varargin)
% t = sgtitle(f, text, Name, value, ...)
% Sets a title above all the axes of a figure.
% Example:
%   sgtitle('Both runs')
[f, args] = sinter_figure_target(varargin);
[varargout{1:nargout}] = sinter_label('Heading', [{ancestor(f, 'figure')}, args]);
end
