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
