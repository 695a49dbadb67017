function frame = getframe(subject)
% frame = getframe(subject)
% The picture of a figure or axes, as an RGB image in the field cdata.
% Example:
%   plot(1:3); frame = getframe(gcf);
if nargin == 0
    subject = gca;
end
f = sinter_saved_figure(subject);
pixels = sinter_pixels(f);
if isgraphics(subject, 'axes')
    units = get(subject, 'Units');
    set(subject, 'Units', 'pixels');
    box = round(get(subject, 'Position'));
    set(subject, 'Units', units);
    pixels = pixels(max(end - box(2) - box(4) + 1, 1):min(end - box(2), end), ...
                    max(box(1) + 1, 1):min(box(1) + box(3), end), :);
end
frame = struct('cdata', pixels, 'colormap', []);
end
