function c = bitset(a, position, varargin)
% c = bitset(a, position, value, type)
% Sets one bit of each number, or clears it where value is 0. A double counts as the named class.
% Example:
%   C = bitset(uint8(1), 3)
value = 1;
if nargin > 2 && ~ischar(varargin{1}) && ~isstring(varargin{1})
    [value, varargin] = deal(varargin{1}, varargin(2:end));
end
differs = cast(bitget(a, position, varargin{:}) ~= (value ~= 0), class(a));
c = bitxor(a, bitshift(differs, double(position) - 1, varargin{:}), varargin{:});
end
