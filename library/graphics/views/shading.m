function shading(varargin)
% shading(ax, style)
% Colours surfaces and patches: 'faceted' has black edges, 'flat' has none, and 'interp' blends the
% colours of the corners.
% Example:
%   surf(peaks); shading interp
narginchk(1, 2);
[ax, args] = sinter_target(varargin);
style = sinter_choice('shading', args{1}, {'faceted', 'flat', 'interp'});
coloring = strrep(style, 'faceted', 'flat');
for h = reshape(findobj(ax, '-property', 'MeshStyle', '-or', 'Type', 'patch'), 1, [])
    colors = get(h, {'FaceColor', 'EdgeColor'});
    if any(strcmp(colors{2}, {'flat', 'interp'})) && ~any(strcmp(colors{1}, {'flat', 'interp'}))
        set(h, 'EdgeColor', coloring);
    elseif strcmp(style, 'faceted')
        set(h, 'EdgeColor', 'k');
    else
        set(h, 'EdgeColor', 'none');
    end
    if any(strcmp(colors{1}, {'flat', 'interp'}))
        set(h, 'FaceColor', coloring);
    end
end
end
