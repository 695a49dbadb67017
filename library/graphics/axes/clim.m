function varargout = clim(varargin)
% clim(ax, [low high])
% limits = clim
% Sets or gets the values at the ends of the colour map. It also takes 'auto' and 'manual'.
% Example:
%   imagesc(magic(4)); clim([0 20])
[varargout{1:nargout}] = sinter_axes_property('CLim', varargin);
end
