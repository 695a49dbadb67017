function varargout = camproj(varargin)
% camproj(ax, projection)
% Sets or gets the projection. Only 'orthographic' is drawn.
% Example:
%   camproj orthographic
[varargout{1:nargout}] = sinter_axes_property('Projection', varargin);
end
