function check_exchanged(name, varargin)
% Asserts that a MAT-file holds the variables of `exchanged`, except for those that are named.
expected = rmfield(exchanged, varargin);
loaded = load(name);
assert(isequal(sort(fieldnames(loaded)), sort(fieldnames(expected))));
for field = fieldnames(expected)'
    a = expected.(field{1});
    b = loaded.(field{1});
    assert(isequaln(a, b) && strcmp(class(a), class(b)) && issparse(a) == issparse(b), ...
           '%s differs in %s', field{1}, name);
end
end
