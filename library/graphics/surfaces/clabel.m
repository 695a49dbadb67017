function clabel(~, varargin)
% clabel(M, h, levels, Name, value, ...)
% Labels the lines of a contour plot, or those at the given levels.
% Example:
%   [M, h] = contour(peaks); clabel(M, h, 'FontSize', 8)
args = varargin;
if ~isempty(args) && isscalar(args{1}) && isgraphics(args{1}, 'contour')
    [h, args] = deal(args{1}, args(2:end));
else
    h = findobj(gca, 'Type', 'contour');
    h = h(1:min(end, 1));
end
if ~isempty(args) && isnumeric(args{1})
    args = [{'TextList'}, args];
end
args(strcmpi(args, 'Color')) = {'LabelColor'};
set(h, 'ShowText', 'on', args{:});
end
