classdef table
% T = table(A, B, ..., 'VariableNames', names, 'RowNames', names)
% T = table('Size', [rows, count], 'VariableTypes', types)
% Named variables with one number of rows. T.name is a variable, T(rows, variables) a table and
% T{rows, variables} an array. T.Properties has the names, the units and a description.
% Example:
%   n = [10; 20]; gap = 1 ./ n;
%   T = table(n, gap)
    properties (Access = private)
        columns = cell(1, 0)
        rows = 0
        about = struct('Description', '', 'UserData', [], 'VariableNames', {cell(1, 0)}, ...
                       'VariableDescriptions', {{}}, 'VariableUnits', {{}}, 'RowNames', {{}}, ...
                       'DimensionNames', {{'Row', 'Variables'}})
    end
    methods
        function T = table(varargin)
            count = find([cellfun(@is_option, varargin), true], 1) - 1;
            [names, row_names, extents, types, dimensions] = ...
                sinter_named_options('table', option_names, varargin(count + 1:end));
            T.columns = reshape(varargin(1:count), 1, []);
            if ~isempty(extents)
                T.columns = cellfun(@(type) default_column(type, extents(1)), ...
                                    reshape(cellstr(types), 1, extents(2)), 'UniformOutput', false);
            end
            heights = cellfun(@(A) size(A, 1), T.columns);
            if any(diff(heights))
                error('MATLAB:table:UnequalVarLengths', 'All variables must have as many rows.');
            end
            T.rows = max([heights, numel(row_names) * isempty(heights)]);
            if isempty(names)
                names = compose('Var%d', 1:numel(T.columns));
                for k = 1:count
                    if ~isempty(inputname(k))
                        names{k} = inputname(k);
                    end
                end
                names = matlab.lang.makeUniqueStrings(names);
            end
            about = T.about;
            [about.VariableNames, about.RowNames] = deal(names, row_names);
            if ~isempty(dimensions)
                about.DimensionNames = dimensions;
            end
            T = described(T, about);
        end

        function varargout = size(T, varargin)
            [varargout{1:max(nargout, 1)}] = size(false(T.rows, numel(T.columns)), varargin{:});
        end

        function n = height(T)
            n = T.rows;
        end

        function n = width(T)
            n = numel(T.columns);
        end

        function n = numel(T)
            n = T.rows * numel(T.columns);
        end

        function tf = isempty(T)
            tf = numel(T) == 0;
        end

        function varargout = length(~)
            error('MATLAB:table:UndefinedLengthFunction', 'For a table use height or width.');
        end

        function n = end(T, position, ~)
            n = size(T, position);
        end

        function n = numArgumentsFromSubscript(~, ~, ~)
            n = 1;
        end

        function varargout = subsref(T, steps)
            if steps(1).type(1) ~= '.'
                value = part(T, steps(1).subs);
                if steps(1).type(1) == '{'
                    value = joined(value);
                end
            elseif strcmp(steps(1).subs, 'Properties')
                value = T.about;
            elseif strcmp(steps(1).subs, T.about.DimensionNames{2})
                value = joined(T);
            elseif strcmp(steps(1).subs, T.about.DimensionNames{1})
                value = T.about.RowNames;
            else
                value = T.columns{variables(T, steps(1).subs)};
            end
            if isscalar(steps)
                varargout = {value};
            else
                [varargout{1:max(nargout, 1)}] = subsref(value, steps(2:end));
            end
        end

        function T = subsasgn(T, steps, value)
            if steps(1).type(1) == '.'
                T = assign_variable(T, steps, value);
            elseif ~isscalar(steps)
                T = subsasgn(T, steps(1), subsasgn(subsref(T, steps(1)), steps(2:end), value));
            elseif steps.type(1) == '(' && is_null(value)
                T = without(T, steps.subs);
            else
                T = assign_block(T, steps, value);
            end
        end

        function T = horzcat(varargin)
            T = first_table(varargin);
            for next = varargin(find(~cellfun(@is_null, varargin), 1) + 1:end)
                mustBeA(next{1}, 'table');
                if any(ismember(next{1}.about.VariableNames, T.about.VariableNames))
                    error('MATLAB:table:DuplicateVarNames', 'The tables share a variable''s name.');
                end
                for k = 1:numel(next{1}.columns)
                    T = put(T, next{1}.about.VariableNames{k}, next{1}.columns{k});
                end
            end
        end

        function T = vertcat(varargin)
            T = first_table(varargin);
            parts = cellfun(@(next) like(T, next), varargin(~cellfun(@is_void, varargin)), ...
                            'UniformOutput', false);
            for k = 1:numel(T.columns)
                pieces = cellfun(@(next) next.columns{k}, parts, 'UniformOutput', false);
                T.columns{k} = vertcat(pieces{:});
            end
            T.rows = sum(cellfun(@(next) next.rows, parts));
            about = T.about;
            names = cellfun(@(next) next.about.RowNames, parts, 'UniformOutput', false);
            ends = cumsum([0, cellfun(@(next) next.rows, parts)]);
            is_named = ~cellfun(@isempty, names);
            for k = find(~is_named & any(is_named))
                names{k} = compose('Row%d', (ends(k) + 1:ends(k + 1))');
            end
            about.RowNames = vertcat({}, names{:});
            T = described(T, about);
        end

        function [T, order] = sortrows(T, keys, directions)
            arguments
                T
                keys = ':'
                directions = 'ascend'
            end
            descends = strcmp(directions, 'descend');
            mustBeMember(directions, {'ascend', 'descend'});
            if isnumeric(keys)
                [descends, keys] = deal(descends | keys < 0, abs(keys));
            end
            keys = T.columns(variables(T, keys));
            signs = (1 - 2 * descends(:)') .* ones(1, numel(keys));
            for k = 1:numel(keys)
                if ~isfloat(keys{k})
                    [~, ~, ranks] = unique(keys{k});
                    keys{k} = reshape(ranks, size(keys{k}));
                end
                keys{k} = signs(k) * double(keys{k});
            end
            [~, order] = sortrows([keys{:}]);
            T = part(T, {order, ':'});
        end

        function disp(T)
            sinter_print_table(T.columns, T.about.VariableNames, T.about.RowNames);
        end

        function display(T)
            fprintf('\n%s =\n\n  %dx%d table\n\n', inputname(1), T.rows, numel(T.columns));
            disp(T);
        end
    end
    methods (Access = private)
        function T = described(T, about)
            if ~isequal(fieldnames(about), fieldnames(T.about))
                error('MATLAB:table:UnknownProperty', 'The properties of a table are %s.', ...
                      strjoin(fieldnames(T.about), ', '));
            end
            about.VariableNames = reshape(labels(about.VariableNames, numel(T.columns), true), 1, []);
            about.DimensionNames = labels(about.DimensionNames, 2, true)';
            if isempty(about.RowNames)
                about.RowNames = {};
            else
                about.RowNames = labels(about.RowNames, T.rows, true);
            end
            for field = notes(about)
                about.(field{1}) = labels(about.(field{1}), numel(T.columns), false)';
            end
            T.about = about;
        end

        function places = variables(T, subscript)
            places = places_of(subscript, T.about.VariableNames, numel(T.columns), 'variable');
        end

        function [rows, kept] = block(T, subscripts)
            if numel(subscripts) ~= 2
                error('MATLAB:table:LinearSubscript', 'A table takes rows and variables.');
            end
            rows = places_of(subscripts{1}, T.about.RowNames, T.rows, 'row');
            kept = variables(T, subscripts{2});
        end

        function T = part(T, subscripts)
            [rows, kept] = block(T, subscripts);
            T.columns = cellfun(@(A) rows_of(A, rows), T.columns(kept), 'UniformOutput', false);
            T.rows = numel(rows);
            for field = [{'VariableNames'}, notes(T.about)]
                T.about.(field{1}) = T.about.(field{1})(kept);
            end
            if ~isempty(T.about.RowNames)
                T.about.RowNames = T.about.RowNames(rows);
            end
        end

        function A = joined(T)
            A = [T.columns{:}];
        end

        function T = without(T, subscripts)
            [rows, gone] = block(T, subscripts);
            if strcmp(subscripts{2}, ':')
                T = part(T, {setdiff(1:T.rows, rows), ':'});
            elseif strcmp(subscripts{1}, ':')
                T = part(T, {':', setdiff(1:numel(T.columns), gone)});
            else
                error('MATLAB:table:InvalidEmptyAssignment', 'Delete whole rows or variables.');
            end
        end

        function T = put(T, name, A)
            if isempty(T.columns) && isempty(T.about.RowNames)
                T.rows = size(A, 1);
            elseif size(A, 1) ~= T.rows
                error('MATLAB:table:RowDimensionMismatch', ...
                      'The variable ''%s'' needs %d rows, not %d.', name, T.rows, size(A, 1));
            end
            place = find([strcmp(name, T.about.VariableNames), true], 1);
            if place > numel(T.columns)
                T.about.VariableNames{place} = name;
                for field = notes(T.about)
                    T.about.(field{1}){place} = '';
                end
            end
            T.columns{place} = A;
        end

        function T = grown(T, rows)
            if rows <= T.rows
                return
            end
            for k = 1:numel(T.columns)
                T.columns{k} = padded(T.columns{k}, rows);
            end
            if ~isempty(T.about.RowNames)
                T.about.RowNames = [T.about.RowNames; compose('Row%d', (T.rows + 1:rows)')];
            end
            T.rows = rows;
        end

        function T = assign_variable(T, steps, value)
            name = steps(1).subs;
            if isnumeric(name)
                name = T.about.VariableNames{name};
            end
            name = char(name);
            if strcmp(name, 'Properties')
                if ~isscalar(steps)
                    value = subsasgn(T.about, steps(2:end), value);
                end
                T = described(T, value);
            elseif strcmp(name, T.about.DimensionNames{2}) && isscalar(steps)
                T = assign_block(T, substruct('{}', {':', ':'}), value);
            elseif ~isscalar(steps)
                A = [T.columns{strcmp(name, T.about.VariableNames)}];
                is_column = iscolumn(A) || is_null(A);
                if is_null(A)
                    A = default_column(class_to_hold(value, steps(2)), T.rows);
                end
                A = subsasgn(A, steps(2:end), value);
                if is_column && isscalar(steps(2).subs)
                    A = A(:);
                end
                T = put(grown(T, size(A, 1)), name, A);
            elseif is_null(value)
                T = without(T, {':', name});
            else
                T = put(T, name, value);
            end
        end

        function T = assign_block(T, step, value)
            [rows, targets] = block(T, step.subs);
            if step.type(1) == '{'
                widths = cellfun('size', T.columns(targets), 2);
                if isscalar(value)
                    value = repmat(value, numel(rows), sum(widths));
                end
                pieces = mat2cell(value, size(value, 1), widths);
            elseif iscell(value)
                pieces = cell2table(value).columns;
            else
                mustBeA(value, 'table');
                pieces = value.columns;
            end
            if numel(pieces) ~= numel(targets)
                error('MATLAB:table:VarDimensionMismatch', 'The numbers of variables differ.');
            end
            T = grown(T, max([0; rows(:)]));
            for k = 1:numel(targets)
                T.columns{targets(k)}(rows, :) = pieces{k};
            end
        end

        function other = like(T, other)
            names = T.about.VariableNames;
            if iscell(other)
                other = cell2table(other, 'VariableNames', names);
            elseif ~istable(other) || ~isempty(setxor(other.about.VariableNames, names))
                error('MATLAB:table:vertcat:UnequalVarNames', 'The tables need the same variables.');
            end
            other = part(other, {':', names});
        end
    end
end

function A = rows_of(A, rows)
% A variable may be a table, or another object with its own indexing.
if isobject(A) && ismatrix(A)
    A = subsref(A, substruct('()', {rows, ':'}));
else
    A = sinter_slice(A, 1, rows);
end
end

function names = option_names
names = {'VariableNames', 'RowNames', 'Size', 'VariableTypes', 'DimensionNames'};
end

function tf = is_option(value)
tf = (ischar(value) && isrow(value)) ...
     || (isStringScalar(value) && any(strcmpi(value, option_names)));
end

function tf = is_null(value)
tf = isnumeric(value) && isequal(size(value), [0 0]);
end

function tf = is_void(value)
tf = isequal(size(value), [0 0]);
end

function T = first_table(values)
tables = values(cellfun(@istable, values));
T = tables{max([1, find(~cellfun(@is_void, tables), 1)])};
end

function fields = notes(about)
% Those with an entry for each variable, if they have any.
fields = {'VariableDescriptions', 'VariableUnits'};
fields = fields(~cellfun(@(field) isempty(about.(field)), fields));
end

function texts = labels(texts, count, must_differ)
if isempty(texts)
    texts = {};
end
texts = reshape(cellstr(texts), [], 1);
if numel(texts) ~= count
    error('MATLAB:table:IncorrectNumberOfNames', '%d names are needed, not %d.', count, numel(texts));
elseif must_differ && numel(unique(texts)) < count
    error('MATLAB:table:DuplicateNames', 'The names in a table must differ.');
end
end

function places = places_of(subscript, names, count, what)
if strcmp(subscript, ':')
    places = 1:count;
elseif islogical(subscript)
    places = find(subscript(:))';
elseif isnumeric(subscript)
    places = subscript(:)';
else
    wanted = reshape(cellstr(subscript), 1, []);
    [is_known, places] = ismember(wanted, names);
    if ~all(is_known)
        error('MATLAB:table:UnrecognizedName', 'Unrecognized table %s name ''%s''.', what, ...
              wanted{find(~is_known, 1)});
    end
end
end

function type = class_to_hold(value, step)
type = class(value);
if step.type(1) == '{'
    type = 'cell';
end
end

function A = default_column(type, rows)
switch type
    case 'string'
        A = repmat(string(missing), rows, 1);
    case 'cell'
        A = cell(rows, 1);
    case 'cellstr'
        A = repmat({''}, rows, 1);
    otherwise
        A = cast(zeros(rows, 1), type);
end
end

function A = padded(A, rows)
A = [A; repmat(default_column(class(A), rows - size(A, 1)), [1, size(A, 2:ndims(A))])];
end
