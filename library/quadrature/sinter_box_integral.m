function q = sinter_box_integral(depth, f, given)
% q = sinter_box_integral(depth, f, {limits..., tolerance, method, extra...})
% The work of dblquad and triplequad: a method such as quad, nested. For library functions.
if numel(given) < 2 * depth
    error('MATLAB:minrhs', 'Not enough input arguments: %d limits are needed.', 2 * depth);
end
given(end + 1:2 * depth + 2) = {[]};
[tolerance, method] = given{2 * depth + (1:2)};
if isempty(method)
    method = @quad;
end
integrate = @(g, limits) feval(method, g, limits{:}, [tolerance, 1e-6 * ones(isempty(tolerance))]);
q = nested(integrate, sinter_function(f, given(2 * depth + 3:end)), given(1:2 * depth), {});
end

function q = nested(integrate, f, limits, outer)
if numel(limits) == 2
    integrand = @(x) f(x, outer{:});
else
    inner = @(value) nested(integrate, f, limits(1:end - 2), [{value}, outer]);
    integrand = @(values) arrayfun(inner, values);
end
q = integrate(integrand, limits(end - 1:end));
end
