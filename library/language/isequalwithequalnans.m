function tf = isequalwithequalnans(varargin)
% tf = isequalwithequalnans(A, B, ...)
% The old name of isequaln.
% Example:
%   isequalwithequalnans([1 NaN], [1 NaN])
tf = isequaln(varargin{:});
end
