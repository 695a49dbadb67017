classdef (Sealed) categorical < sinter_coded
% C = categorical(A, values, names, 'Ordinal', false, 'Protected', false)
% Elements from a fixed set of named categories: by default the distinct values of A, sorted. They
% take comparisons with each other and with texts, sort, unique, ismember, min, max and mode, and
% categories, countcats, summary, isundefined, iscategory, isordinal, addcats, removecats,
% renamecats, reordercats, mergecats and setcats. double, string and cellstr convert them.
% Example:
%   sizes = categorical(["S" "L" "S"], ["S" "M" "L"], 'Ordinal', true);
%   larger = sizes > "S"
    properties (Access = private)
        % A code is a place among these, or 0 for an undefined element.
        names = cell(0, 1)
        is_ordinal = false
        is_protected = false
    end
    methods
        function C = categorical(A, varargin)
            if nargin == 0
                return
            end
            is_option = @(word) ischar(word) || isStringScalar(word);
            is_option = @(word) is_option(word) && any(strcmpi(word, {'Ordinal', 'Protected'}));
            count = find([cellfun(is_option, varargin), true], 1) - 1;
            [ordinal, protected] = sinter_named_options('categorical', {'Ordinal', 'Protected'}, ...
                                                        varargin(count + 1:end));
            narginchk(1, nargin - count + 2);
            given = varargin(1:count);
            if iscategorical(A) && count == 0
                given = {A.names};
            end
            [C.codes, C.names] = sinter_category_codes(A, given(1:min(end, 1)), given(2:end));
            C.is_ordinal = any(ordinal);
            C.is_protected = any(ordinal) || any(protected);
        end

        function names = categories(C), names = C.names; end
        function tf = isordinal(C), tf = C.is_ordinal; end
        function tf = isprotected(C), tf = C.is_protected; end
        function tf = isundefined(C), tf = C.codes == 0; end
        function tf = ismissing(C), tf = C.codes == 0; end
        function tf = iscategory(C, names), tf = ismember(cellstr(names), C.names); end

        function numbers = double(C)
            numbers = C.codes;
            numbers(numbers == 0) = NaN;
        end

        function texts = cellstr(C)
            texts = [{'<undefined>'}; C.names];
            texts = reshape(texts(C.codes + 1), size(C.codes));
        end

        function texts = string(C)
            texts = string(cellstr(C));
            texts(C.codes == 0) = missing;
        end

        function text = char(C), text = char(cellstr(C)); end

        function tf = eq(a, b), tf = gaps(a, b, false) == 0; end
        function tf = ne(a, b), tf = gaps(a, b, false) ~= 0; end
        function tf = lt(a, b), tf = gaps(a, b, true) < 0; end
        function tf = le(a, b), tf = gaps(a, b, true) <= 0; end
        function tf = gt(a, b), tf = gaps(a, b, true) > 0; end
        function tf = ge(a, b), tf = gaps(a, b, true) >= 0; end
        function tf = isequal(varargin), tf = all_match(@isequal, varargin); end
        function tf = isequaln(varargin), tf = all_match(@isequaln, varargin); end

        function [tf, where] = ismember(a, b, varargin)
            [left, right] = shared_numbers(a, b);
            [tf, where] = ismember(left, right, varargin{:});
        end

        function [C, varargout] = sort(C, varargin)
            [C, varargout{1:nargout - 1}] = through_numbers(C, @sort, varargin);
        end

        function [C, varargout] = sortrows(C, varargin)
            [C, varargout{1:nargout - 1}] = through_numbers(C, @sortrows, varargin);
        end

        function [C, varargout] = unique(C, varargin)
            [C, varargout{1:nargout - 1}] = through_numbers(C, @unique, varargin);
        end

        function [C, count] = mode(C, varargin)
            [C, count] = through_numbers(C, @mode, varargin);
        end

        function [C, varargout] = min(C, varargin)
            [C, varargout{1:nargout - 1}] = extreme(@min, C, varargin);
        end

        function [C, varargout] = max(C, varargin)
            [C, varargout{1:nargout - 1}] = extreme(@max, C, varargin);
        end

        function counts = countcats(C, dim)
            if nargin < 2
                dim = sinter_leading_dim(C.codes);
            end
            [columns, restore] = sinter_columns(C.codes, dim);
            extents = [numel(C.names) + 1, size(columns, 2)];
            places = columns + (1:extents(1):prod(extents));
            counts = reshape(accumarray(places(:), 1, [prod(extents), 1]), extents);
            counts = restore(counts(2:end, :));
        end

        function [counts, names] = histcounts(C)
            [counts, names] = deal(countcats(reshape(C, 1, []), 2), C.names');
        end

        function summary(C)
            counts = [histcounts(C), nnz(C.codes == 0)];
            labels = pad([C.names; {'<undefined>'}]);
            for k = 1:numel(C.names) + (counts(end) > 0)
                fprintf('     %s  %6d\n', labels{k}, counts(k));
            end
        end

        function C = setcats(C, names)
            [C.codes, C.names] = sinter_category_codes(C, {names}, {});
        end

        function C = addcats(C, names, varargin)
            [before, after] = sinter_named_options('addcats', {'Before', 'After'}, varargin);
            if ~isempty(before)
                count = places_of(C, before) - 1;
            elseif ~isempty(after)
                count = places_of(C, after);
            elseif C.is_ordinal
                error('MATLAB:categorical:addcats:NoBeforeOrAfter', ...
                      'A new category of an ordinal array needs ''Before'' or ''After''.');
            else
                count = numel(C.names);
            end
            added = setdiff(reshape(cellstr(names), [], 1), C.names, 'stable');
            C = setcats(C, [C.names(1:count); added; C.names(count + 1:end)]);
        end

        function C = removecats(C, names)
            if nargin < 2
                names = C.names(histcounts(C) == 0);
            end
            C = setcats(C, C.names(~ismember(C.names, cellstr(names))));
        end

        function C = reordercats(C, order)
            if nargin < 2
                order = sort(C.names);
            elseif isnumeric(order)
                order = C.names(order);
            end
            if ~isequal(sort(places_of(C, order)), (1:numel(C.names))')
                error('MATLAB:categorical:reordercats:InvalidNeworder', ...
                      'The new order must name each category once.');
            end
            C = setcats(C, order);
        end

        function C = renamecats(C, old, new)
            if nargin < 3
                [old, new] = deal(C.names, old);
            end
            renamed = relabelled(C, old, new);
            if numel(cellstr(new)) ~= numel(cellstr(old)) || numel(renamed.names) < numel(C.names)
                error('MATLAB:categorical:renamecats:DuplicateNames', ...
                      'Each category needs a name of its own. mergecats joins categories.');
            end
            C = renamed;
        end

        function C = mergecats(C, old, new)
            old = cellstr(old);
            if nargin < 3
                new = old(1);
            end
            if C.is_ordinal && any(diff(sort(places_of(C, old))) > 1)
                error('MATLAB:categorical:mergecats:NonconsecutiveCategories', ...
                      'Only neighbouring categories of an ordinal array can be merged.');
            end
            C = relabelled(C, old, new);
        end

        function disp(C)
            texts = cellstr(C);
            texts = texts(:, :);
            for k = 1:size(texts, 2)
                texts(:, k) = pad(texts(:, k));
            end
            for row = 1:size(texts, 1) * ~isempty(texts)
                fprintf('%s\n', sprintf('     %s ', texts{row, :}));
            end
        end

        function display(C)
            fprintf('\n%s =\n\n  %s categorical array\n\n', inputname(1), join(string(size(C)), '×'));
            disp(C);
            fprintf('\n');
        end

        function text = sprintf(varargin)
            varargin = sinter_spell_objects(varargin, 'categorical');
            text = sprintf(varargin{:});
        end

        function varargout = fprintf(varargin)
            varargin = sinter_spell_objects(varargin, 'categorical');
            [varargout{1:nargout}] = fprintf(varargin{:});
        end
    end
    methods (Access = protected)
        function [C, codes] = admitted(C, value)
            [numbers, names] = numbers_among(C, value);
            if C.is_protected && any(numbers > numel(C.names), 'all')
                error('MATLAB:categorical:ProtectedForCombination', ...
                      'An ordinal or protected array takes no new category. Use addcats.');
            elseif ~C.is_protected
                C.names = names;
            end
            codes = max(numbers, 0);
        end
    end
    methods (Access = private)
        function [numbers, names] = numbers_among(C, value)
            % The value's numbers among C's names and, after those, its own.
            if ischar(value) || isa(value, 'missing')
                value = string(value);
            end
            if isstring(value) || iscellstr(value)
                value = categorical(value);
            elseif ~iscategorical(value)
                error('MATLAB:categorical:InvalidTypes', ...
                      'A categorical array goes with another, or with texts; not with a %s.', ...
                      class(value));
            elseif C.is_ordinal ~= value.is_ordinal || (C.is_ordinal && ~isequal(C.names, value.names))
                error('MATLAB:categorical:OrdinalCategoriesMismatch', ...
                      'An ordinal array goes only with one that has the same ordered categories.');
            end
            [names, ~, places] = unique([C.names; value.names], 'stable');
            places = [NaN; places(numel(C.names) + 1:end)];
            numbers = reshape(places(value.codes + 1), size(value.codes));
        end

        function [left, right, C] = shared_numbers(a, b)
            if iscategorical(a)
                [left, right, C] = deal(double(a), numbers_among(a, b), a);
            else
                [right, left, C] = shared_numbers(b, a);
            end
        end

        function [left, right, C] = ranks(a, b)
            [left, right, C] = shared_numbers(a, b);
            if ~C.is_ordinal
                error('MATLAB:categorical:NotOrdinal', 'Only an ordinal categorical array has an order.');
            elseif any([left(:); right(:)] > numel(C.names))
                error('MATLAB:categorical:InvalidCategory', 'The array has no such category.');
            end
        end

        function differences = gaps(a, b, needs_order)
            if needs_order
                [left, right] = ranks(a, b);
            else
                [left, right] = shared_numbers(a, b);
            end
            differences = left - right;
        end

        function [C, varargout] = through_numbers(C, f, args)
            [numbers, varargout{1:nargout - 1}] = f(double(C), args{:});
            C.codes = max(numbers, 0);
        end

        function [C, varargout] = extreme(choose, a, args)
            if isempty(args) || (isnumeric(args{1}) && isempty(args{1}))
                [left, ~, C] = ranks(a, {});
            else
                [left, args{1}, C] = ranks(a, args{1});
            end
            [numbers, varargout{1:nargout - 1}] = choose(left, args{:});
            C.codes = max(numbers, 0);
        end

        function places = places_of(C, names)
            names = reshape(cellstr(names), [], 1);
            [is_known, places] = ismember(names, C.names);
            if ~all(is_known)
                error('MATLAB:categorical:UnrecognizedCategory', 'There is no category ''%s''.', ...
                      names{find(~is_known, 1)});
            end
        end

        function C = relabelled(C, old, new)
            labels = C.names;
            labels(places_of(C, old)) = cellstr(new);
            [C.codes, C.names] = sinter_category_codes(C.codes, {1:numel(labels)}, {labels});
        end
    end
end

function tf = all_match(compare, values)
tf = all(cellfun(@(v) iscategorical(v) || ischar(v) || isstring(v) || iscellstr(v), values));
if tf
    values = cellfun(@string, values, 'UniformOutput', false);
    tf = compare(values{:});
end
end
