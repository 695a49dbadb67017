function X = hex2num(text)
% X = hex2num(text)
% The doubles whose bits are given in rows of up to 16 hexadecimal digits, filled out with zeros.
% Example:
%   hex2num('400921fb54442d18')
digits = char(pad(strtrim(cellstr(text)), 16, 'right', '0'));
if size(digits, 2) > 16
    error('MATLAB:hex2num:TooManyDigits', 'A double has 16 hexadecimal digits.');
end
high = uint64(hex2dec(digits(:, 1:8)));
X = typecast(bitor(bitshift(high, 32), uint64(hex2dec(digits(:, 9:16)))), 'double');
end
