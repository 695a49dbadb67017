function varargout = polar(varargin)
% lines = polar(theta, rho, spec)
% The older name of polarplot.
% Example:
%   polar(0:0.1:7, 0:0.1:7); clf
[varargout{1:nargout}] = polarplot(varargin{:});
end
