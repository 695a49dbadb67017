classdef (Sealed) Test
% test = matlab.unittest.Test(name, body, fixtures)
% One test with its Name, as functiontests makes them. run(tests) is as runtests.
% Example:
%   names = properties('matlab.unittest.Test')
    properties (SetAccess = private)
        Name
    end
    properties (Access = private)
        body
        fixtures % shared by the tests of a file: its name, a maker of cases, and lists of handles
    end
    methods
        function test = Test(name, body, fixtures)
            test.Name = [fixtures.file, '/', name];
            [test.body, test.fixtures] = deal(body, fixtures);
        end
        function results = run(tests)
            results = struct('Name', {}, 'Passed', {}, 'Failed', {}, 'Incomplete', {}, ...
                             'Duration', {});
            files = arrayfun(@(test) test.fixtures.file, tests, 'UniformOutput', false);
            for file = reshape(unique(files, 'stable'), 1, [])
                results = [results, run_file(tests(strcmp(files, file)))];
            end
            fprintf('%d Passed, %d Failed, %d Incomplete.\n', nnz([results.Passed]), ...
                    nnz([results.Failed]), nnz([results.Incomplete]));
        end
    end
    methods (Access = private)
        function results = run_file(tests)
            shared = tests(1).fixtures.make();
            [is_ready, is_skipped] = attempt(tests(1), shared, tests(1).fixtures.before_all);
            for k = 1:numel(tests)
                results(k) = run_one(tests(k), copy(shared), is_ready, is_skipped);
            end
            shared.complaints = {};
            attempt(tests(end), shared, [tests(1).fixtures.after_all, unbound(shared.teardowns)]);
            if ~isempty(shared.complaints)
                report(tests(end), shared);
                [results.Passed] = deal(false);
                [results.Failed] = deal(true);
            end
        end
        function result = run_one(test, t, is_done, is_skipped)
            started = tic;
            t.teardowns = {};
            if is_done
                [is_done, is_skipped] = attempt(test, t, [test.fixtures.before, {test.body}]);
                is_done = attempt(test, t, [test.fixtures.after, unbound(t.teardowns)]) && is_done;
            end
            report(test, t);
            has_failed = ~isempty(t.complaints);
            result = struct('Name', test.Name, 'Passed', ~has_failed && ~is_skipped, ...
                            'Failed', has_failed, 'Incomplete', ~is_done, 'Duration', toc(started));
        end
        function [is_done, is_skipped] = attempt(~, t, steps)
            [is_done, is_skipped] = deal(true, false);
            try
                cellfun(@(step) step(t), steps, 'UniformOutput', false);
            catch fault
                is_done = false;
                is_skipped = strcmp(fault.identifier, 'MATLAB:unittest:assume');
                t.complaints = [t.complaints, repmat({getReport(fault)}, 1, ~is_skipped)];
            end
        end
        function report(test, t)
            for complaint = t.complaints
                fprintf('Failure in %s:\n%s\n\n', test.Name, complaint{1});
            end
        end
    end
end

function steps = unbound(actions)
steps = cellfun(@(action) @(~) action(), actions, 'UniformOutput', false);
end
