function helper_agrees(f, varargin)
% Asserts that f gives the same bits on the GPU as it does for small arrays, which stay on the CPU.
moved = cellfun(@gpuArray, varargin, 'UniformOutput', false);
expected = f(varargin{:});
actual = gather(f(moved{:}));
assert(strcmp(class(actual), class(expected)) && isequal(size(actual), size(expected)));
is_same = actual == expected | (actual ~= actual & expected ~= expected);
if isfloat(expected) && isreal(expected)
    is_same = is_same & (expected ~= 0 | 1 ./ actual == 1 ./ expected);
end
wrong = find(~is_same, 1);
assert(isempty(wrong), '%s of %s: element %d is %.17g, not %.17g', func2str(f), ...
       class(varargin{1}), wrong, actual(wrong), expected(wrong));
end
