function rotate(handles, direction, degrees, origin)
% rotate(handles, direction, degrees, origin)
% Turns the data of lines, surfaces and patches about an axis [x y z], or [azimuth elevation]. It
% passes through the middle of the axes, or through `origin`.
% Example:
%   rotate(surf(peaks(9)), [0 0 1], 30)
if nargin < 4
    origin = mean(cell2mat(get(ancestor(handles(1), 'axes'), {'XLim', 'YLim', 'ZLim'})'), 2);
end
if numel(direction) == 2
    direction = [cosd(direction(2)) * [cosd(direction(1)), sind(direction(1))], sind(direction(2))];
end
u = direction(:) / norm(direction);
turn = cosd(degrees) * eye(3) + (1 - cosd(degrees)) * (u * u') + ...
       sind(degrees) * [0, -u(3), u(2); u(3), 0, -u(1); -u(2), u(1), 0];
names = {'XData', 'YData', 'ZData'};
for h = reshape(sinter_handles(handles), 1, [])
    data = get(h, names);
    if isempty(data{3})
        data{3} = zeros(size(data{2}));
    end
    data = sinter_spread_places('rotate', data, 2, 1);
    points = ([data{1}(:), data{2}(:), data{3}(:)] - origin(:)') * turn' + origin(:)';
    if isgraphics(h, 'surface')
        set(h, 'CDataMode', 'manual');
    end
    set(h, names, cellfun(@(A) reshape(A, size(data{3})), num2cell(points, 1), 'UniformOutput', ...
                          false));
end
end
