classdef table < sinter_table
% T = table(A, B, ..., 'VariableNames', names, 'RowNames', names)
% T = table('Size', [rows, count], 'VariableTypes', types)
% Named variables with one number of rows. T.name is a variable, T(rows, variables) a table and
% T{rows, variables} an array. T.Properties has the names, the units and a description.
% Example:
%   n = [10; 20]; gap = 1 ./ n;
%   T = table(n, gap)
    methods
        function T = table(varargin)
            count = find([cellfun(@is_option, varargin), true], 1) - 1;
            [names, row_names, extents, types, dimensions] = ...
                sinter_named_options('table', option_names, varargin(count + 1:end));
            T.columns = reshape(varargin(1:count), 1, []);
            if ~isempty(extents)
                T.columns = cellfun(@(type) sinter_default_column(type, extents(1)), ...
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

        function [T, order] = sortrows(T, varargin)
            % The option's name is not shortened, since a variable's may be a part of it.
            count = find([cellfun(@(v) isequal(v, "MissingPlacement"), varargin), true], 1) - 1;
            given = {':', 'ascend'};
            given(1:count) = varargin(1:count);
            [keys, directions] = deal(given{:});
            mustBeMember(directions, {'ascend', 'descend'});
            descends = strcmp(directions, 'descend');
            if isnumeric(keys)
                [descends, keys] = deal(descends | keys < 0, abs(keys));
            end
            if any(strcmp(keys, {'RowNames', T.about.DimensionNames{1}})) && ischar(keys)
                keys = {T.about.RowNames};
            else
                keys = T.columns(variables(T, keys));
            end
            signs = repelem((1 - 2 * descends(:)') .* ones(1, numel(keys)), cellfun('size', keys, 2));
            [~, order] = sortrows(ranks(keys, T.rows), signs .* (1:numel(signs)), ...
                                  varargin{count + 1:end});
            T = part(T, {order, ':'});
        end

        function [T, chosen, groups] = unique(T, varargin)
            [~, chosen, groups] = unique(ranks(T.columns, T.rows), 'rows', varargin{:});
            T = part(T, {chosen, ':'});
        end

        function [groups, T] = findgroups(T)
            groups = findgroups(T.columns{:});
            [numbers, firsts] = unique(groups);
            T = part(T, {firsts(~isnan(numbers)), ':'});
        end

        function tf = ismissing(T)
            gaps = cellfun(@(A) any(ismissing(A(:, :)), 2), T.columns, 'UniformOutput', false);
            tf = [false(T.rows, 0), gaps{:}];
        end

        function T = repmat(T, varargin)
            places = repmat(T.columns, varargin{:});
            if size(places, 2) ~= numel(T.columns) || ~ismatrix(places)
                error('MATLAB:table:DuplicateVarNames', 'Only the rows of a table can be repeated.');
            end
            T = part(T, {repmat(1:T.rows, 1, size(places, 1)), ':'});
        end

        function names = fieldnames(T)
            names = [T.about.VariableNames, {'Properties'}, T.about.DimensionNames]';
        end

        function disp(T)
            sinter_print_table(T.columns, T.about.VariableNames, T.about.RowNames);
        end

        function display(T)
            fprintf('\n%s =\n\n  %d×%d table\n\n', inputname(1), T.rows, numel(T.columns));
            disp(T);
        end
    end
    methods (Hidden)
        function T = transpose(~), refuse_shape; end
        function T = ctranspose(~), refuse_shape; end
        function T = pagetranspose(~), refuse_shape; end
        function T = permute(varargin), refuse_shape; end
        function T = reshape(varargin), refuse_shape; end

        function T = cat(dim, varargin)
            if dim == 1
                T = vertcat(varargin{:});
            elseif dim == 2
                T = horzcat(varargin{:});
            else
                refuse_shape;
            end
        end
    end
    methods (Static)
        function T = empty(varargin)
            T = array2table(double.empty(varargin{:}));
        end
    end
    methods (Access = private)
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

function A = ranks(columns, rows)
% Numbers that sort as the variables do, with NaN for what is missing.
for k = 1:numel(columns)
    if ~isfloat(columns{k})
        [~, ~, numbers] = unique(columns{k});
        numbers(ismissing(columns{k}) & ~iscell(columns{k})) = NaN;
        columns{k} = reshape(numbers, size(columns{k}));
    end
    columns{k} = double(columns{k});
end
A = [zeros(rows, 0), columns{:}];
end

function refuse_shape
error('MATLAB:table:UndefinedFunction', 'A table cannot be transposed or reshaped. Use T{:, :}.');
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
