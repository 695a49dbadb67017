function varargout = slice(varargin)
% surfaces = slice(ax, X, Y, Z, V, xs, ys, zs, method)
% Colours planes through a volume at the given x, y and z, or a surface that three matrices give.
% Example:
%   slice(rand(4, 4, 4), 2, 3, [])
[ax, args] = sinter_target(varargin);
[grids, V, rest] = sinter_volume('slice', args, numel(args) > 5);
sheets = {rest(1:3)};
if min(size(rest{1})) < 2
    sheets = {};
    lines = cellfun(@unique, grids, 'UniformOutput', false);
    for dim = 1:3
        for place = rest{dim}(:)'
            sheet = lines;
            sheet{dim} = place;
            [sheet{:}] = meshgrid(sheet{:});
            sheets{end + 1} = cellfun(@squeeze, sheet, 'UniformOutput', false);
        end
    end
end
ax = sinter_prepare_3d(ax);
surfaces = gobjects(numel(sheets), 1);
for k = 1:numel(sheets)
    surfaces(k) = surface(ax, sheets{k}{:}, interp3(grids{:}, V, sheets{k}{:}, rest{4:end}));
end
varargout(1:nargout) = {surfaces};
end
