classdef (Abstract, Hidden) sinter_time
% classdef Name < sinter_time
% What datetime and duration share: each element is a count of seconds, with a format.
    properties (Access = protected)
        count = 0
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
        function [t, order] = sort(t, varargin)
            [sorted, order] = sort(counts(t), varargin{:});
            t = alike(t, sorted);
        end
        function t = min(t)
            t = alike(t, min(counts(t)));
        end
        function t = max(t)
            t = alike(t, max(counts(t)));
        end
        function t = mean(t, varargin)
            t = alike(t, mean(counts(t), varargin{:}));
        end
        function d = diff(t, varargin)
            d = duration(0, 0, diff(counts(t), varargin{:}));
        end
        function t = colon(first, step, last)
            if nargin < 3
                [step, last] = deal(days(1), step);
            end
            t = alike(first, counts(first):sinter_time.in_seconds(step):counts(last));
        end
        function texts = cellstr(t, format)
            if nargin < 2
                texts = arrayfun(@(each) spelt(each, each.Format), t, 'UniformOutput', false);
            else
                texts = arrayfun(@(each) spelt(each, char(format)), t, 'UniformOutput', false);
            end
        end
        function text = char(t, varargin)
            text = char(cellstr(t, varargin{:}));
        end
        function texts = string(t, varargin)
            texts = string(cellstr(t, varargin{:}));
        end
        function disp(t)
            texts = cellstr(t);
            for row = 1:size(t, 1)
                fprintf('%s\n', sprintf('   %s', texts{row, :}));
            end
        end
        function text = sprintf(varargin)
            varargin = as_texts(varargin);
            text = sprintf(varargin{:});
        end
        function varargout = fprintf(varargin)
            varargin = as_texts(varargin);
            [varargout{1:nargout}] = fprintf(varargin{:});
        end
    end
    methods (Abstract, Access = protected)
        text = spelt(t, format)
    end
    methods (Access = protected)
        function values = counts(t)
            values = reshape([t.count], size(t));
        end
        function t = alike(t, values)
            t = repmat(t(1), size(values));
            for k = 1:numel(values)
                t(k).count = values(k);
            end
        end
        function values = gaps(a, b)
            if isa(a, 'datetime') || isa(b, 'datetime')
                values = counts(datetime(a)) - counts(datetime(b));
            else
                values = sinter_time.in_seconds(a) - sinter_time.in_seconds(b);
            end
        end
    end
    methods (Static, Access = protected)
        function values = in_seconds(span)
            % A plain number counts days.
            if isa(span, 'duration')
                values = counts(span);
            else
                values = 86400 * double(span);
            end
        end
    end
end

function values = as_texts(values)
is_time = cellfun(@(value) isa(value, 'sinter_time'), values);
values(is_time) = cellfun(@string, values(is_time), 'UniformOutput', false);
end
