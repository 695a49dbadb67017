classdef (Sealed) duration < sinter_time
% d = duration(h, m, s, 'Format', format)
% d = duration('hh:mm:ss')
% Lengths of time, which seconds, minutes, hours, days and years make and read too. They take
% arithmetic, comparisons, sum, cumsum, diff, sort, min, max, mean, median and char. The Format is
% 'hh:mm:ss' or 'mm:ss', with any '.SSS' after it, or one of 's', 'm', 'h', 'd' and 'y'.
% Example:
%   d = duration(1, 30, 0) + minutes(5)
    methods
        function d = duration(given, varargin)
            if nargin == 0
                return
            end
            [more, format] = sinter_options('duration', {'Format='}, varargin{:});
            if isa(given, 'duration')
                d = given;
            else
                d = alike(d, seconds_from([{given}, more]));
            end
            if ~isempty(format)
                d = with_format(d, format);
            end
        end
        function d = plus(a, b)
            if isstring(a) || isstring(b)
                d = string(a) + string(b);
            else
                [d, left, right] = paired(a, b);
                d = alike(d, left + right);
            end
        end
        function d = minus(a, b)
            [d, left, right] = paired(a, b);
            d = alike(d, left - right);
        end
        function d = uminus(d)
            d = alike(d, -counts(d));
        end
        function d = abs(d)
            d = alike(d, abs(counts(d)));
        end
        function d = sum(d, varargin)
            d = alike(d, sum(counts(d), varargin{:}));
        end
        function d = cumsum(d, varargin)
            d = alike(d, cumsum(counts(d), varargin{:}));
        end
        function d = diff(d, varargin)
            d = alike(d, diff(counts(d), varargin{:}));
        end
        function d = times(a, b)
            if ~isduration(a)
                [a, b] = deal(b, a);
            end
            d = alike(a, counts(a) .* factors(b));
        end
        function d = mtimes(a, b)
            check_scalar(isscalar(a) || isscalar(b), '.*');
            d = a .* b;
        end
        function quotient = rdivide(a, b)
            if ~isduration(a)
                error('MATLAB:duration:DurationDivisionNotDefined', ...
                      'Only a duration can be divided by a duration. Convert it with seconds.');
            elseif isduration(b)
                quotient = counts(a) ./ counts(b);
            else
                quotient = alike(a, counts(a) ./ factors(b));
            end
        end
        function quotient = mrdivide(a, b)
            check_scalar(isscalar(b), './');
            quotient = a ./ b;
        end
    end
    methods (Static, Hidden)
        function y = convert(x, unit, format)
            if isnumeric(x) || islogical(x)
                y = duration(0, 0, double(x) * unit, 'Format', format);
            elseif isduration(x)
                y = counts(x) / unit;
            else
                error('MATLAB:duration:InvalidData', ...
                      'A number or a duration is needed here, not a %s.', class(x));
            end
        end
    end
    methods (Access = protected)
        function values = counts_of(~, value)
            if isnumeric(value) || islogical(value)
                % A plain number counts days.
                values = 86400 * double(value);
            else
                values = counts(duration(value));
            end
        end
        function texts = spelt(d, format)
            values = reshape(counts(d), [], 1);
            if isscalar(format)
                texts = in_units(values, format);
            else
                texts = as_clock(values, strrep(format, 'default', 'hh:mm:ss'));
            end
        end
    end
end

function seconds = seconds_from(parts)
if isscalar(parts) && (ischar(parts{1}) || isstring(parts{1}) || iscellstr(parts{1}))
    seconds = cellfun(@from_text, cellstr(parts{1}));
    return
elseif isscalar(parts) && isnumeric(parts{1})
    parts = num2cell(parts{1}, 1);
end
if ~any(numel(parts) == [3, 4]) || ~all(cellfun(@isnumeric, parts))
    error('MATLAB:duration:InvalidData', ...
          'A duration is made of hours, minutes and seconds, or of a text such as ''01:30:00''.');
end
parts = [cellfun(@double, parts, 'UniformOutput', false), {0}];
seconds = 3600 * parts{1} + 60 * parts{2} + parts{3} + parts{4} / 1e3;
end

function seconds = from_text(text)
fields = regexp(strtrim(text), '^(-?)(\d+):([0-5]\d):([0-5]\d\.?\d*)$', 'tokens', 'once');
if isempty(fields)
    error('MATLAB:duration:AutoConvertString', 'Cannot read ''%s'' as hh:mm:ss.', text);
end
seconds = (1 - 2 * numel(fields{1})) * str2double(fields(2:4)) * [3600; 60; 1];
end

function values = factors(values)
if ~(isnumeric(values) || islogical(values))
    error('MATLAB:duration:MultiplicationNotDefined', ...
          'A duration can only be scaled by a number, not by a %s.', class(values));
end
values = double(values);
end

function check_scalar(is_scalar, operator)
if ~is_scalar
    error('MATLAB:duration:MatrixOperation', 'For arrays of durations use ''%s''.', operator);
end
end

function texts = in_units(seconds, format)
unit = find(format == 'smhdy');
if isempty(unit)
    refuse_format(format);
end
sizes = [1, 60, 3600, 86400, 365.2425 * 86400];
names = ["sec", "sec"; "min", "min"; "hr", "hr"; "day", "days"; "yr", "yrs"];
values = seconds / sizes(unit);
texts = arrayfun(@(x) sprintf("%.5g %s", x, names(unit, 1 + (x ~= 1))), values, 'Uniform', false);
texts = vertcat(strings(0, 1), texts{:});
end

function texts = as_clock(seconds, format)
[clock, fraction] = strtok(format, '.');
if ~any(strcmp(clock, {'hh:mm:ss', 'mm:ss'})) || any(fraction(2:end) ~= 'S')
    refuse_format(format);
end
digits = max(numel(fraction) - 1, 0);
texts = string(cellfun(@num2str, num2cell(seconds), 'UniformOutput', false));
for k = find(isfinite(seconds))'
    span = floor(abs(seconds(k)) * 10 ^ digits + 1e-6) / 10 ^ digits;
    fields = floor(span / 60);
    if clock(1) == 'h'
        fields = [floor(fields / 60), mod(fields, 60)];
    end
    texts(k) = [repmat('-', 1, seconds(k) < 0), sprintf('%02d:', fields), ...
                sprintf('%0*.*f', 2 + numel(fraction), digits, mod(span, 60))];
end
end

function refuse_format(format)
error('Sinter:unsupported', 'The format ''%s'' is not supported.', format);
end
