function varargout = tiledlayout(varargin)
% t = tiledlayout(rows, columns, Name, value, ...)
% t = tiledlayout('flow')
% Replaces what a figure holds by a grid for nexttile. With 'flow', 'vertical' or 'horizontal' the
% grid grows as needed. TileSpacing and Padding may be 'loose', 'compact' or 'tight'.
% Example:
%   tiledlayout(1, 2); nexttile; plot(1:3); nexttile; bar(1:3); clf
[f, args] = sinter_figure_target(varargin);
if numel(args) > 1 && isnumeric(args{1})
    sinter_check_whole('tiledlayout', [args{1:2}], 1);
    args = [{'GridSize', [args{1:2}]}, args(3:end)];
elseif mod(numel(args), 2) == 1
    args = [{'TileArrangement'}, args];
else
    args = [{'TileArrangement', 'flow'}, args];
end
t = sinter_graphic('tiledlayout', f, args{:});
delete(setdiff(get(f, 'Children'), t));
varargout(1:nargout) = {t};
end
