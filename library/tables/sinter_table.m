classdef (Abstract, Hidden) sinter_table
% classdef table < sinter_table
% What a table holds, and how it is indexed and assigned.
    properties (Access = protected)
        columns = cell(1, 0)
        rows = 0
        about = struct('Description', '', 'UserData', [], 'VariableNames', {cell(1, 0)}, ...
                       'VariableDescriptions', {{}}, 'VariableUnits', {{}}, 'RowNames', {{}}, ...
                       'DimensionNames', {{'Row', 'Variables'}})
    end
    methods
        function varargout = size(T, varargin)
            [varargout{1:max(nargout, 1)}] = size(false(T.rows, numel(T.columns)), varargin{:});
        end

        function n = end(T, position, ~)
            n = size(T, position);
        end

        function n = numArgumentsFromSubscript(T, steps, ~)
            % Only a variable or a property gives a list, as in T.name{:}.
            n = 1;
            last = steps(end);
            if isscalar(steps) || last.type(1) == '(' || picks_one(last)
                return
            end
            holder = subsref(T, steps(1:end - 1));
            if iscell(holder) || isstring(holder)
                steps(end).type = '()';
                n = numel(subsref(T, steps));
            elseif isstruct(holder)
                n = numel(holder);
            end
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
                steps = with_row_numbers(T, steps);
            end
            if isscalar(steps)
                varargout = {value};
            else
                [varargout{1:nargout}] = subsref(value, steps(2:end));
            end
        end

        function T = subsasgn(T, steps, value, varargin)
            if ~isempty(varargin)
                holder = with_list(subsref(T, steps(1:end - 1)), steps(end), [{value}, varargin]);
                T = subsasgn(T, steps(1:end - 1), holder);
            elseif steps(1).type(1) == '.'
                T = assign_variable(T, steps, value);
            elseif ~isscalar(steps)
                T = subsasgn(T, steps(1), subsasgn(subsref(T, steps(1)), steps(2:end), value));
            elseif steps.type(1) == '(' && is_null(value)
                T = without(T, steps.subs);
            else
                T = assign_block(T, steps, value);
            end
        end
    end
    methods (Access = protected)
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

        function T = part(T, subscripts)
            [rows, kept] = block(T, subscripts);
            T.columns = cellfun(@(A) rows_of(A, rows), T.columns(kept), 'UniformOutput', false);
            T.rows = numel(rows);
            T.about.VariableNames = picked(T.about.VariableNames, kept);
            for field = notes(T.about)
                T.about.(field{1}) = T.about.(field{1})(kept);
            end
            if ~isempty(T.about.RowNames)
                T.about.RowNames = picked(T.about.RowNames, rows(:));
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
    end
    methods (Access = private)
        function [rows, kept] = block(T, subscripts)
            if numel(subscripts) ~= 2
                error('MATLAB:table:LinearSubscript', ['A table takes two subscripts, for rows and ' ...
                      'variables. A function of arrays needs T.name or T{:, :}.']);
            end
            rows = places_of(subscripts{1}, T.about.RowNames, T.rows, 'row');
            kept = variables(T, subscripts{2});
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

        function steps = with_row_numbers(T, steps)
            % In T.name(rows), the rows may be given by their names.
            if numel(steps) > 1 && steps(2).type(1) ~= '.' && ~isempty(T.about.RowNames) ...
                    && is_name(steps(2).subs{1})
                steps(2).subs{1} = places_of(steps(2).subs{1}, T.about.RowNames, T.rows, 'row');
            end
        end

        function about = with_note(T, steps, value)
            % A property with an entry for each variable takes their names as subscripts.
            about = T.about;
            if numel(steps) == 2 && startsWith(steps(1).subs, 'Variable')
                about.(steps(1).subs)(end + 1:numel(T.columns)) = {''};
                about.(steps(1).subs)(variables(T, steps(2).subs{1})) = cellstr(value);
            else
                about = subsasgn(about, steps, value);
            end
        end

        function T = assign_variable(T, steps, value)
            name = steps(1).subs;
            if isnumeric(name)
                name = T.about.VariableNames{name};
            end
            name = char(name);
            if strcmp(name, 'Properties')
                if ~isscalar(steps)
                    value = with_note(T, steps(2:end), value);
                end
                T = described(T, value);
            elseif strcmp(name, T.about.DimensionNames{2}) && isscalar(steps)
                T = assign_block(T, substruct('{}', {':', ':'}), value);
            elseif ~isscalar(steps)
                A = [T.columns{strcmp(name, T.about.VariableNames)}];
                is_column = iscolumn(A) || is_null(A);
                if is_null(A)
                    A = sinter_default_column(class_to_hold(value, steps(2)), T.rows);
                end
                steps = with_row_numbers(T, steps);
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
            if numel(step.subs) == 2 && is_name(step.subs{2}) && isscalar(cellstr(step.subs{2})) ...
                    && ~ismember(step.subs{2}, T.about.VariableNames)
                T = add_variable(T, step, value);
                return
            end
            [rows, targets] = block(T, step.subs);
            if step.type(1) == '{'
                widths = cellfun('size', T.columns(targets), 2);
                if isscalar(value)
                    value = repmat(value, numel(rows), sum(widths));
                end
                pieces = mat2cell(value, size(value, 1), widths);
            else
                pieces = as_table(value).columns;
            end
            if numel(pieces) ~= numel(targets)
                error('MATLAB:table:VarDimensionMismatch', 'The numbers of variables differ.');
            end
            T = grown(T, max([0; rows(:)]));
            for k = 1:numel(targets)
                T.columns{targets(k)}(rows, :) = pieces{k};
            end
        end

        function T = add_variable(T, step, value)
            if step.type(1) == '('
                value = joined(as_table(value));
            end
            steps = substruct('.', step.subs{2}, '()', {step.subs{1}, 1:size(value, 2)});
            T = assign_variable(T, steps, value);
        end
    end
end

function holder = with_list(holder, step, values)
if step.type(1) == '.'
    [holder.(step.subs)] = values{:};
else
    [holder{step.subs{:}}] = values{:};
end
end

function tf = picks_one(step)
tf = iscell(step.subs) && all(cellfun(@(each) isnumeric(each) && isscalar(each), step.subs));
end

function A = rows_of(A, rows)
% A variable may be a table, or another object with its own indexing.
if isobject(A) && ismatrix(A)
    A = subsref(A, substruct('()', {rows, ':'}));
else
    A = sinter_slice(A, 1, rows);
end
end

function names = picked(names, places)
% A name that is picked again gets a suffix.
names = names(places);
if any(diff(sort(places)) == 0)
    names = matlab.lang.makeUniqueStrings(names);
end
end

function T = as_table(value)
if iscell(value)
    T = cell2table(value);
elseif istable(value)
    T = value;
else
    error('MATLAB:table:InvalidRHS', ['T(rows, variables) takes a table or a cell array. For a ' ...
          '%s write T{rows, variables}.'], class(value));
end
end

function tf = is_name(subscript)
tf = (ischar(subscript) && ~strcmp(subscript, ':')) || isstring(subscript) || iscellstr(subscript);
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

function A = padded(A, rows)
A = [A; repmat(sinter_default_column(class(A), rows - size(A, 1)), [1, size(A, 2:ndims(A))])];
end

function tf = is_null(value)
tf = isnumeric(value) && isequal(size(value), [0 0]);
end
