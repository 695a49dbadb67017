function selection = sinter_selection(caller, words, options)
% Reads the arguments of save, load and whos. The result has a cell of whether each option `is_given`,
% the variable `names` without wildcards, and `wants`, which tells whether a name is selected.
is_given = false(size(options));
names = cell(1, 0);
patterns = cell(1, 0);
is_regexp = false;
for k = 1:numel(words)
    word = convertStringsToChars(words{k});
    if ~ischar(word)
        error(['MATLAB:', caller, ':mustBeString'], 'The arguments of %s must be text.', caller);
    elseif strcmpi(word, '-regexp')
        is_regexp = true;
    elseif any(strcmpi(word, options))
        is_given = is_given | strcmpi(word, options);
    elseif startsWith(word, '-')
        error('Sinter:unsupported', '%s does not support the option ''%s''.', caller, lower(word));
    elseif is_regexp
        patterns{end + 1} = word;
    elseif contains(word, '*')
        patterns{end + 1} = ['^', regexptranslate('wildcard', word), '$'];
    else
        names{end + 1} = word;
    end
end
selection = struct('is_given', {num2cell(is_given)}, 'names', {names}, ...
                   'has_patterns', ~isempty(patterns), ...
                   'wants', @(name) is_selected(name, names, patterns));
end

function tf = is_selected(name, names, patterns)
tf = (isempty(names) && isempty(patterns)) || any(strcmp(name, names));
for k = 1:numel(patterns)
    tf = tf || ~isempty(regexp(name, patterns{k}, 'once'));
end
end
