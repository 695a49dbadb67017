function varargout = ztickformat(varargin)
% ztickformat(ax, format)
% Sets the format of the z-axis' tick labels: as for sprintf, or 'usd', 'eur', 'gbp', 'jpy',
% 'degrees', 'percentage' or 'auto'.
% Example:
%   surf(peaks); ztickformat('%.2f')
[varargout{1:nargout}] = sinter_tick_format('Z', varargin);
end
