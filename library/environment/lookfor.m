function lookfor(word)
% lookfor word
% Lists Sinter's own functions whose names or descriptions hold a word, in any case.
% Example:
%   lookfor Bessel
for name = sort(splitlines(strtrim(string(sinter_function_names))))'
    lines = splitlines(extractBefore(help(name) + "Example:", "Example:"));
    found = find(contains(lines, word, 'IgnoreCase', true), 1, 'last');
    if ~isempty(found)
        fprintf('%-16s %s\n', name, lines(found));
    end
end
end
