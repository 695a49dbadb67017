function saveas(handle, name, format)
% saveas(f, name, format)
% Saves a figure as PNG, SVG, PDF, EPS or JPEG, as the format or the name's extension says.
% Example:
%   name = [tempname '.svg']; plot(1:3); saveas(gcf, name); delete(name)
narginchk(2, 3);
if nargin < 3
    format = '';
end
f = sinter_saved_figure(handle);
sinter_save_figure(f, name, char(format), struct('Resolution', [], 'Size', sinter_paper_size(f)));
end
