% datetime and duration.
t = datetime(2024, 2, 28, 23, 30, 0);
later = t + hours(25);
assert(later.Month == 3 && day(later) == 1 && later > t && hours(later - t) == 25);
disp([t, later]) % expect:    28-Feb-2024 23:30:00   01-Mar-2024 00:30:00
fprintf('%s %s %s\n', later - t, 3 * minutes(0.5), datetime(2024, 1, 2));
% expect: 25:00:00 1.5 min 02-Jan-2024
t.Format = 'yyyyMMdd''T''HHmmss';
helper_same(char(t), '20240228T233000');
assert(datetime('28.02.2024 23:30', 'InputFormat', 'dd.MM.yyyy HH:mm') == t);
assert(datetime(datenum(t), 'ConvertFrom', 'datenum') == t && posixtime(datetime(1970, 1, 2)) == 86400);
helper_same(days(diff(t:days(2):t + 5)), [2, 2]);
helper_same(char(duration(0, 1, 2.5), 'mm:ss.SS'), '01:02.50');
assert(abs(seconds(datetime('now') - datetime(clock))) < 60);
helper_fails(@() datetime('now', 'TimeZone', 'UTC'), 'TimeZone');
helper_fails(@() char(t, 'QQQ'), 'not supported');
helper_same(addtodate(datenum(2024, 1, 31), 1, 'month'), datenum(2024, 2, 29));

% Properties belong to the whole array.
dates = datetime(2024, 1, [3 1 2], [0 6 0], 0, 0);
helper_same(dates.Day, [3 1 2]);
helper_same(dates.Hour(2), 6);
helper_same(string(dates(1:2)), ["03-Jan-2024 00:00:00", "01-Jan-2024 06:00:00"]);
dates.Format = 'eee d MMMM yy, h:mm a';
dates.Year = 2025;
helper_same(char(dates(2)), 'Wed 1 January 25, 6:00 AM');
helper_same([day(dates(1), 'name'), month(dates(1), 'shortname')], {'Friday', 'Jan'});
[latest, place] = max(dates);
assert(latest == dates(1) && place == 1 && min(dates(1), dates(3)) == median(dates));
assert(isempty(dates([]) + 1) && isempty(year(dates([]))));
helper_same({dates.day, dates(1).datestr('yyyy')}, {[3 1 2], '2025'});
helper_same(datetime(["2024-01-05", "2024-02-06"]).Day, [5 6]);

% What growth skips is missing.
dates(5) = '2025-06-01';
helper_same(isnat(dates), logical([0 0 0 1 0]));
helper_same(char(dates(4)), 'NaT');
helper_same(numel(rmmissing(dates)), 4);
fresh(2) = t;
helper_same(isnat(fresh), [true false]);
dates(1:3) = [];
helper_same(dates.Month, [NaN 6]);

% A format changes no value, but says how to read a text.
assert(isequal(hours(1), minutes(60)) && ~isequal(hours(1), 3600) && isequaln(NaT, NaT));
helper_same(datetime('02/03/2024', 'Format', 'dd/MM/yyyy').Month, 3);
helper_same(datetime('2024-03-02', 'Format', 'dd/MM/yyyy').Month, 3);
helper_same(datevec(datetime('3/5/24 1:02 PM', 'InputFormat', 'M/d/yy h:mm a')), [2024 3 5 13 2 0]);
helper_same(char(datetime(2024, 0, 31, 23, 59, 59.9996), 'uuuu-MM-dd ss.SSS'), '2023-12-31 59.999');
assert(contains(evalc('datetime(''02/03/2024'');'), 'month first'));
helper_fails(@() datetime('2023-02-29'), 'no date');

spans = hours([3 1 2]);
helper_same(hours(duration(spans)), [3 1 2]);
helper_same(string([diff(spans), cumsum(spans(2:3))]), ["-2 hr", "1 hr", "1 hr", "3 hr"]);
helper_same("after " + days(1), "after 1 day");
helper_same(minutes(duration(["01:30:00", "-00:00:30"])), [90 -0.5]);
helper_fails(@() days(t), 'not a datetime');
helper_fails(@() t + t, 'can be added');
helper_fails(@() t < 5, 'not a double');
helper_fails(@() spans .* spans, 'scaled by a number');
helper_fails(@() 1 / hours(1), 'divided by a duration');
