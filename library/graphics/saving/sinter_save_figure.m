function sinter_save_figure(subject, name, format, options)
% Writes a figure or axes. Without a format the name's extension tells it, and without an extension
% the name gets the format's. `options` has the Resolution, and those of sinter_picture.
if ~(ischar(name) || isStringScalar(name)) || strlength(name) == 0
    error('MATLAB:print:InvalidFileName', 'The name of the file must be text.');
end
name = char(name);
[~, ~, extension] = fileparts(name);
if isempty(format)
    format = extension(2:end);
end
kind = lower(format);
if any(strcmp(kind, {'epsc', 'eps2', 'epsc2', 'ps', 'psc', 'ps2', 'psc2'}))
    kind = 'eps';
elseif strcmp(kind, 'jpeg')
    kind = 'jpg';
elseif ~any(strcmp(kind, {'png', 'svg', 'pdf', 'eps', 'jpg', 'ppm'}))
    error('Sinter:unsupported', ...
          'Cannot save ''%s'' as ''%s'': figures are saved as png, svg, pdf, eps, jpg or ppm.', ...
          name, format);
end
if isempty(extension)
    name = [name, '.', kind];
end
if isempty(options.Resolution)
    options.Resolution = 150 + 150 * any(strcmp(kind, {'svg', 'pdf', 'eps'}));
end
options.Scale = options.Resolution / 96;
options = rmfield(options, 'Resolution');
pairs = [fieldnames(options), struct2cell(options)]';
if strcmp(kind, 'jpg')
    imwrite(sinter_pixels(subject, pairs{:}), name, 'jpg', 'Quality', 95);
else
    sinter_picture(subject, kind, name, pairs{:});
end
end
