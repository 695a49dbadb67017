function text = rats(X, width)
% text = rats(X, width)
% A real matrix as fractions, in columns of width + 1 characters (13 by default). A * stands for
% one that does not fit.
% Example:
%   rats([0.75, pi])
if nargin < 2
    width = 13;
end
if ~isreal(X) || ~ismatrix(X)
    error('Sinter:unsupported', '''rats'' takes a real matrix.');
end
cells = arrayfun(@(x) fraction(x, width), double(X), 'UniformOutput', false);
text = char(cell2mat(cells));
end

function text = fraction(x, width)
% The bars of a column line up.
half = floor(width / 2);
[numerator, denominator] = rat(x, min(10 ^ -half * abs(x), 0.1));
if denominator == 1 || denominator == 0 && ~isfinite(x)
    text = sprintf('%*d', half + 1, round(x));
else
    text = sprintf('%*d/%d', half, numerator, denominator);
end
if numel(text) > width + 1
    text = sprintf('%*s', half + 1, '*');
end
text = pad(text, width + 1);
end
