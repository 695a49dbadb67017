function b = bitget(a, position, varargin)
% b = bitget(a, position, type)
% One bit of each number. The lowest has position 1. A double counts as the named integer class.
% Example:
%   bits = bitget(uint8(5), 3:-1:1)
if any(position < 1, 'all')
    error('MATLAB:bitget:BITOutOfRange', 'Bit positions count from 1.');
end
b = bitand(bitshift(a, 1 - double(position), varargin{:}), 1, varargin{:});
end
