function solution = bvp5c(varargin)
% solution = bvp5c(f, conditions, guess, options)
% As bvp4c, with polynomials of degree 4.
% Example:
%   solution = bvp5c(@twoode, @twobc, bvpinit(0:4, [1 0]));
%   y = deval(solution, 1)
nodes = [0, (5 - sqrt(5)) / 10, (5 + sqrt(5)) / 10, 1];
solution = sinter_collocate(sinter_bvp_problem('bvp5c', varargin{:}), nodes);
end
