function handles = gobjects(varargin)
% handles = gobjects(m, n, ...)
% An array of placeholders for graphics handles.
% Example:
%   lines = gobjects(2, 1); lines(1) = plot(1:3);
handles = sinter_handles(NaN(varargin{:}));
end
