% Many pages are multiplied in one step, with any expansion of their extents.
rng(7, 'philox');
whole = @(varargin) round(8 * rand(varargin{:})) - 4;
pairs = {whole(37, 9, 40), whole(9, 13, 40)
         whole(37, 9), whole(9, 13, 40)
         single(whole(37, 9, 40)), whole(13, 9)'
         whole(37, 9, 3, 1), whole(9, 13, 1, 5) + 1i * whole(9, 13, 1, 5)
         whole(1, 70, 12), whole(70, 60, 12)
         whole(60, 70, 12) * 1i, whole(70, 1, 12) + 2i};
for k = 1:size(pairs, 1)
    [X, Y] = pairs{k, :};
    expected = permute(sum(permute(X, [1, 5, 3, 4, 2]) .* permute(Y, [5, 2, 3, 4, 1]), 5), 1:4);
    Z = pagemtimes(X, Y);
    assert(isequal(Z, expected) && isa(Z, class(expected)));
end
