function J = im2double(I)
% J = im2double(I)
% An image as doubles, where the range of an integer class becomes 0 to 1.
% Example:
%   J = im2double(uint8([0 51 255]))
J = double(I);
if isinteger(I)
    [least, greatest] = deal(double(intmin(class(I))), double(intmax(class(I))));
    J = (J - least) / (greatest - least);
end
end
