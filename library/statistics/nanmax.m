function varargout = nanmax(varargin)
% [M, where] = nanmax(A, [], dim)
% The same as max, which leaves NaN out too.
% Example:
%   M = nanmax([1 NaN 3])
[varargout{1:max(nargout, 1)}] = max(varargin{:});
end
