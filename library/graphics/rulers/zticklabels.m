function varargout = zticklabels(varargin)
% zticklabels(ax, labels)
% labels = zticklabels
% Sets or gets the tick labels of the z-axis. It also takes 'auto', 'manual' and 'mode'.
% Example:
%   surf(peaks); zticks([1 3]); zticklabels({'low', 'high'})
[varargout{1:nargout}] = sinter_tick_labels('Z', varargin);
end
