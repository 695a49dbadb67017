function [holds, given] = sinter_qualification(name, given)
% [holds, notes] = sinter_qualification(name, {actual, expected, ...})
% Whether what verifyNAME asks for holds, and the values that explain it. For TestCase.
switch name
    case 'Equal'
        holds = are_equal(given{1}, given{2}, tolerances(given(3:end)));
    case 'NotEqual'
        holds = ~are_equal(given{1}, given{2}, [0, 0]);
    case {'True', 'False'}
        holds = islogical(given{1}) && isequal(given{1}, strcmp(name, 'True'));
    case 'Fail'
        holds = false;
    case {'Empty', 'NotEmpty'}
        holds = isempty(given{1}) == strcmp(name, 'Empty');
    case {'Size', 'Length', 'NumElements', 'Class'}
        measures = struct('Size', @size, 'Length', @length, 'NumElements', @numel, 'Class', @class);
        holds = isequal(measures.(name)(given{1}), given{2});
    case {'Error', 'Warning', 'WarningFree'}
        [failure, warned] = outcome(given{1});
        if ~strcmp(name, 'Error') && ~isempty(failure)
            rethrow(failure);
        end
        holds = is_expected(name, failure, warned, given(2:end));
    otherwise
        tests = struct('InstanceOf', @isa, 'LessThan', @lt, 'LessThanOrEqual', @le, ...
                       'GreaterThan', @gt, 'GreaterThanOrEqual', @ge, 'Substring', @contains, ...
                       'Matches', @(text, pattern) ~isempty(regexp(text, pattern, 'once')));
        holds = ~isempty(given{1}) && all(tests.(name)(given{1:2}), 'all');
end
end

function limits = tolerances(pairs)
limits = [0, 0];
for k = 1:2:numel(pairs) - 1
    limits(strcmp(sinter_choice('verifyEqual', pairs{k}, {'AbsTol', 'RelTol'}), ...
                  {'AbsTol', 'RelTol'})) = pairs{k + 1};
end
end

function tf = are_equal(actual, expected, limits)
% Unlike isequal, this minds classes and sparsity, and takes NaN as equal to itself.
alike = @(a, b) all(cellfun(@(x, y) are_equal(x, y, limits), a, b), 'all');
if ~strcmp(class(actual), class(expected)) || ~isequal(size(actual), size(expected))
    tf = false;
elseif iscell(actual)
    tf = alike(actual, expected);
elseif isstruct(actual) && isempty(setxor(fieldnames(actual), fieldnames(expected)))
    tf = alike(struct2cell(orderfields(actual)), struct2cell(orderfields(expected)));
elseif isobject(actual) && ~isstring(actual) && any(limits) && ~isempty(properties(actual))
    tf = are_equal(struct(actual), struct(expected), limits);
elseif isnumeric(actual) && ~isobject(actual)
    gaps = double(abs(actual - expected) + abs(expected - actual)) / (2 - isinteger(actual));
    is_near = gaps <= max(limits(1), limits(2) * abs(double(expected)));
    tf = issparse(actual) == issparse(expected) ...
         && all(actual == expected | is_near | (isnan(actual) & isnan(expected)), 'all');
else
    tf = isequaln(actual, expected) || isequal(actual, expected);
end
end

function [failure, warned] = outcome(action)
% `warned` holds the identifier of the last warning, if there was any.
[failure, warned] = deal([], {});
lastwarn('', '');
try
    action();
catch failure
end
[message, identifier] = lastwarn;
if ~isempty(message)
    warned = {identifier};
end
end

function tf = is_expected(name, failure, warned, expected)
if strcmp(name, 'WarningFree')
    tf = isempty(warned);
elseif strcmp(name, 'Warning')
    tf = any(strcmp(warned, expected{1}));
elseif isa(expected{1}, 'meta.class')
    tf = isa(failure, expected{1}.Name);
else
    tf = ~isempty(failure) && strcmp(failure.identifier, expected{1});
end
end
