function r = sprank(A)
% r = sprank(A)
% The most nonzeros that lie in different rows and columns.
% Example:
%     r = sprank(sparse([1 1; 0 0]))
r = nnz(dmperm(A));
end
