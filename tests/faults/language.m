% Containers, text, handles and objects.
records = struct('name', {'ab', "cd"}, 'scores', {[1, 2], []});
records(3).scores(2, 2) = 5;
lookup = containers.Map('KeyType', 'char', 'ValueType', 'any');
for k = 1:3
    lookup(sprintf('key%d', k)) = records(k);
end
twice = @(f) @(x) f(f(x));
add_two = twice(@(x) x + 1);
guard = onCleanup(@() 0);
[first, rest] = split_off(add_two(1), {2, 'three'}, eval('4'));
fprintf('%d %d %s\n', first, numel(rest), strjoin(keys(lookup), '+'));
disp(records(3))

function [first, varargout] = split_off(first, varargin)
    varargout = {varargin};
end
