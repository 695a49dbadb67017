function varargout = yticklabels(varargin)
% yticklabels(ax, labels)
% labels = yticklabels
% Sets or gets the tick labels of the y-axis. It also takes 'auto', 'manual' and 'mode'.
% Example:
%   plot(1:3); yticks([1 3]); yticklabels({'low', 'high'})
[varargout{1:nargout}] = sinter_tick_labels('Y', varargin);
end
