function [args, pairs] = sinter_sample_grid(caller, args, count)
% The axes and X, Y and Z for fsurf and its kin, with `count` or MeshDensity points along each side.
[ax, functions, interval, pairs] = sinter_function_arguments(caller, args, [-5 5 -5 5]);
at = find(strcmpi(pairs, 'MeshDensity'), 1);
if ~isempty(at)
    count = pairs{at + 1};
    pairs(at:at + 1) = [];
end
[U, V] = meshgrid(linspace(interval(1), interval(2), count), ...
                  linspace(interval(3), interval(4), count));
data = [{U, V}, cellfun(@(f) sinter_evaluate_on(f, U, V), functions, 'UniformOutput', false)];
args = [{ax}, data(end - 2:end)];
end
