function varargout = fill3(varargin)
% patches = fill3(ax, X, Y, Z, C, ..., Name, value, ...)
% As fill, in three dimensions.
% Example:
%   fill3([1 0 0], [0 1 0], [0 0 1], 'c')
patches = sinter_fill('fill3', varargin, 3, {'View', [-37.5 30]});
varargout(1:nargout) = {patches};
end
