% Each row has a validator, a value that it takes and one that it refuses.
cases = {
    @mustBePositive, 1, 0;  @mustBeNonpositive, 0, 1;  @mustBeNegative, -1, 0
    @mustBeNonnegative, 0, NaN;  @mustBeFinite, 1, Inf;  @mustBeNonNan, Inf, NaN
    @mustBeNonzero, 1, [1 0];  @mustBeNonempty, 0, [];  @mustBeNumeric, 1, true
    @mustBeNumericOrLogical, true, 'a';  @mustBeFloat, single(1), int8(1);  @mustBeReal, 1, 1i
    @mustBeInteger, 2, 2.5;  @mustBeScalarOrEmpty, [], 1:2;  @mustBeVector, 1:2, []
    @mustBeRow, 1:2, [1; 2];  @mustBeColumn, [1; 2], 1:2;  @mustBeMatrix, [], ones(2, 2, 2)
    @mustBeText, {'a'}, 1;  @mustBeTextScalar, "a", {'a'};  @mustBeNonzeroLengthText, 'a', ""
    @mustBeValidVariableName, 'a', '1a';  @mustBeNonmissing, 1, NaN
    @mustBeFolder, '.', 'absent';  @mustBeFile, [mfilename('fullpath') '.m'], '.'
    @(x) mustBeGreaterThan(x, 1), 2, 1;  @(x) mustBeGreaterThanOrEqual(x, 1), 1, 0
    @(x) mustBeLessThan(x, 1), 0, 1;  @(x) mustBeLessThanOrEqual(x, 1), 1, 2
    @(x) mustBeInRange(x, 0, 1, 'exclude-upper'), 0, 1;  @(x) mustBeA(x, ["cell", "char"]), 'a', 1
    @(x) mustBeMember(x, [1 2]), [2 1], 3;  @(x) mustBeMember(x, {'on', 'off'}), "on", 'o'
};
for row = cases'
    [validator, good, bad] = row{:};
    validator(good);
    helper_fails(@() validator(bad), 'Value must');
end

validateattributes([1 2 3], {'numeric'}, {'row', 'increasing', '>=', 1, 'size', [1 NaN]});
helper_fails(@() validateattributes('a', {'numeric'}, {}), 'MATLAB:invalidType');
helper_fails(@() validateattributes(-1, {'double'}, {'even'}, 'f'), 'MATLAB:f:expectedEven');
helper_fails(@() validateattributes(1, {}, {'numel', 2}, 'f', 'x', 3), 'input number 3, x,');
assert(strcmp(validatestring('LIN', {'linear', 'cubic'}), 'linear'));
assert(strcmp(validatestring('a', {'abc', 'ab'}), 'ab'));
helper_fails(@() validatestring('a', {'ab', 'ac'}), 'MATLAB:ambiguousStringChoice');
helper_fails(@() validatestring('x', {'ab'}), 'MATLAB:unrecognizedStringChoice');
assert(isempty(nargchk(1, 2, 2)));
helper_fails(@() error(nargchk(1, 2, 3, 'struct')), 'MATLAB:nargchk:tooManyInputs');
mustBeNonsparse(1);
validateattributes(int8(3), ["char", "integer"], {"Scalar", 'odd', '<', 4, 'ndims', 2});
helper_fails(@() validateattributes([1 5], {'double'}, {'<=', 4}), 'MATLAB:notLessEqual');
helper_fails(@() validateattributes([1 5], {'double'}, {'size', [2 1]}), 'of size 2x1');
helper_fails(@() validateattributes([1 Inf], {'double'}, {'real', 'finite'}), 'MATLAB:expectedFinite');
helper_fails(@() validateattributes(1, {'double'}, {'tidy'}), 'Unknown attribute');
