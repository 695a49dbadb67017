function varargout = print(varargin)
% print(f, name, '-dpng', '-r300')
% pixels = print('-RGBImage')
% Saves a figure, with -dpng, -dsvg, -dpdf, -depsc or -djpeg. -r gives the dots per inch, and
% -vector keeps even surfaces and huge plots as paths.
% Example:
%   name = [tempname '.svg']; plot(1:3); print(name, '-dsvg'); delete(name)
[f, name, format] = deal([], '', '');
options = struct('Resolution', [], 'Vectors', false);
for given = varargin
    word = convertStringsToChars(given{1});
    if ~ischar(word)
        f = sinter_saved_figure(word);
    elseif ~startsWith(word, '-')
        name = word;
    elseif any(strcmpi(word, {'-vector', '-painters', '-image', '-opengl', '-zbuffer'}))
        options.Vectors = any(strcmpi(word, {'-vector', '-painters'}));
    elseif strcmpi(word, '-RGBImage')
        format = 'pixels';
    elseif startsWith(word, '-d')
        format = word(3:end);
    elseif startsWith(word, '-r') && str2double(word(3:end)) >= 0
        options.Resolution = str2double(word(3:end)) + 96 * strcmp(word, '-r0');
    elseif startsWith(word, '-f') && ~isnan(str2double(word(3:end)))
        f = sinter_saved_figure(str2double(word(3:end)));
    elseif ~any(strcmpi(word, {'-bestfit', '-fillpage', '-loose', '-noui'}))
        % Those ask for what is so already: the page is as large as the figure.
        error('Sinter:unsupported', 'print has no option ''%s''.', word);
    end
end
if isempty(f)
    f = sinter_saved_figure(get(0, 'CurrentFigure'));
end
options.Size = sinter_paper_size(f);
if strcmp(format, 'pixels')
    resolution = [options.Resolution, 150];
    varargout = {sinter_pixels(f, 'Scale', resolution(1) / 96, 'Size', options.Size)};
elseif isempty(name)
    error('Sinter:unsupported', 'print needs the name of a file: it does not use printers.');
else
    sinter_save_figure(f, name, format, options);
end
end
