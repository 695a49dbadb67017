function varargout = lightangle(varargin)
% h = lightangle(ax, azimuth, elevation)
% Adds a light, or moves a given one, with angles as view takes them.
% Example:
%   surf(peaks); lightangle(-45, 30);
if nargin == 3 && isgraphics(varargin{1}, 'light')
    h = varargin{1};
else
    h = light(sinter_target(varargin));
end
[azimuth, elevation] = deal(varargin{end-1:end});
direction = [cosd(elevation) * sind(azimuth), -cosd(elevation) * cosd(azimuth), sind(elevation)];
set(h, 'Style', 'infinite', 'Position', direction .* get(get(h, 'Parent'), 'DataAspectRatio'));
varargout(1:nargout) = {h};
end
