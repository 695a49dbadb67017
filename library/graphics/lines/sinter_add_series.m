function handles = sinter_add_series(type, ax, names, series, pairs)
% Adds a plot for each row of `series`, whose columns are the values of the named properties.
handles = cell(size(series, 1), 1);
for k = 1:numel(handles)
    handles{k} = sinter_series(type, ax, names, series(k, :), pairs{:});
end
if isscalar(handles)
    handles = handles{1};
else
    handles = vertcat(gobjects(0, 1), handles{:});
end
end
