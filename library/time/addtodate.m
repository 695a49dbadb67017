function dates = addtodate(dates, amount, unit)
% dates = addtodate(dates, amount, unit)
% Moves date numbers by some of 'year', 'month', 'day', 'hour', 'minute', 'second' or
% 'millisecond'. A day that the new month lacks becomes its last.
% Example:
%   datestr(addtodate(datenum(2024, 1, 31), 1, 'month'))
units = {'year', 'month', 'day', 'hour', 'minute', 'second', 'millisecond'};
at = find(strcmp(units, sinter_choice('addtodate', unit, units)));
counts = [12, 1, 1, 24, 1440, 86400, 864e5];
if at > 2
    dates = dates + amount / counts(at);
    return
end
[years, months, days] = datevec(floor(dates));
months = 12 * years + months - 1 + amount * counts(at);
[years, months] = deal(floor(months / 12), mod(months, 12) + 1);
dates = datenum(years, months, min(days, eomday(years, months))) + (dates - floor(dates));
end
