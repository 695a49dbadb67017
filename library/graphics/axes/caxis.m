function varargout = caxis(varargin)
% caxis(ax, [low high])
% The older name of clim.
% Example:
%   imagesc(magic(4)); caxis([0 20])
[varargout{1:nargout}] = sinter_axes_property('CLim', varargin);
end
