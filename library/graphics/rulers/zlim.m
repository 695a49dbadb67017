function varargout = zlim(varargin)
% zlim(ax, [low high])
% limits = zlim
% Sets or gets the limits of the z-axis. One that is infinite is chosen from the data. It also
% takes 'auto', 'manual', 'mode', 'tight', 'padded' and 'tickaligned'.
% Example:
%   surf(peaks); zlim([0 4])
[varargout{1:nargout}] = sinter_axes_property('ZLim', varargin);
end
