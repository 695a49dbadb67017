function where = ismembc2(A, B)
% where = ismembc2(A, B)
% The last place of each element of A in the sorted B, or 0.
% Example:
%   where = ismembc2([2 5], [1 2 2 3])
where = sinter_number_places(A, B(end:-1:1));
where = (where > 0) .* (numel(B) + 1 - where);
end
