function results = runtests(places, varargin)
% results = runtests(places, 'IncludeSubfolders', true)
% Runs the tests in files or folders, by default the current one. A file is a function that returns
% functiontests, a subclass of matlab.unittest.TestCase, or a script, which is one test. In a folder
% the names of functions and scripts must start or end with "test". Each result is a struct with
% Name, Passed, Failed, Incomplete and Duration.
% Example:
%   writelines('assert(1 + 1 == 2)', 'test_sums.m');
%   results = runtests('test_sums');
if nargin == 0
    places = '.';
end
descends = any(sinter_named_options('runtests', {'IncludeSubfolders'}, varargin));
old_path = path;
restore = onCleanup(@() path(old_path));
tests = cellfun(@(place) tests_at(place, descends), cellstr(places), 'UniformOutput', false);
results = run([matlab.unittest.Test.empty(1, 0), tests{:}]);
end

function tests = tests_at(place, descends)
if ~isfolder(place)
    [folder, name] = fileparts(place);
    addpath(folder);
    tests = tests_named(name, true);
    return
end
addpath(place);
tests = [];
for entry = dir(place)'
    if endsWith(entry.name, '.m')
        tests = [tests, tests_named(entry.name(1:end - 2), false)];
    elseif descends && entry.isdir && ~any(entry.name(1) == '.@+')
        tests = [tests, tests_at(fullfile(place, entry.name), true)];
    end
end
end

function tests = tests_named(name, is_asked_for)
fixtures = struct('file', name, 'make', @matlab.unittest.TestCase, 'before', {{}}, ...
                  'after', {{}}, 'before_all', {{}}, 'after_all', {{}});
tests = [];
if any(strcmp(superclasses(name), 'matlab.unittest.TestCase'))
    tests = tests_of_class(name, fixtures);
elseif is_asked_for || startsWith(lower(name), 'test') || endsWith(lower(name), 'test')
    if is_script(name)
        tests = matlab.unittest.Test(name, @(~) run_script(name), fixtures);
    else
        tests = feval(name);
    end
end
end

function tf = is_script(name)
try
    tf = nargout(name) == 0;
catch
    tf = true;
end
end

function run_script(varargin)
run(varargin{1});
end

function tests = tests_of_class(name, fixtures)
members = sinter_describe_class(name).Members';
names = cellfun(@(member) member.Name, members, 'UniformOutput', false);
marked = @(attribute) names(cellfun(@(member) member.(attribute), members));
steps = @(attribute) cellfun(@str2func, marked(attribute), 'UniformOutput', false);
fixtures.before = flip(steps('TestMethodSetup'));
fixtures.after = steps('TestMethodTeardown');
fixtures.before_all = flip(steps('TestClassSetup'));
fixtures.after_all = steps('TestClassTeardown');
fixtures.make = @() feval(name);
tests = cellfun(@(method) matlab.unittest.Test(method, str2func(method), fixtures), marked('Test'));
end
