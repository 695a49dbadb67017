function sinter_legend_changed(h, ~)
% A legend's String is the DisplayName of its entries.
labels = get(h, 'String');
sinter_store(h, 'StringMode', 'auto');
legend(h, labels);
end
