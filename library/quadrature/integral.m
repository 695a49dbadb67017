function q = integral(f, a, b, varargin)
% q = integral(f, a, b, 'AbsTol', 1e-10, 'RelTol', 1e-6, 'Waypoints', points, 'ArrayValued', false)
% The integral of f, which takes a vector of points, or with 'ArrayValued' takes one and returns an
% array. The limits may be infinite. If they or the waypoints are complex, the path is a polygon.
% 'Vectorized', false also gives f one point at a time.
% Example:
%   q = integral(@(x) exp(-x .^ 2), -Inf, Inf)
[extra, goal.AbsTol, goal.RelTol, goal.Waypoints, goal.ArrayValued, vectorized] = ...
    sinter_options('integral', ...
                   {'AbsTol=', 'RelTol=', 'Waypoints=', 'ArrayValued=', 'Vectorized='}, ...
                   varargin{:});
if ~isempty(extra)
    error('MATLAB:integral:invalidOption', 'Only names and values may follow the limits.');
elseif ~isempty(vectorized) && ~vectorized
    goal.ArrayValued = true;
end
q = sinter_line_integral(sinter_function(f, {}), a, b, goal);
end
