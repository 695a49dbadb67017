function listing = ls(pattern)
% ls
% listing = ls(pattern)
% The names in a folder, or those that fit a pattern, one to a line. It leaves out hidden ones.
% Example:
%   ls
if nargin == 0
    pattern = '.';
end
entries = dir(pattern);
names = {entries.name};
text = strjoin([names(~startsWith(names, '.')), {''}], newline);
if nargout > 0
    listing = text;
else
    fprintf('%s', text);
end
end
