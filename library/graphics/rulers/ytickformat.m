function varargout = ytickformat(varargin)
% ytickformat(ax, format)
% Sets the format of the y-axis' tick labels: as for sprintf, or 'usd', 'eur', 'gbp', 'jpy',
% 'degrees', 'percentage' or 'auto'.
% Example:
%   plot(1:3); ytickformat('%.2f')
[varargout{1:nargout}] = sinter_tick_format('Y', varargin);
end
