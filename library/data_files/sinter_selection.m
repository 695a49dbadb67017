function [is_given, names, patterns] = sinter_selection(caller, words, options)
% Reads the arguments of save, load and whos: a cell of whether each option is given, the names of
% variables, and regular expressions for more.
is_given = false(size(options));
names = cell(1, 0);
patterns = names;
is_regexp = false;
for k = 1:numel(words)
    word = words{k};
    if isstring(word)
        word = convertStringsToChars(word);
    end
    if ~ischar(word)
        error(['MATLAB:', caller, ':mustBeString'], 'The arguments of %s must be text.', caller);
    elseif strncmp(word, '-', 1)
        matches = strcmpi(word, options);
        if any(matches)
            is_given = is_given | matches;
        elseif strcmpi(word, '-regexp')
            is_regexp = true;
        else
            error('Sinter:unsupported', '%s does not support the option ''%s''.', ...
                  caller, lower(word));
        end
    elseif is_regexp
        patterns{end + 1} = word;
    elseif any(word == '*')
        patterns{end + 1} = ['^', regexptranslate('wildcard', word), '$'];
    else
        names{end + 1} = word;
    end
end
is_given = num2cell(is_given);
end
