function [A, B, rows, order, finish, arrange] = sinter_sets(caller, A, B, varargin)
% [A, B, rows, order, finish, arrange] = sinter_sets(caller, A, B, varargin{:})
% Two sets with one member to a row, the options to pass on to ismember and unique, and functions
% that give the result and its indices their final shapes. For library functions.
rows = {};
order = {};
[by_rows, legacy] = deal(false);
if nargin > 3
    [~, by_rows, stable, legacy] = ...
        sinter_options(caller, {'rows', 'stable', 'legacy', 'sorted'}, varargin{:});
    rows = [repmat({'rows'}, 1, by_rows), repmat({'legacy'}, 1, legacy)];
    order = [rows, repmat({'stable'}, 1, stable)];
end
[finish, arrange] = deal(@(C) C);
if by_rows
    return
elseif ~isnumeric(A) || ~isnumeric(B)
    [A, B] = sinter_comparable(A, B);
end
if legacy && ~(iscolumn(A) && iscolumn(B) && numel(A) * numel(B) ~= 1)
    [finish, arrange] = deal(@(C) reshape(C, 1, []));
elseif isrow(A) && (isrow(B) || strcmp(caller, 'setdiff'))
    finish = @(C) reshape(C, 1, []);
end
A = A(:);
B = B(:);
end
