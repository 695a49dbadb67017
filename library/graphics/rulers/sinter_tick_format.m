function varargout = sinter_tick_format(prefix, args)
% For xtickformat and its kin.
[ax, args] = sinter_target(args);
rulers = get(ax, [prefix, 'Axis']);
ruler = rulers(min(end, 1 + strcmp(get(ax, 'Side'), 'right')));
if isempty(args)
    varargout = {get(ruler, 'TickLabelFormat')};
    return
end
named = struct('auto', '%g', 'usd', '$%.2f', 'eur', '€%.2f', 'gbp', '£%.2f', 'jpy', '¥%.0f', ...
               'degrees', '%g°', 'percentage', '%g%%');
format = char(args{1});
if isfield(named, format)
    format = named.(format);
end
set(ruler, 'TickLabelFormat', replace(format, {'%d', '%i', '%,'}, {'%.0f', '%.0f', '%'}));
end
