function varargout = imshow(picture, varargin)
% h = imshow(I, [low high], Name, value, ...)
% h = imshow(indices, map)
% Shows a grey, colour or indexed image, or an image file, with square pixels and no axes. The range
% [] is that of the data. The options are Parent, DisplayRange, Colormap, XData and YData.
% Example:
%   imshow(rand(8)); clf
[ax, args] = sinter_target(varargin);
[given, range, map, x, y, ~, border] = sinter_options('imshow', ...
    {'DisplayRange=', 'Colormap=', 'XData=', 'YData=', 'InitialMagnification=', ...
     'Border='}, args{:});
if ischar(picture) || isstring(picture)
    [picture, own_map] = imread(picture);
    given = [repmat({own_map}, ~isempty(own_map)), given];
end
is_indexed = ~isempty(given) && size(given{1}, 2) == 3;
if is_indexed
    h = image(ax, picture);
    map = given{1};
else
    h = imagesc(ax, picture);
    if isempty(given) && ~any(strcmpi(args, 'DisplayRange'))
        range = usual_range(picture);
    elseif ~isempty(given)
        range = given{1};
    end
end
ax = ancestor(h, 'axes');
if isempty(map)
    map = gray(256);
end
set(ax, 'Colormap', map, 'Visible', 'off', 'DataAspectRatio', [1 1 1]);
set_given(ax, 'CLim', range);
set_given(h, 'XData', x);
set_given(h, 'YData', y);
if strcmpi(border, 'tight') && isempty(get(ax, 'Cell'))
    set(ax, 'Position', [0 0 1 1]);
end
varargout(1:nargout) = {h};
end

function range = usual_range(picture)
range = [0 1];
if isinteger(picture)
    range = double([intmin(class(picture)), intmax(class(picture))]);
end
end

function set_given(h, name, value)
if ~isempty(value)
    set(h, name, value);
end
end
