function order = colperm(S)
% order = colperm(S)
% The columns by rising number of nonzeros.
% Example:
%   order = colperm(sparse([1 0; 1 1]))
[~, order] = sort(full(sum(S ~= 0, 1)));
end
