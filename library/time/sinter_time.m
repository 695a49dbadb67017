classdef (Abstract, Hidden) sinter_time
% classdef Name < sinter_time
% What datetime and duration share. Each element is a count of seconds, or NaN if it is missing. The
% properties belong to the whole array, which shows itself in the format of its first element.
    properties (Access = protected)
        count = 0
        format = 'default'
    end
    methods
        function tf = eq(a, b)
            tf = gaps(a, b) == 0;
        end
        function tf = ne(a, b)
            tf = gaps(a, b) ~= 0;
        end
        function tf = lt(a, b)
            tf = gaps(a, b) < 0;
        end
        function tf = le(a, b)
            tf = gaps(a, b) <= 0;
        end
        function tf = gt(a, b)
            tf = gaps(a, b) > 0;
        end
        function tf = ge(a, b)
            tf = gaps(a, b) >= 0;
        end
        function tf = isequal(varargin)
            tf = all_match(@isequal, varargin{:});
        end
        function tf = isequaln(varargin)
            tf = all_match(@isequaln, varargin{:});
        end
        function tf = ismissing(t)
            tf = isnan(counts(t));
        end
        function [t, order] = sort(t, varargin)
            [sorted, order] = sort(counts(t), varargin{:});
            t = alike(t, sorted);
        end
        function varargout = min(varargin)
            [varargout{1:max(nargout, 1)}] = extreme(@min, varargin{:});
        end
        function varargout = max(varargin)
            [varargout{1:max(nargout, 1)}] = extreme(@max, varargin{:});
        end
        function t = mean(t, varargin)
            t = alike(t, mean(counts(t), varargin{:}));
        end
        function t = median(t, varargin)
            t = alike(t, median(counts(t), varargin{:}));
        end
        function t = colon(first, step, last)
            if nargin < 3
                [step, last] = deal(days(1), step);
            end
            [t, from, to] = paired(first, last);
            t = alike(t, from:seconds(duration(0, 0, 0) + step):to);
        end
        function texts = cellstr(t, format)
            if nargin < 2
                format = format_of(t);
            end
            texts = reshape(cellstr(spelt(t, char(format))), size(t));
        end
        function text = char(t, varargin)
            text = char(cellstr(t, varargin{:}));
        end
        function texts = string(t, varargin)
            texts = string(cellstr(t, varargin{:}));
            texts(ismissing(t)) = missing;
        end
        function disp(t)
            texts = cellstr(t);
            for row = 1:size(t, 1)
                fprintf('%s\n', sprintf('   %s', texts{row, :}));
            end
        end
        function text = sprintf(varargin)
            varargin = sinter_spell_objects(varargin, 'sinter_time');
            text = sprintf(varargin{:});
        end
        function varargout = fprintf(varargin)
            varargin = sinter_spell_objects(varargin, 'sinter_time');
            [varargout{1:nargout}] = fprintf(varargin{:});
        end
    end
    methods (Hidden)
        function n = numArgumentsFromSubscript(~, ~, ~)
            n = 1;
        end
        function value = subsref(t, steps)
            if steps(1).type(1) ~= '.'
                value = builtin('subsref', t, steps(1));
            elseif ismethod(t, steps(1).subs)
                value = builtin('subsref', t, steps);
                return
            elseif strcmp(steps(1).subs, 'Format')
                value = format_of(t);
            else
                value = property(t, steps(1).subs);
            end
            if ~isscalar(steps)
                value = subsref(value, steps(2:end));
            end
        end
        function t = subsasgn(t, steps, value)
            if ~isscalar(steps)
                value = subsasgn(subsref(t, steps(1)), steps(2:end), value);
            end
            if steps(1).type(1) ~= '.'
                t = with_elements(t, steps(1), value);
            elseif strcmp(steps(1).subs, 'Format')
                t = with_format(t, value);
            else
                t = with_property(t, steps(1).subs, value);
            end
        end
    end
    methods (Abstract, Access = protected)
        % A column of strings.
        texts = spelt(t, format)
        % The seconds of whatever may stand for an element of this class.
        values = counts_of(t, value)
    end
    methods (Access = protected)
        function values = counts(t)
            values = reshape([t.count], size(t));
        end
        function t = alike(t, values)
            if isempty(t)
                t = feval(class(t));
            end
            t = repmat(t(1), size(values));
            for k = 1:numel(values)
                t(k).count = values(k);
            end
        end
        function format = format_of(t)
            format = 'default';
            if ~isempty(t)
                format = t(1).format;
            end
        end
        function t = with_format(t, format)
            % Spelling nothing checks the format.
            spelt(t([]), char(format));
            [t.format] = deal(char(format));
        end
        function value = property(t, name)
            error('MATLAB:noSuchMethodOrField', 'A %s has no property ''%s''.', class(t), name);
        end
        function t = with_property(t, name, ~)
            property(t, name);
        end
        function [t, left, right] = paired(a, b)
            % The operand that gives the result its class and format, and the seconds of both.
            t = a;
            if isdatetime(b) && ~isdatetime(a) || ~isa(a, 'sinter_time')
                t = b;
            end
            [left, right] = deal(counts_of(t, a), counts_of(t, b));
        end
        function values = gaps(a, b)
            [~, left, right] = paired(a, b);
            values = left - right;
        end
    end
    methods (Access = private)
        function t = with_elements(t, step, value)
            if isnumeric(value) && isequal(size(value), [0 0])
                t = builtin('subsasgn', t, step, []);
            elseif isempty(t) && isa(value, class(t))
                t = builtin('subsasgn', t, step, value);
            else
                t = builtin('subsasgn', t, step, alike(t, counts_of(t, value)));
            end
        end
        function [t, varargout] = extreme(choose, a, varargin)
            if isempty(varargin) || (isnumeric(varargin{1}) && isempty(varargin{1}))
                [t, values] = deal(a, counts(a));
            else
                [t, values, varargin{1}] = paired(a, varargin{1});
            end
            [values, varargout{1:nargout - 1}] = choose(values, varargin{:});
            t = alike(t, values);
        end
        function tf = all_match(compare, varargin)
            tf = all(cellfun('isclass', varargin, class(varargin{1})));
            if tf
                values = cellfun(@counts, varargin, 'UniformOutput', false);
                tf = compare(values{:});
            end
        end
    end
end
