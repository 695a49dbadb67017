function solution = bvp4c(varargin)
% solution = bvp4c(f, conditions, guess, options)
% Solves y' = f(x, y) where conditions(ya, yb) is zero, by cubic collocation on a mesh that it
% refines. With unknown parameters in the guess, both functions take those last. With several
% regions, f takes the region's number after y, and ya and yb have a column for each. See bvpinit,
% bvpset and deval.
% Example:
%   solution = bvp4c(@(x, y) [y(2); -y(1)], @(a, b) [a(1); b(1) - 1], bvpinit(0:0.5:1.5, [0 1]));
%   y = deval(solution, 1)
solution = sinter_collocate(sinter_bvp_problem('bvp4c', varargin{:}), [0, 1/2, 1]);
end
