function tests = functiontests(handles)
% tests = functiontests(localfunctions)
% The tests of a function file: the local functions whose names start or end with "test". Those
% named setup and teardown run around each, and setupOnce and teardownOnce around all.
% Example:
%   tests = functiontests({});
handles = reshape(handles, 1, []);
names = cellfun(@func2str, handles, 'UniformOutput', false);
named = @(name) handles(strcmp(names, name));
fixtures = struct('file', '', 'make', @matlab.unittest.TestCase, 'before', {named('setup')}, ...
                  'after', {named('teardown')}, 'before_all', {named('setupOnce')}, ...
                  'after_all', {named('teardownOnce')});
tests = matlab.unittest.Test.empty(1, 0);
for k = find(startsWith(lower(names), 'test') | endsWith(lower(names), 'test'))
    [~, fixtures.file] = fileparts(functions(handles{k}).file);
    tests(end + 1) = matlab.unittest.Test(names{k}, handles{k}, fixtures);
end
end
