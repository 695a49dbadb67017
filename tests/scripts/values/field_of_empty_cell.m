% A field turns an empty cell into a struct, as it does an empty matrix.
options = {};
options.depth = 3;
assert(isequal(options, struct('depth', 3)));

settings.inner = {};
settings.inner.limits.upper = 2;
assert(isequal(settings.inner, struct('limits', struct('upper', 2))));

filled = {1};
try
    filled.depth = 3;
catch failure
end
assert(contains(failure.message, 'dot indexing') && isequal(filled, {1}));
