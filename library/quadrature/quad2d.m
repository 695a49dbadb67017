function [q, bound] = quad2d(f, a, b, c, d, varargin)
% [q, bound] = quad2d(f, a, b, c, d, 'AbsTol', 1e-5, 'RelTol', 0)
% The integral of f(x, y), where c and d may be functions of x, and the tolerance that it meets. The
% method is that of integral2, which needs neither 'Singular' nor 'MaxFunEvals'.
% Example:
%   q = quad2d(@(x, y) x .* y, 0, 1, 0, @(x) x)
[absolute, relative, ~, ~] = ...
    sinter_named_options('quad2d', {'AbsTol', 'RelTol', 'Singular', 'MaxFunEvals'}, varargin);
[absolute, relative] = deal([absolute, 1e-5], max([relative, 100 * eps]));
q = integral2(f, a, b, c, d, 'AbsTol', absolute(1), 'RelTol', relative);
bound = max(absolute(1), relative * abs(q));
end
