function pairs = namedargs2cell(s)
% pairs = namedargs2cell(s)
% The fields of a struct as a row of names and values.
% Example:
%   pairs = namedargs2cell(struct('Width', 2))
pairs = reshape([fieldnames(s), struct2cell(s)]', 1, []);
end
