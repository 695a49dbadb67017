function varargout = nanmin(varargin)
% [M, where] = nanmin(A, [], dim)
% The same as min, which leaves NaN out too.
% Example:
%   M = nanmin([1 NaN 3])
[varargout{1:max(nargout, 1)}] = min(varargin{:});
end
