function numbers = hex2dec(texts)
% numbers = hex2dec(texts)
% The number that each row or text spells in hexadecimal.
% Example:
%   n = hex2dec('FF')
numbers = base2dec(sinter_without_prefix(texts, '0x'), 16);
end
