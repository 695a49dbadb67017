classdef TestCase < matlab.mixin.Copyable
% classdef Name < matlab.unittest.TestCase
% The base of classes of tests, and what a test function gets. A failed verifyX marks the test, and
% a failed assertX ends it too. X is Equal (with 'AbsTol' and 'RelTol'), NotEqual, True, False,
% Fail, Empty, NotEmpty, Size, Length, NumElements, Class, InstanceOf, LessThan, GreaterThan, those
% two with OrEqual, Substring, Matches, Error, Warning or WarningFree. A failed assumeEqual,
% assumeTrue, assumeFalse or assumeFail skips the test. addTeardown(t, f, ...) calls f after it.
% Example:
%   verifyEqual(matlab.unittest.TestCase, 0.1 + 0.2, 0.3, 'AbsTol', 1e-15)
    properties
        TestData = struct()
    end
    properties (Access = ?matlab.unittest.Test)
        complaints = {}
        teardowns = {}
    end
    methods
        function results = run(t)
            results = runtests(class(t));
        end
        function addTeardown(t, f, varargin)
            t.teardowns = [{@() f(varargin{:})}, t.teardowns];
        end
        function verifyEqual(t, varargin)
            qualify(t, 'verify', 'Equal', varargin);
        end
        function assertEqual(t, varargin)
            qualify(t, 'assert', 'Equal', varargin);
        end
        function assumeEqual(t, varargin)
            qualify(t, 'assume', 'Equal', varargin);
        end
        function verifyNotEqual(t, varargin)
            qualify(t, 'verify', 'NotEqual', varargin);
        end
        function assertNotEqual(t, varargin)
            qualify(t, 'assert', 'NotEqual', varargin);
        end
        function verifyTrue(t, varargin)
            qualify(t, 'verify', 'True', varargin);
        end
        function assertTrue(t, varargin)
            qualify(t, 'assert', 'True', varargin);
        end
        function assumeTrue(t, varargin)
            qualify(t, 'assume', 'True', varargin);
        end
        function verifyFalse(t, varargin)
            qualify(t, 'verify', 'False', varargin);
        end
        function assertFalse(t, varargin)
            qualify(t, 'assert', 'False', varargin);
        end
        function assumeFalse(t, varargin)
            qualify(t, 'assume', 'False', varargin);
        end
        function verifyFail(t, varargin)
            qualify(t, 'verify', 'Fail', varargin);
        end
        function assertFail(t, varargin)
            qualify(t, 'assert', 'Fail', varargin);
        end
        function assumeFail(t, varargin)
            qualify(t, 'assume', 'Fail', varargin);
        end
        function verifyEmpty(t, varargin)
            qualify(t, 'verify', 'Empty', varargin);
        end
        function assertEmpty(t, varargin)
            qualify(t, 'assert', 'Empty', varargin);
        end
        function verifyNotEmpty(t, varargin)
            qualify(t, 'verify', 'NotEmpty', varargin);
        end
        function assertNotEmpty(t, varargin)
            qualify(t, 'assert', 'NotEmpty', varargin);
        end
        function verifySize(t, varargin)
            qualify(t, 'verify', 'Size', varargin);
        end
        function assertSize(t, varargin)
            qualify(t, 'assert', 'Size', varargin);
        end
        function verifyLength(t, varargin)
            qualify(t, 'verify', 'Length', varargin);
        end
        function assertLength(t, varargin)
            qualify(t, 'assert', 'Length', varargin);
        end
        function verifyNumElements(t, varargin)
            qualify(t, 'verify', 'NumElements', varargin);
        end
        function assertNumElements(t, varargin)
            qualify(t, 'assert', 'NumElements', varargin);
        end
        function verifyClass(t, varargin)
            qualify(t, 'verify', 'Class', varargin);
        end
        function assertClass(t, varargin)
            qualify(t, 'assert', 'Class', varargin);
        end
        function verifyInstanceOf(t, varargin)
            qualify(t, 'verify', 'InstanceOf', varargin);
        end
        function assertInstanceOf(t, varargin)
            qualify(t, 'assert', 'InstanceOf', varargin);
        end
        function verifyLessThan(t, varargin)
            qualify(t, 'verify', 'LessThan', varargin);
        end
        function assertLessThan(t, varargin)
            qualify(t, 'assert', 'LessThan', varargin);
        end
        function verifyLessThanOrEqual(t, varargin)
            qualify(t, 'verify', 'LessThanOrEqual', varargin);
        end
        function assertLessThanOrEqual(t, varargin)
            qualify(t, 'assert', 'LessThanOrEqual', varargin);
        end
        function verifyGreaterThan(t, varargin)
            qualify(t, 'verify', 'GreaterThan', varargin);
        end
        function assertGreaterThan(t, varargin)
            qualify(t, 'assert', 'GreaterThan', varargin);
        end
        function verifyGreaterThanOrEqual(t, varargin)
            qualify(t, 'verify', 'GreaterThanOrEqual', varargin);
        end
        function assertGreaterThanOrEqual(t, varargin)
            qualify(t, 'assert', 'GreaterThanOrEqual', varargin);
        end
        function verifySubstring(t, varargin)
            qualify(t, 'verify', 'Substring', varargin);
        end
        function assertSubstring(t, varargin)
            qualify(t, 'assert', 'Substring', varargin);
        end
        function verifyMatches(t, varargin)
            qualify(t, 'verify', 'Matches', varargin);
        end
        function assertMatches(t, varargin)
            qualify(t, 'assert', 'Matches', varargin);
        end
        function verifyError(t, varargin)
            qualify(t, 'verify', 'Error', varargin);
        end
        function assertError(t, varargin)
            qualify(t, 'assert', 'Error', varargin);
        end
        function verifyWarning(t, varargin)
            qualify(t, 'verify', 'Warning', varargin);
        end
        function assertWarning(t, varargin)
            qualify(t, 'assert', 'Warning', varargin);
        end
        function verifyWarningFree(t, varargin)
            qualify(t, 'verify', 'WarningFree', varargin);
        end
        function assertWarningFree(t, varargin)
            qualify(t, 'assert', 'WarningFree', varargin);
        end
    end
    methods (Access = private)
        function qualify(t, kind, name, given)
            [holds, notes] = sinter_qualification(name, given);
            if holds
                return
            end
            notes = cellfun(@shown, notes, 'UniformOutput', false);
            complaint = strjoin([{[kind, name, ' failed.']}, notes], newline);
            if ~strcmp(kind, 'verify')
                error(['MATLAB:unittest:', kind], '%s', complaint);
            end
            t.complaints{end + 1} = complaint;
        end
    end
end

function text = shown(value)
text = deblank(evalc('disp(value)'));
end
