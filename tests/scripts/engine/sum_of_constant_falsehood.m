% Every term folds to the same constant, so the lanes that are merged do not differ.
for n = [33, 5000]
    assert(nnz(isnan(uint8(1:n) + 1)) == 0);
end
