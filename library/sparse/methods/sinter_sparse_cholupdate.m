function [R, varargout] = sinter_sparse_cholupdate(R, x, varargin)
% [R1, flag] = sinter_sparse_cholupdate(R, x, direction)
% cholupdate for a sparse factor, which an update may fill.
was_sparse = issparse(R);
[R, varargout{1:nargout - 1}] = cholupdate(full(R), full(x), varargin{:});
if was_sparse
    R = sparse(R);
end
end
