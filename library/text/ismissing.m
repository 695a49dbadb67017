function tf = ismissing(A, indicators)
% tf = ismissing(A)
% tf = ismissing(A, indicators)
% Which elements are missing strings, NaN, or empty character vectors in a cell array; or else which
% are among the indicators.
% Example:
%   tf = ismissing([1 NaN 3])
if nargin > 1
    tf = ismember(A, indicators) | (ismissing(A) & any(ismissing(indicators), 'all'));
elseif isstring(A)
    tf = isnan(strlength(A));
elseif iscellstr(A)
    tf = cellfun(@isempty, A);
elseif isfloat(A)
    tf = isnan(A);
else
    tf = repmat(isa(A, 'missing'), size(A));
end
end
