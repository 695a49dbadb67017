function varargout = xticklabels(varargin)
% xticklabels(ax, labels)
% labels = xticklabels
% Sets or gets the tick labels of the x-axis. It also takes 'auto', 'manual' and 'mode'.
% Example:
%   plot(1:3); xticks([1 3]); xticklabels({'low', 'high'})
[varargout{1:nargout}] = sinter_tick_labels('X', varargin);
end
