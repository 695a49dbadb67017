function [x, squared_norm, residual, converged, output, gradient] = lsqnonneg(C, d, options)
% [x, squared_norm, residual, converged, output, lambda] = lsqnonneg(C, d, options)
% x = lsqnonneg(problem)
% Minimises norm(C * x - d) for x >= 0, by the active sets of Lawson and Hanson. Of the options of
% optimset, TolX, MaxIter and Display apply. A problem is a struct of C, d and options.
% Example:
%   x = lsqnonneg([1 0; 0 1], [2; -1])
if nargin == 1 && isstruct(C)
    [C, d, options] = deal(C.C, C.d, sinter_setting(C, 'options', []));
elseif nargin < 3
    options = [];
end
if ~isreal(C) || ~isreal(d) || ~isequal(size(d), [size(C, 1), 1])
    error('MATLAB:lsqnonneg:invalidInput', 'C must be real, and d a real column that is as long.');
elseif ~all(isfinite(nonzeros(C))) || ~all(isfinite(d))
    error('MATLAB:lsqnonneg:invalidInput', 'C and d must be free of NaN and Inf.');
end
n = size(C, 2);
tolerance = sinter_setting(options, 'TolX', 10 * eps(class(C)) * norm(C, 1) * max(size(C)));
most = sinter_setting(options, 'MaxIter', 10 * n);
level = sinter_choice('Display', sinter_setting(options, 'Display', []), ...
                      {'notify', 'off', 'none', 'final', 'iter'});
x = zeros(n, 1);
gradient = C' * d;
iterations = 0;
converged = 1;
while converged
    [steepest, entering] = max(gradient .* (x == 0));
    if n == 0 || ~(steepest > tolerance)
        break
    end
    free = x > 0;
    free(entering) = true;
    [x, solves] = descend(C, d, x, free);
    iterations = iterations + solves;
    gradient = C' * (d - C * x);
    converged = double(iterations <= most);
end
residual = d - C * x;
squared_norm = residual' * residual;
messages = {'Exiting: the iteration count is exceeded.', 'Optimization terminated.'};
output = struct('iterations', iterations, 'algorithm', 'active-set', ...
                'message', messages{converged + 1});
if any(strcmp(level, {'final', 'iter'}))
    disp(output.message);
end
if ~converged && nargout < 4 && strcmp(level, 'notify')
    warning('MATLAB:lsqnonneg:IterationCountExceeded', output.message);
end
end

function [x, solves] = descend(C, d, x, free)
% Moves towards the minimum over the free unknowns, and fixes each one that reaches zero on the way.
solves = 0;
while true
    target = zeros(size(x));
    target(free) = C(:, free) \ d;
    solves = solves + 1;
    blocking = find(free & target < 0);
    if isempty(blocking)
        x = target;
        return
    end
    [step, first] = min(x(blocking) ./ (x(blocking) - target(blocking)));
    x = x + step * (target - x);
    free(blocking(first)) = false;
    x(~free) = 0;
end
end
