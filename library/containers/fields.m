function names = fields(s)
% names = fields(s)
% Another name of fieldnames.
% Example:
%   names = fields(struct('a', 1))
names = fieldnames(s);
end
