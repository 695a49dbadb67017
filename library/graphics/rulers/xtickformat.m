function varargout = xtickformat(varargin)
% xtickformat(ax, format)
% Sets the format of the x-axis' tick labels: as for sprintf, or 'usd', 'eur', 'gbp', 'jpy',
% 'degrees', 'percentage' or 'auto'.
% Example:
%   plot(1:3); xtickformat('%.2f')
[varargout{1:nargout}] = sinter_tick_format('X', varargin);
end
