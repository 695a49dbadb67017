function A = sinter_runs(v, height, starts)
% A = sinter_runs(v, height, starts)
% A column for each of a row of starts, with so many elements of v from there on.
if isnumeric(v) && ~issparse(v) && ~isgpuarray(v) && ~isobject(v)
    A = sinter_copy_runs(v, height, starts);
else
    A = reshape(v((0:height - 1)' + starts), height, numel(starts));
end
end
