% An object of an old-style class reaches a worker that has never made one, and comes back.
start = Legacy(5);
parfor i = 1:2
    later{i} = Legacy(double(start) + i);
end
assert(isa(later{2}, 'Legacy') && double(later{2}) == 7);
