function varargout = camlight(varargin)
% h = camlight(ax, place)
% h = camlight(azimuth, elevation)
% Adds a light beside the viewer: 'right', 'left', 'headlight', or at the given angles.
% Example:
%   surf(peaks); camlight left
args = varargin(~strcmpi(varargin, 'local') & ~strcmpi(varargin, 'infinite'));
if ~isempty(args) && isscalar(args{1}) && isgraphics(args{1}, 'light')
    [target, args] = deal(args{1}, args(2:end));
else
    [target, args] = sinter_target(args);
end
if numel(args) == 2
    offset = [args{:}];
else
    places = struct('right', [30 30], 'left', [-30 30], 'headlight', [0 0]);
    offset = places.(sinter_choice('camlight', [args{:}], fieldnames(places)));
end
angles = get(ancestor(target, 'axes'), 'View') + offset;
[varargout{1:nargout}] = lightangle(target, angles(1), angles(2));
end
