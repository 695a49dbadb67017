function validateattributes(A, classes, attributes, varargin)
% validateattributes(A, classes, attributes)
% validateattributes(A, classes, attributes, functionName, variableName, position)
% Raises an error unless A has one of the classes and all the attributes, such as 'positive',
% 'vector', '>=', 3 or 'size', [2 NaN].
% Example:
%   validateattributes(3, {'numeric'}, {'scalar', 'positive'})
if ~sinter_isa_any(A, classes) && ~claims_class(A, cellstr(classes))
    [prefix, subject] = sinter_blame(varargin{:});
    error([prefix 'invalidType'], ...
          'Expected %s to be one of these types:\n\n%s\n\nInstead its type was %s.', ...
          subject, strjoin(cellstr(classes), ', '), class(A));
end
count = numel(attributes);
k = 0;
while k < count
    k = k + 1;
    name = attributes{k};
    switch name
        case 'scalar', holds = isscalar(A);
        case 'real', holds = isreal(A);
        case 'finite', holds = isfinite(A);
        case 'positive', holds = ~(A <= 0);
        case 'nonnegative', holds = ~(A < 0);
        case 'integer', holds = isreal(A) & isfinite(A) & A == floor(A);
        case 'nonempty', holds = ~isempty(A);
        case 'vector', holds = isvector(A);
        case '2d', holds = ismatrix(A);
        case '3d', holds = ndims(A) <= 3;
        case 'column', holds = iscolumn(A);
        case 'row', holds = isrow(A);
        case 'scalartext', holds = isStringScalar(A) || (ischar(A) && (isrow(A) || isempty(A)));
        case 'square', holds = is_square(A);
        case 'diag', holds = is_square(A) && isequal(A, diag(diag(A)));
        case 'nonsparse', holds = ~issparse(A);
        case 'binary', holds = A == 0 | A == 1;
        case 'even', holds = mod(A, 2) == 0;
        case 'odd', holds = mod(A, 2) == 1;
        case 'nonnan', holds = ~isnan(A);
        case 'nonzero', holds = A ~= 0;
        case 'increasing', holds = diff(A) > 0;
        case 'decreasing', holds = diff(A) < 0;
        case 'nondecreasing', holds = diff(A) >= 0;
        case 'nonincreasing', holds = diff(A) <= 0;
        case {'>', '>=', '<', '<=', 'size', 'numel', 'ncols', 'nrows', 'ndims'}
            k = k + 1;
            holds = check_with_value(A, name, attributes{k});
        otherwise
            attributes{k} = in_lower_case(name);
            k = k - 1;
            continue
    end
    if holds
        continue
    elseif ~isempty(holds)
        [prefix, subject] = sinter_blame(varargin{:});
        [mnemonic, wording] = describe(char(name), attributes{k});
        error([prefix mnemonic], 'Expected %s to be %s.', subject, wording);
    end
end
end

function tf = claims_class(A, classes)
% An object may have an isa of its own.
tf = any(cellfun(@(name) isa(A, name), classes), 'all');
end

function name = in_lower_case(given)
name = lower(char(given));
if strcmp(name, given)
    error('MATLAB:validateattributes:attributeNotFound', 'Unknown attribute ''%s''.', name);
end
end

function tf = is_square(A)
tf = ismatrix(A) && size(A, 1) == size(A, 2);
end

function holds = check_with_value(A, name, value)
switch name
    case '>', holds = A > value;
    case '>=', holds = A >= value;
    case '<', holds = A < value;
    case '<=', holds = A <= value;
    case 'numel', holds = numel(A) == value;
    case 'ncols', holds = size(A, 2) == value;
    case 'nrows', holds = size(A, 1) == value;
    case 'ndims', holds = ndims(A) == value;
    otherwise
        actual = size(A, 1:max(ndims(A), numel(value)));
        holds = numel(actual) == numel(value) && all(actual == value | isnan(value));
end
end

function [mnemonic, wording] = describe(name, value)
comparisons = {'>', '>=', '<', '<='; 'notGreater', 'notGreaterEqual', 'notLess', 'notLessEqual'};
measures = {'numel', 'ncols', 'nrows', 'ndims'
            'incorrectNumel', 'incorrectNumcols', 'incorrectNumrows', 'incorrectNumdims'};
if strcmp(name, 'size')
    mnemonic = 'incorrectSize';
    wording = sprintf('x%d', value);
    wording = ['of size ' wording(2:end)];
elseif any(strcmp(name, measures(1, :)))
    mnemonic = measures{2, strcmp(name, measures(1, :))};
    wording = sprintf('an array with %s equal to %d', name, value);
elseif any(strcmp(name, comparisons(1, :)))
    mnemonic = comparisons{2, strcmp(name, comparisons(1, :))};
    wording = sprintf('an array with all of the values %s %g', name, value);
else
    mnemonic = ['expected' upper(name(1)) name(2:end)];
    wording = name;
end
end
