function varargout = thetaticklabels(varargin)
% thetaticklabels(ax, labels)
% Sets the labels of the angles in polar axes.
% Example:
%   polarplot(1:3); thetaticks([0 180]); thetaticklabels({'E', 'W'}); clf
[varargout{1:nargout}] = sinter_tick_labels('Theta', varargin);
end
