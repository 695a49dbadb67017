function varargout = campos(varargin)
% campos(ax, [x y z])
% place = campos
% Views axes from the direction of a point, or gives a point in the direction of the viewer.
% Example:
%   surf(peaks(9)); campos([20 -20 40])
[ax, args] = sinter_target(varargin);
limits = cell2mat(get(ax, {'XLim', 'YLim', 'ZLim'})')';
[centre, units] = deal(mean(limits), get(ax, 'DataAspectRatio'));
if ~isempty(args)
    view(ax, (args{1}(:)' - centre) ./ units);
    return
end
[azimuth, elevation] = view(ax);
direction = [cosd(elevation) * [sind(azimuth), -cosd(azimuth)], sind(elevation)];
varargout = {centre + 5 * norm(diff(limits) ./ units) * direction .* units};
end
