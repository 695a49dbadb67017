function [result, variables] = sinter_load(varargin)
% The work of load: its result, and a struct of the variables that it would set.
[name, words] = sinter_file_argument(varargin);
[is_given, names, patterns] = sinter_selection('load', words, {'-mat', '-ascii'});
[must_be_mat, is_ascii] = is_given{:};
is_mat = ~is_ascii && endsWith(name, '.mat', 'IgnoreCase', true);
if ~is_mat
    [~, base, extension] = fileparts(name);
    is_mat = isempty(extension) && ~is_ascii && isfile(sinter_resolve([name, '.mat']));
    name = [name, repmat('.mat', 1, is_mat)];
end
if ~is_mat && ~must_be_mat
    start = first_bytes(name);
    is_mat = ~is_ascii && ~isempty(regexp(start, '^MATLAB \S+ MAT', 'once'));
end
if is_mat || must_be_mat
    variables = read_variables(name, names, patterns);
    result = variables;
elseif isempty(names) && isempty(patterns)
    result = read_numbers(name, start);
    variable = regexprep(base, '\W', '_');
    variables = struct([repmat('X', 1, ~isvarname(variable)), variable], result);
else
    error('MATLAB:load:variablesFromText', '''%s'' is text, and has no named variables.', name);
end
end

function start = first_bytes(name)
% Fails for a file that cannot be opened, or that is Octave's text.
[fid, problem] = fopen(name, 'r', 'native');
if fid < 0
    error('MATLAB:load:couldNotReadFile', 'Unable to read file ''%s'': %s.', name, problem);
end
start = fread(fid, [1 32], 'uint8=>char');
fclose(fid);
if startsWith(start, '# Created by Octave')
    error('Sinter:unsupported', ['''%s'' is in Octave''s own text format. Save it there with ' ...
          'the option -v7.'], name);
end
end

function variables = read_variables(name, names, patterns)
try
    found = sinter_read_mat(name, @(variable) sinter_is_selected(variable, names, patterns));
catch failure
    first_bytes(name); % it may name a plainer cause
    rethrow(failure);
end
variables = struct();
for column = found
    [variable, value, obstacle] = column{:};
    if isempty(obstacle) && ~isvarname(variable)
        obstacle = 'a value under a name that is not valid';
    end
    if isempty(obstacle)
        variables.(variable) = value;
    else
        warning('Sinter:load:skipped', 'Skipped ''%s'' in ''%s'', since it holds %s.', ...
                variable, name, obstacle);
    end
end
for wanted = names
    if ~any(strcmp(wanted, found(1, :)))
        warning('MATLAB:load:variableNotFound', 'Variable ''%s'' not found.', wanted{1});
    end
end
end

function A = read_numbers(name, start)
comments = '%#';
source = sinter_text_source(name, '', comments(1 + startsWith(start, '#')), []);
if any(source.delimiter == ', ')
    source.delimiter = ' ,;';
elseif source.delimiter == char(9)
    source.delimiter = ' ';
end
K = sinter_field_kinds;
[A, T] = sinter_field_numbers(source, sinter_rows(source, 0, Inf), '');
sinter_refuse_text(source, T, T.kinds > K.EMPTY & T.kinds < K.WHOLE, 'Use readmatrix.');
is_filled = T.kinds ~= K.EMPTY;
A = A(:, 1:find(any(is_filled, 1), 1, 'last'));
short = find(sum(is_filled, 2) < size(A, 2), 1);
if ~isempty(short)
    error('MATLAB:load:numColumnsNotSame', ['Line %d of ''%s'' has fewer than %d numbers. ' ...
          'readmatrix fills such gaps with NaN.'], T.lines(short), name, size(A, 2));
end
end
