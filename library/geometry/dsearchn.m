function [k, distances] = dsearchn(P, varargin)
% [k, distances] = dsearchn(P, Q)
% [k, distances] = dsearchn(P, T, Q, outside)
% The nearest row of P to each row of Q, or a given value beyond the triangulation T.
% Example:
%   k = dsearchn([0 0; 1 1], [0.9 0.8])
narginchk(2, 4);
Q = varargin{min(nargin - 1, 2)};
[k, distances] = sinter_nearest(full(P), full(Q));
if nargin == 4 && ~isempty(varargin{3})
    k(isnan(tsearchn(P, varargin{1}, Q))) = varargin{3};
end
end
