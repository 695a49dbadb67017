function [names, changed] = makeUniqueStrings(given, taken)
% [names, changed] = matlab.lang.makeUniqueStrings(names, taken)
% Texts that differ from each other and from those taken, by an underscore and a number at the end.
% Example:
%   names = matlab.lang.makeUniqueStrings({'a', 'a'})
if nargin < 2
    taken = {};
end
names = sinter_numbered_names(given, taken, '%s_%d');
changed = ~strcmp(names, given);
end
