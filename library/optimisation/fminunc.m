function [x, value, flag, output, slope, hessian] = fminunc(varargin)
% [x, value, flag, output, gradient, hessian] = fminunc(f, x0, options)
% A local minimum of a smooth f near x0, by the BFGS method. With GradObj 'on', f gives its gradient
% second. The flag is 1 if the gradient fell to TolFun times its first size, 2 for a step below
% TolX, 5 if no lower point was found, 0 at a limit of optimset, and -1 if OutputFcn stopped it.
% Example:
%   x = fminunc(@(x) (x(1) - 1)^2 + (x(2) - 2)^4, [0 0], optimset('Display', 'off'))
[f, start, search] = sinter_search('fminunc', {'x0'}, varargin{:});
[x, shape] = deal(start{1}(:), size(start{1}));
search = with_settings(search, numel(x));
probe = @(at) value_and_slope(search, @(column) f(reshape(column, shape)), at);
[value, slope, count] = probe(x);
goal = search.TolFun * (1 + norm(slope, Inf));
[inverse, steps, flag] = deal(eye(numel(x)) / max(norm(slope, Inf), 1), 0, []);
sinter_progress(search, 'init', start{1}, value, 0, count);
while isempty(flag) && norm(slope, Inf) > goal
    [step, lower, next_slope, calls] = line_search(probe, x, value, slope, -inverse * slope);
    inverse = updated(inverse, step, next_slope - slope, steps == 0);
    [x, value, slope, steps, count] = deal(x + step, lower, next_slope, steps + 1, count + calls);
    if search.is_watched && sinter_progress(search, 'iter', reshape(x, shape), value, steps, count)
        flag = -1;
    elseif norm(slope, Inf) > goal && norm(step ./ (1 + abs(x)), Inf) < search.TolX
        flag = 5 - 3 * any(step);
    elseif steps >= search.MaxIter || count >= search.MaxFunEvals
        flag = 0;
    end
end
if isempty(flag)
    flag = 1;
end
if nargout > 5
    hessian = sinter_jacobian(@(at) slope_at(probe, at), x, slope, eps ^ 0.25 * max(abs(x), 1));
    hessian = (hessian + hessian') / 2;
end
x = reshape(x, shape);
output = struct('iterations', steps, 'funcCount', count, 'firstorderopt', norm(slope, Inf), ...
                'algorithm', 'quasi-newton');
output = sinter_end_search(search, flag, 'It found a local minimum.', x, value, output);
end

function search = with_settings(search, n)
sinter_choice('fminunc', search.Algorithm, {'quasi-newton'});
search.TolFun = sinter_setting(search, 'OptimalityTolerance', search.TolFun);
search.TolX = sinter_setting(search, 'StepTolerance', search.TolX);
search.MaxIter = sinter_setting(search, 'MaxIterations', search.MaxIter);
search.gives_slope = sinter_setting(search, 'SpecifyObjectiveGradient', ...
                                    strcmpi(search.GradObj, 'on'));
search.MaxFunEvals = sinter_setting(search, 'MaxFunctionEvaluations', ...
                                    sinter_setting(search, 'MaxFunEvals', 100 * n));
search.is_central = strcmpi(sinter_setting(search, 'FiniteDifferenceType', search.FinDiffType), ...
                            'central');
end

function [value, slope, calls] = value_and_slope(search, f, x)
calls = 1;
if search.gives_slope
    [value, slope] = f(x);
    slope = slope(:);
    return
end
value = sinter_objective(search, f, x);
scales = max(abs(x), abs(reshape(sinter_setting(search, 'TypicalX', 1), [], 1)));
steps = eps(class(x)) ^ (1 / (2 + search.is_central)) * scales;
slope = sinter_jacobian(f, x, value, steps)';
if search.is_central
    slope = (slope + sinter_jacobian(f, x, value, -steps)') / 2;
end
calls = 1 + numel(x) * (1 + search.is_central);
end

function slope = slope_at(probe, x)
[~, slope] = probe(x);
end

function [step, lowest, next_slope, calls] = line_search(probe, x, value, slope, direction)
% Doubles or bisects until Wolfe's conditions hold. Failing that it gives the last lower point.
[step, lowest, next_slope, calls] = deal(0 * x, value, slope, 0);
[short, long, share, descent] = deal(0, Inf, 1, slope' * direction);
for attempt = 1:40
    [found, found_slope, spent] = probe(x + share * direction);
    calls = calls + spent;
    if ~(found <= value + 1e-4 * share * descent && found < value)
        long = share;
    else
        [step, lowest, next_slope, short] = deal(share * direction, found, found_slope, share);
        if found_slope' * direction >= 0.9 * descent
            return
        end
    end
    share = min(2 * share, (short + long) / 2);
end
end

function inverse = updated(inverse, step, change, is_first)
curvature = step' * change;
if curvature <= 0
    return
elseif is_first
    inverse = curvature / (change' * change) * eye(numel(step));
end
image = inverse * change;
inverse = inverse + ((1 + change' * image / curvature) * (step * step') ...
                     - image * step' - step * image') / curvature;
end
