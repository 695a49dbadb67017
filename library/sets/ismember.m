function [tf, where] = ismember(A, B, varargin)
% [tf, where] = ismember(A, B, 'rows', 'legacy')
% Whether each element or row of A is in B, and the first place where it is, or 0.
% 'legacy' gives the last place.
% Example:
%   [tf, where] = ismember([2 5], [1 2 3])
if nargin == 2 && sinter_fits_double(A) && sinter_fits_double(B)
    [tf, where] = among_numbers(A, B);
    return
elseif nargin == 2 && (iscell(A) || iscell(B) || (isstring(A) && isstring(B)))
    [A, B] = sinter_comparable(A, B);
    where = sinter_text_places(A, B);
    tf = where > 0;
    return
end
[~, by_rows, legacy] = sinter_options('ismember', {'rows', 'legacy'}, varargin{:});
if legacy
    rows = repmat({'rows'}, 1, by_rows);
    if ~by_rows
        [A, B] = sinter_comparable(A, B);
        B = B(:);
    end
    [tf, where] = ismember(A, flipud(B), rows{:});
    where(tf) = size(B, 1) + 1 - where(tf);
    return
elseif by_rows
    [~, ~, groups] = unique([A; B], 'rows');
    [A, B] = deal(groups(1:size(A, 1), 1), groups(size(A, 1) + 1:end, 1));
elseif issparse(A) || issparse(B)
    [tf, where] = ismember(full(A), full(B));
    return
else
    [A, B] = sinter_comparable(A, B);
    [~, ~, groups] = unique([A(:); B(:)]);
    [A, B] = deal(reshape(groups(1:numel(A)), size(A)), groups(numel(A) + 1:end));
end
[tf, where] = among_numbers(A, B);
end

function [tf, where] = among_numbers(A, B)
% Comparing all pairs fuses, and beats a table if one side has few elements and the other many.
if ~isempty(B) && numel(A) * numel(B) > 1000 && (isscalar(A) || numel(B) <= 8)
    [tf, where] = max(A(:) == reshape(B, 1, []), [], 2);
    [tf, where] = deal(reshape(tf, size(A)), reshape(where .* tf, size(A)));
else
    where = sinter_number_places(A, B);
    tf = where > 0;
end
end
