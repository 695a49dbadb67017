% The profiler counts calls and lines, between `on` and `off` only.
nap(0);
profile on
assert(strcmp(profile('status').ProfilerStatus, 'on'));
for k = 1:3
    nap(0.002);
end
profile off
nap(0);
profile resume
depth(2);
info = profile('info');
assert(strcmp(profile('status').ProfilerStatus, 'off'));

naps = entry(info, 'nap');
assert(naps.NumCalls == 3 && naps.TotalTime >= 0.006);
assert(isequal(naps.ExecutedLines(:, 1:2), [32 3]));
script = entry(info, 'profile_counts');
assert(script.TotalTime >= naps.TotalTime + script.SelfTime - 1e-9);
calling = script.ExecutedLines(script.ExecutedLines(:, 1) == 6, :);
assert(calling(3) >= naps.TotalTime);

% Recursion counts once in the total.
recursive = entry(info, 'depth');
assert(recursive.NumCalls == 3 && abs(recursive.TotalTime - recursive.SelfTime) < 1e-9);

assert(contains(evalc('profile report'), 'pause(seconds);'));
profile clear
assert(isempty(profile('info').FunctionTable));

function nap(seconds)
pause(seconds);
end

function depth(n)
if n > 0
    depth(n - 1);
end
end

function found = entry(info, name)
found = info.FunctionTable(strcmp({info.FunctionTable.FunctionName}, name));
end
