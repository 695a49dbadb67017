function names = genvarname(names, taken)
% names = genvarname(names, taken)
% Valid names, made to differ from each other and from those taken by a number at the end.
% Example:
%   name = genvarname('a b', {'aB'})
if nargin < 2
    taken = {};
end
names = sinter_numbered_names(matlab.lang.makeValidName(names), taken, '%s%d');
end
