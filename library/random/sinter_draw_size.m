function extents = sinter_draw_size(parameters, sizes)
% extents = sinter_draw_size(parameters, sizes)
% The size of a draw from a distribution: that which a cell of sizes gives, or that of a cell of
% parameters. Each parameter must be a scalar or have that size.
arrays = parameters(~cellfun(@isscalar, parameters));
if ~isempty(sizes)
    extents = size(false(sizes{:}));
elseif ~isempty(arrays)
    extents = size(arrays{1});
else
    extents = [1 1];
end
if ~all(cellfun(@(array) isequal(size(array), extents), arrays))
    error('stats:statsizechk:InputSizeMismatch', ...
          'Each parameter must be a scalar, or have the size of the result.');
end
end
