function varargout = view(varargin)
% view(ax, azimuth, elevation)
% view(dimensions)
% [azimuth, elevation] = view
% Sets the direction from which axes are seen: by angles in degrees, by a vector [x y z] towards the
% viewer, or the usual one for 2 or 3 dimensions.
% Example:
%   surf(peaks); view(30, 45)
[ax, args] = sinter_target(varargin);
given = double([args{:}]);
if isequal(given, 2)
    set(ax, 'View', [0 90]);
elseif isequal(given, 3)
    set(ax, 'View', [-37.5 30]);
elseif numel(given) == 3
    set(ax, 'View', [atan2d(given(1), 0 - given(2)), atan2d(given(3), hypot(given(1), given(2)))]);
elseif ~isempty(args)
    set(ax, 'View', given);
end
if nargout == 2
    varargout = num2cell(get(ax, 'View'));
elseif nargout == 1 || isempty(args)
    error('Sinter:unsupported', 'view gives two angles, and not a matrix: use [az, el] = view.');
end
end
