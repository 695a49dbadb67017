classdef (Sealed) duration < sinter_time
% d = duration(h, m, s, 'Format', format)
% Lengths of time, which seconds, minutes, hours and days make and read too. They take arithmetic,
% comparisons, sum, sort and char. The Format is 'hh:mm:ss' or 'mm:ss', with any '.SSS' after it, or
% one of 's', 'm', 'h' and 'd'.
% Example:
%   d = duration(1, 30, 0) + minutes(5)
    properties
        Format = 'hh:mm:ss'
    end
    methods
        function d = duration(varargin)
            [parts, format] = sinter_options('duration', {'Format='}, varargin{:});
            if ~isempty(format)
                d.Format = char(format);
            end
            if isscalar(parts)
                parts = num2cell(parts{1}, 1);
            end
            if nargin > 0
                d = alike(d, 3600 * parts{1} + 60 * parts{2} + parts{3});
            end
        end
        function d = plus(a, b)
            d = alike(either(a, b), sinter_time.in_seconds(a) + sinter_time.in_seconds(b));
        end
        function d = minus(a, b)
            d = alike(either(a, b), gaps(a, b));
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
        function d = times(a, b)
            if isnumeric(a)
                [a, b] = deal(b, a);
            end
            d = alike(a, counts(a) .* double(b));
        end
        function d = mtimes(a, b)
            mustBeScalarOrEmpty(zeros(min(numel(a), numel(b)), 1));
            d = a .* b;
        end
        function quotient = rdivide(a, b)
            if isnumeric(b)
                quotient = alike(a, counts(a) ./ b);
            else
                quotient = counts(a) ./ counts(b);
            end
        end
        function quotient = mrdivide(a, b)
            mustBeScalarOrEmpty(b);
            quotient = a ./ b;
        end
    end
    methods (Static, Hidden)
        function y = convert(x, unit, format)
            if isnumeric(x)
                y = duration(0, 0, double(x) * unit, 'Format', format);
            else
                y = counts(x) / unit;
            end
        end
    end
    methods (Access = protected)
        function text = spelt(d, format)
            units = struct('s', {{1, 'sec'}}, 'm', {{60, 'min'}}, 'h', {{3600, 'hr'}}, ...
                           'd', {{86400, 'days'}});
            [clock, fraction] = strtok(format, '.');
            if isfield(units, format)
                text = sprintf('%.5g %s', d.count / units.(format){1}, units.(format){2});
            elseif any(strcmp(clock, {'hh:mm:ss', 'mm:ss'})) && all(fraction(2:end) == 'S')
                digits = max(numel(fraction) - 1, 0);
                span = floor(abs(d.count) * 10 ^ digits + 1e-6) / 10 ^ digits;
                fields = floor(span / 60);
                if clock(1) == 'h'
                    fields = [floor(fields / 60), mod(fields, 60)];
                end
                text = [repmat('-', 1, d.count < 0), sprintf('%02d:', fields), ...
                        sprintf('%0*.*f', 2 + numel(fraction), digits, mod(span, 60))];
            else
                error('Sinter:unsupported', 'The format ''%s'' is not supported.', format);
            end
        end
    end
end

function d = either(a, b)
d = a;
if isnumeric(a)
    d = b;
end
end
