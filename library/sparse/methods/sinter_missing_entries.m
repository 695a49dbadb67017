function missing = sinter_missing_entries(C, caller, words)
% missing = sinter_missing_entries(C, caller, words)
% The entries of a sparse matrix that the options of a sum, product or mean leave out.
[~, omit, also] = sinter_options(caller, {'omitnan', 'omitmissing', 'includenan', ...
    'includemissing', 'double', 'default', 'native'}, words{:});
if omit || also
    missing = isnan(C);
else
    missing = logical(sparse(size(C, 1), size(C, 2)));
end
end
