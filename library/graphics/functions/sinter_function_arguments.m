function [ax, functions, interval, pairs] = sinter_function_arguments(caller, args, usual)
% Splits the arguments of fplot and its kin. An interval for x alone serves for y too.
[ax, args] = sinter_target(args);
count = find([~cellfun(@(f) isa(f, 'function_handle'), args), true], 1) - 1;
if count == 0
    error('MATLAB:fplot:InvalidExpression', '%s needs a function handle.', caller);
end
[data, pairs] = sinter_plot_arguments(caller, args(count + 1:end), 0:3);
% Older code may also give a tolerance or a number of points, which the sampling betters.
data = data(~cellfun(@isscalar, data));
[functions, interval] = deal(args(1:count), double([data{:}]));
if isempty(interval)
    interval = usual;
elseif numel(interval) == 2
    interval = repmat(interval(:)', 1, numel(usual) / 2);
end
if numel(interval) ~= numel(usual) || ~all(isfinite(interval)) || ...
        any(interval(1:2:end) >= interval(2:2:end))
    error('MATLAB:fplot:InvalidInterval', ...
          'The interval of %s must have finite, increasing ends.', caller);
end
end
