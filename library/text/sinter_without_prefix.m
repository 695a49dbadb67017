function texts = sinter_without_prefix(texts, prefix)
% A cell array of the texts, less their blanks and a prefix in either case.
texts = strtrim(cellstr(texts));
for k = find(strncmpi(texts(:)', prefix, numel(prefix)))
    texts{k} = texts{k}(numel(prefix) + 1:end);
end
end
