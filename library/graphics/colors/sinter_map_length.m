function count = sinter_map_length(count)
% The given length of a colour map, or else that of the current figure's.
if nargin > 0
    sinter_check_whole('colormap', count, 0);
elseif isempty(get(0, 'CurrentFigure'))
    count = 256;
else
    count = size(get(gcf, 'Colormap'), 1);
end
end
