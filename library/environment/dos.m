function varargout = dos(varargin)
% [status, output] = dos(command)
% The same as system.
% Example:
%   [status, output] = dos('echo hello')
[varargout{1:nargout}] = system(varargin{:});
end
