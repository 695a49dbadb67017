function sinter_save(variables, varargin)
% The work of save, on the caller's variables.
words = varargin;
marks_struct = strcmp(words, '-struct') | strcmp(words, '-fromstruct');
if any(marks_struct)
    [variables, words] = struct_to_save(variables, words, find(marks_struct, 1));
end
[name, words] = sinter_file_argument(words);
[is_given, names, patterns] = sinter_selection('save', words, ...
    {'-append', '-ascii', '-double', '-tabs', '-v6', '-v7.3', '-nocompression', '-v7', '-mat'});
[is_appended, is_ascii, is_long, has_tabs, is_v6, is_hdf5, is_plain] = is_given{:};
names = selected_names(variables, names, patterns);
if is_ascii
    sinter_write_file(name, as_text(variables, names, is_long, has_tabs), is_appended);
    return
elseif is_long || has_tabs
    error('Sinter:option', 'The options -double and -tabs go with -ascii.');
end
if ~endsWith(name, '.mat')
    [~, ~, extension] = fileparts(name);
    name = [name, repmat('.mat', 1, isempty(extension))];
end
saved = struct();
if is_appended && isfile(name)
    [saved, was_hdf5] = variables_to_keep(name, names);
    is_hdf5 = is_hdf5 || was_hdf5;
end
for each = names
    saved.(each{1}) = variables.(each{1});
end
sinter_write_mat(name, saved, is_hdf5, ~is_v6 && ~is_plain);
end

function [variables, words] = struct_to_save(variables, words, at)
if at < numel(words) && isstruct(words{at + 1})
    variables = words{at + 1};
elseif at < numel(words) && isfield(variables, words{at + 1})
    variables = variables.(words{at + 1});
else
    variables = [];
end
if ~isstruct(variables) || ~isscalar(variables)
    error('MATLAB:save:structNotScalar', 'The name of a scalar struct must follow -struct.');
end
words(at:at + 1) = [];
end

function names = selected_names(variables, names, patterns)
if ~all(isfield(variables, names))
    absent = names(~isfield(variables, names));
    error('MATLAB:save:variableNotFound', 'Variable ''%s'' not found.', absent{1});
end
if isempty(names) || ~isempty(patterns)
    present = sort(fieldnames(variables))';
    names = [names, present(cellfun(@(name) sinter_is_selected(name, names, patterns), present))];
    if isempty(names) && ~isempty(patterns)
        error('MATLAB:save:variableNotFound', 'No variable matches the patterns.');
    end
end
if numel(names) > 1
    names = unique(names, 'stable');
end
end

function [kept, is_hdf5] = variables_to_keep(name, replaced)
[found, is_hdf5] = sinter_read_mat(name, @(variable) ~any(strcmp(variable, replaced)));
lost = find(~cellfun(@isempty, found(3, :)), 1);
if ~isempty(lost)
    error('Sinter:save:unsupported', ['Appending to ''%s'' would lose ''%s'', which holds %s. ' ...
          'Save to another file.'], name, found{1, lost}, found{3, lost});
end
kept = cell2struct(found(2, :), found(1, :), 2);
end

function text = as_text(variables, names, is_long, has_tabs)
formats = {'%16.7e', '%25.16e'};
delimiter = repmat(char(9), 1, has_tabs);
text = '';
for each = names
    A = variables.(each{1});
    if ~(isnumeric(A) || islogical(A) || ischar(A)) || ~isreal(A) || ~ismatrix(A)
        error('Sinter:save:unsupported', ['Cannot save ''%s'' with -ascii, which holds only ' ...
              'real matrices. Nothing was written.'], each{1});
    end
    text = [text, sinter_format_rows(double(A), formats{1 + is_long}, delimiter, '\n', '')];
end
end
