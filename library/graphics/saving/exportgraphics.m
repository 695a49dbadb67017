function exportgraphics(subject, name, varargin)
% exportgraphics(subject, name, Name, value, ...)
% Saves a figure or axes without margins, as PNG, SVG, PDF, EPS or JPEG. The options are Resolution,
% ContentType ('auto' or 'vector'), BackgroundColor and Padding ('tight' or 'figure').
% Example:
%   name = [tempname '.svg']; plot(1:3); exportgraphics(gca, name); delete(name)
narginchk(2, Inf);
[resolution, content, background, padding, appends] = sinter_named_options('exportgraphics', ...
    {'Resolution', 'ContentType', 'BackgroundColor', 'Padding', 'Append'}, varargin);
if appends
    error('Sinter:unsupported', 'exportgraphics cannot append to a file.');
end
f = sinter_saved_figure(subject);
options.Resolution = resolution;
options.Vectors = strcmp(sinter_choice('ContentType', content, {'auto', 'vector', 'image'}), ...
                         'vector');
options.Crop = strcmp(sinter_choice('Padding', padding, {'tight', 'figure'}), 'tight');
options.Background = color_of(background, f);
sinter_save_figure(subject, name, '', options);
end

function rgba = color_of(given, f)
if isempty(given) || strcmpi(given, 'current')
    given = get(f, 'Color');
end
if strcmpi(given, 'none')
    rgba = [1 1 1 0];
    return
elseif ischar(given)
    given = sinter_color(given);
end
if numel(given) ~= 3
    error('MATLAB:print:InvalidColor', ...
          'BackgroundColor must be a colour, ''none'' or ''current''.');
end
rgba = [given(:)', 1];
end
