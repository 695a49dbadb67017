function tf = allunique(A, varargin)
% tf = allunique(A, 'rows')
% Whether no element, or no row, comes twice. Missing values all differ.
% Example:
%   tf = allunique([3 1 3])
[~, by_rows] = sinter_options('allunique', {'rows'}, varargin{:});
if ~by_rows && ~istable(A)
    A = A(:);
end
tf = size(unique(A, varargin{:}), 1) == size(A, 1);
end
