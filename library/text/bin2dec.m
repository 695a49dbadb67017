function numbers = bin2dec(texts)
% numbers = bin2dec(texts)
% The number that each row or text spells in binary.
% Example:
%   n = bin2dec('1011')
numbers = base2dec(sinter_without_prefix(texts, '0b'), 2);
end
