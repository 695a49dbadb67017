function pixels = sinter_paper_size(f)
% The size that PaperPosition gives a printed figure.
box = get(f, 'PaperPosition');
units = struct('inches', 96, 'centimeters', 96 / 2.54, 'points', 96 / 72, 'normalized', ...
               96 * [8.5 11]);
pixels = [];
if strcmp(get(f, 'PaperPositionMode'), 'manual')
    pixels = box(3:4) .* units.(get(f, 'PaperUnits'));
end
end
