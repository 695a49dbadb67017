classdef (Sealed, InferiorClasses = {?duration}) datetime < sinter_time
% t = datetime('now' | 'today' | 'yesterday' | 'tomorrow', 'Format', format)
% t = datetime(year, month, day, hour, minute, second)
% t = datetime(text, 'InputFormat', format)
% t = datetime(x, 'ConvertFrom', 'datenum' | 'posixtime')
% Points in time without a zone. They take sums with durations, differences, comparisons, sort, min,
% max, mean, median, char, datenum, datevec, datestr, posixtime, and year, month, day, hour, minute
% and second, which are properties too, such as t.Year. A format has the letters y, M, d, e, H, h,
% a, m, s and S.
% Example:
%   t = datetime(2024, 2, 28) + days(2)
    methods
        function t = datetime(given, varargin)
            if nargin == 0
                given = 'now';
            end
            [more, format, layout, source] = sinter_options('datetime', ...
                {'Format=', 'InputFormat=', 'ConvertFrom='}, varargin{:});
            if isa(given, 'datetime')
                t = given;
            else
                t = alike(t, seconds_from(given, more, source, layout, format));
            end
            if ~isempty(format)
                t = with_format(t, format);
            end
        end
        function t = plus(a, b)
            if isstring(a) || isstring(b)
                t = string(a) + string(b);
            elseif isa(a, 'datetime')
                t = alike(a, counts(a) + span(b));
            else
                t = b + a;
            end
        end
        function difference = minus(a, b)
            if isa(a, 'datetime') && (isnumeric(b) || isduration(b))
                difference = a + -b;
            else
                difference = duration(0, 0, gaps(a, b));
            end
        end
        function d = diff(t, varargin)
            d = duration(0, 0, diff(counts(t), varargin{:}));
        end
        function tf = isnat(t)
            tf = ismissing(t);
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
        function varargout = datevec(t)
            % A count resolves less than a microsecond.
            ticks = round(reshape(counts(t), [], 1) * 1e6);
            parts = datevec(datenum(1970, 1, 1) + floor(ticks / 864e8));
            parts(:, 4:6) = [mod(floor(ticks ./ [36e8, 6e7]), [24, 60]), mod(ticks, 6e7) / 1e6];
            varargout = {parts};
            if nargout > 1
                varargout = cellfun(@(part) reshape(part, size(t)), num2cell(parts, 1), ...
                                    'UniformOutput', false);
            end
        end
        function n = year(t)
            n = property(t, 'Year');
        end
        function value = month(t, kind)
            arguments
                t
                kind {mustBeMember(kind, ["monthofyear", "name", "shortname"])} = "monthofyear"
            end
            switch kind
                case "monthofyear"
                    value = property(t, 'Month');
                case "name"
                    value = cellstr(t, 'MMMM');
                case "shortname"
                    value = cellstr(t, 'MMM');
            end
        end
        function value = day(t, kind)
            arguments
                t
                kind {mustBeMember(kind, ["dayofmonth", "dayofweek", "dayofyear", "name", ...
                                          "shortname"])} = "dayofmonth"
            end
            switch kind
                case "dayofmonth"
                    value = property(t, 'Day');
                case "dayofweek"
                    value = weekday(datenum(t));
                case "dayofyear"
                    value = floor(datenum(t)) - datenum(year(t), 1, 0);
                case "name"
                    value = cellstr(t, 'eeee');
                case "shortname"
                    value = cellstr(t, 'eee');
            end
        end
        function n = hour(t)
            n = property(t, 'Hour');
        end
        function n = minute(t)
            n = property(t, 'Minute');
        end
        function n = second(t)
            n = property(t, 'Second');
        end
    end
    methods (Static, Hidden)
        function t = getDefaultScalarElement
            % What growth leaves in the gaps.
            t = NaT;
        end
    end
    methods (Access = protected)
        function value = property(t, name)
            column = strcmp(name, part_names);
            if ~any(column)
                property@sinter_time(t, name);
            end
            parts = datevec(t);
            value = reshape(parts(:, column), size(t));
        end
        function t = with_property(t, name, value)
            parts = cellfun(@(part) property(t, part), part_names, 'UniformOutput', false);
            parts{strcmp(name, part_names)} = value + zeros(size(property(t, name)));
            t = alike(t, from_parts(parts));
        end
        function values = counts_of(~, value)
            if ~(isa(value, 'datetime') || is_text(value))
                error('MATLAB:datetime:InvalidOperand', ...
                      'A datetime or the text of one is needed here, not a %s.', class(value));
            end
            values = counts(datetime(value));
        end
        function texts = spelt(t, format)
            if strcmp(format, 'default')
                has_times = any(mod(counts(t), 86400) > 0, 'all');
                format = ['dd-MMM-uuuu', repmat(' HH:mm:ss', 1, has_times)];
            end
            is_known = ~isnat(t(:));
            texts = repmat("NaT", numel(t), 1);
            texts(is_known) = sinter_spell_dates(datevec(t(is_known)), format);
        end
    end
end

function names = part_names
names = {'Year', 'Month', 'Day', 'Hour', 'Minute', 'Second'};
end

function tf = is_text(value)
tf = ischar(value) || isstring(value) || iscellstr(value);
end

function count = span(value)
% A plain number counts days.
if isnumeric(value)
    count = 86400 * double(value);
elseif isduration(value)
    count = seconds(value);
else
    error('MATLAB:datetime:AdditionNotDefined', ...
          'Only a duration or a number of days can be added to a datetime, not a %s.', class(value));
end
end

function seconds = seconds_from(given, more, source, layout, format)
if is_text(given)
    seconds = from_text(given, layout, format);
elseif ~isnumeric(given)
    error('MATLAB:datetime:InvalidData', 'A datetime cannot be made of a %s.', class(given));
elseif isempty(source)
    seconds = from_parts([{given}, more]);
elseif strcmp(sinter_choice('datetime', source, {'datenum', 'posixtime'}), 'datenum')
    seconds = from_days(given);
else
    seconds = double(given);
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
parts = cellfun(@double, parts, 'UniformOutput', false);
parts(end + 1:7) = {0};
% datenum takes a month below 1 for January.
months = 12 * parts{1} + parts{2} - 1;
days = datenum(floor(months / 12), mod(months, 12) + 1, parts{3});
seconds = from_days(days) + 3600 * parts{4} + 60 * parts{5} + parts{6} + parts{7} / 1e3;
end

function seconds = from_text(text, layout, format)
texts = cellstr(text);
word = '';
if isscalar(texts)
    word = texts{1};
end
shift = find(strcmpi(word, {'yesterday', 'today', 'tomorrow'})) - 2;
if strcmpi(word, 'now')
    seconds = from_parts({clock});
elseif ~isempty(shift)
    seconds = from_days(floor(now) + shift);
else
    seconds = reshape(from_parts({sinter_read_dates(texts(:), layout, format)}), size(texts));
end
end
