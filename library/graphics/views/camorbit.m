function camorbit(varargin)
% camorbit(ax, azimuth, elevation)
% Turns the view by those angles, in degrees.
% Example:
%   surf(peaks(9)); camorbit(20, 10)
[ax, args] = sinter_target(varargin);
if numel(args) ~= 2
    error('Sinter:unsupported', 'camorbit takes two angles.');
end
view(ax, get(ax, 'View') + [args{:}]);
end
