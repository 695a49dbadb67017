classdef (Sealed, InferiorClasses = {?duration}) datetime < sinter_time
% t = datetime('now' | 'today' | 'yesterday' | 'tomorrow', 'Format', format)
% t = datetime(year, month, day, hour, minute, second)
% t = datetime(text, 'InputFormat', format)
% t = datetime(x, 'ConvertFrom', 'datenum' | 'posixtime')
% Points in time without a zone. They take sums with durations, differences, comparisons, sort,
% char, datenum, datevec, datestr, posixtime, and year, month, day, hour, minute and second, which
% are properties too. A format has yyyy, yy, MMMM, MMM, MM, dd, eeee, eee, HH, mm, ss and SSS.
% Example:
%   t = datetime(2024, 2, 28) + days(2)
    properties
        Format = 'default'
    end
    properties (Dependent)
        Year, Month, Day, Hour, Minute, Second
    end
    methods
        function t = datetime(varargin)
            if nargin == 0
                varargin = {'now'};
            end
            [more, format, layout, source] = sinter_options('datetime', ...
                {'Format=', 'InputFormat=', 'ConvertFrom='}, varargin{2:end});
            given = varargin{1};
            if isa(given, 'datetime')
                t = given;
            elseif ~isnumeric(given)
                t = alike(t, from_text(given, layout));
            elseif isempty(source)
                t = alike(t, from_parts([{given}, more]));
            elseif strcmp(sinter_choice('datetime', source, {'datenum', 'posixtime'}), 'datenum')
                t = alike(t, from_days(given));
            else
                t = alike(t, given);
            end
            if ~isempty(format)
                [t.Format] = deal(char(format));
            end
        end
        function t = plus(a, b)
            if ~isa(a, 'datetime')
                [a, b] = deal(b, a);
            end
            t = alike(a, counts(a) + sinter_time.in_seconds(b));
        end
        function difference = minus(a, b)
            if isa(b, 'datetime')
                difference = duration(0, 0, gaps(a, b));
            else
                difference = a + -b;
            end
        end
        function seconds = posixtime(t)
            seconds = counts(t);
        end
        function days = datenum(t)
            days = datenum(1970, 1, 1) + counts(t) / 86400;
        end
        function text = datestr(t, varargin)
            text = datestr(datenum(t), varargin{:});
        end
        function parts = datevec(t)
            seconds = reshape(counts(t), [], 1);
            parts = datevec(datenum(1970, 1, 1) + floor(seconds / 86400));
            parts(:, 4:6) = [mod(floor(seconds ./ [3600, 60]), [24, 60]), mod(seconds, 60)];
        end
        function n = year(t), n = part(t, 1); end
        function n = month(t), n = part(t, 2); end
        function n = day(t), n = part(t, 3); end
        function n = hour(t), n = part(t, 4); end
        function n = minute(t), n = part(t, 5); end
        function n = second(t), n = part(t, 6); end
        function n = get.Year(t), n = year(t); end
        function n = get.Month(t), n = month(t); end
        function n = get.Day(t), n = day(t); end
        function n = get.Hour(t), n = hour(t); end
        function n = get.Minute(t), n = minute(t); end
        function n = get.Second(t), n = second(t); end
    end
    methods (Access = protected)
        function n = part(t, column)
            parts = datevec(t);
            n = reshape(parts(:, column), size(t));
        end
        function text = spelt(t, format)
            if strcmp(format, 'default')
                format = ['dd-MMM-yyyy', repmat(' HH:mm:ss', 1, mod(t.count, 86400) ~= 0)];
            end
            text = datestr(t, as_old_format(format));
        end
    end
end

function seconds = from_days(days)
seconds = round((days - datenum(1970, 1, 1)) * 864e5) / 1e3;
end

function seconds = from_parts(parts)
if isscalar(parts)
    parts = num2cell(parts{1}, 1);
end
if ~any(numel(parts) == [3, 6, 7])
    error('MATLAB:datetime:InvalidNumericData', 'Give a date of 3 or 6 parts, or ''ConvertFrom''.');
end
parts(end + 1:7) = {0};
seconds = from_days(datenum(parts{1:3})) + 3600 * parts{4} + 60 * parts{5} + parts{6} ...
          + parts{7} / 1e3;
end

function seconds = from_text(text, layout)
texts = cellstr(text);
shift = find(strcmpi(texts{1}, {'yesterday', 'today', 'tomorrow'})) - 2;
if strcmpi(texts{1}, 'now')
    seconds = from_parts({clock});
elseif ~isempty(shift)
    seconds = from_days(floor(now) + shift);
elseif isempty(layout)
    seconds = reshape(from_days(datenum(texts(:))), size(texts));
else
    seconds = reshape(from_days(datenum(texts(:), as_old_format(char(layout)))), size(texts));
end
end

function format = as_old_format(format)
% The same in the letters of datestr. Quoted text stays as it is.
newer = {'yyyy', 'uuuu', 'yy', 'MMMM', 'MMM', 'MM', 'dd', 'eeee', 'eee', 'HH', 'mm', 'ss', 'SSS'};
older = {'yyyy', 'yyyy', 'yy', 'mmmm', 'mmm', 'mm', 'dd', 'dddd', 'ddd', 'HH', 'MM', 'SS', 'FFF'};
is_quoted = mod(cumsum(format == ''''), 2) == 1;
pieces = mat2cell(format, 1, diff(find([true, diff(double(format)) ~= 0, true])));
is_field = isletter(format) & ~is_quoted;
is_field = is_field(cumsum(cellfun(@numel, pieces)));
[is_known, at] = ismember(pieces(is_field), newer);
if ~all(is_known) || any(ismember(format(is_quoted), 'ymdHMSFQA'))
    error('Sinter:unsupported', 'The format ''%s'' is not supported.', format);
end
pieces(is_field) = older(at);
format = strrep([pieces{:}], '''', '');
end
