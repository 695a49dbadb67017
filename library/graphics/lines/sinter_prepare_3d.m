function ax = sinter_prepare_3d(ax)
% As sinter_prepare, with the usual view and a grid.
ax = sinter_prepare(ax, 'axes', 'View', [-37.5 30], 'XGrid', 'on', 'YGrid', 'on', 'ZGrid', 'on');
end
