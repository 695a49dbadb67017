function varargout = annotation(varargin)
% h = annotation(f, 'textbox', [x y width height], 'String', text, Name, value, ...)
% h = annotation(f, 'arrow', [x1 x2], [y1 y2], Name, value, ...)
% Draws on a figure, in fractions of its size: a 'line', 'arrow', 'doublearrow', 'textarrow',
% 'rectangle', 'ellipse' or 'textbox'. The handle is that of a line, a rectangle or a text.
% Example:
%   annotation('textarrow', [0.3 0.5], [0.6 0.5], 'String', 'here'); clf
[f, args] = sinter_figure_target(varargin);
kind = sinter_choice('annotation', args{1}, {'line', 'arrow', 'doublearrow', 'textarrow', ...
                                             'rectangle', 'ellipse', 'textbox'});
is_box = any(strcmp(kind, {'rectangle', 'ellipse', 'textbox'}));
[data, pairs] = sinter_plot_arguments('annotation', args(2:end), 2 - is_box);
page = sinter_graphic('axes', f, 'Position', [0 0 1 1], 'XLim', [0 1], 'YLim', [0 1], ...
                      'Visible', 'off', 'HandleVisibility', 'off', 'Tag', 'annotation');
if strcmp(kind, 'textbox')
    pairs = without(pairs, {'FitBoxToText'}); % the box always fits
    h = text(page, 0, 0, '', 'EdgeColor', 'k', 'VerticalAlignment', 'top', pairs{:});
    shares = [find(strcmp(h.HorizontalAlignment, {'left', 'center', 'right'})), ...
              min(find(strcmp(h.VerticalAlignment, ...
                              {'bottom', 'middle', 'top', 'cap', 'baseline'})), 3)];
    h.Position = data{1}(1:2) + data{1}(3:4) .* (shares - 1) / 2;
elseif is_box
    pairs(strcmpi(pairs, 'Color')) = {'EdgeColor'};
    h = rectangle(page, 'Position', data{1}, 'Curvature', strcmp(kind, 'ellipse') * [1 1], ...
                  pairs{:});
else
    h = draw_arrow(page, kind, [data{1}(:), data{2}(:)], pairs);
end
varargout(1:nargout) = {h};
end

function [kept, removed] = without(pairs, names)
is_named = repelem(ismember(lower(string(pairs(1:2:end))), lower(names)), 2);
[kept, removed] = deal(pairs(~is_named), pairs(is_named));
end

function h = draw_arrow(page, kind, ends, pairs)
[text_pairs, line_pairs] = without(pairs, {'Color', 'LineStyle', 'LineWidth'});
h = line(page, ends(:, 1), ends(:, 2), 'Color', 'k', line_pairs{:});
box = get(ancestor(page, 'figure'), 'Position');
along = diff(ends) .* box(3:4) / norm(diff(ends) .* box(3:4));
for tip = find([strcmp(kind, 'doublearrow'), ~strcmp(kind, 'line')])
    back = along * (3 - 2 * tip);
    corners = ends(tip, :) + [0 0; 11 4; 8 0; 11 -4] * [back; -back(2), back(1)] ./ box(3:4);
    patch(page, corners(:, 1), corners(:, 2), h.Color, 'EdgeColor', 'none');
end
if strcmp(kind, 'textarrow')
    sides = {'left', 'center', 'right'; 'bottom', 'middle', 'top'};
    h = text(page, ends(1, 1), ends(1, 2), '', 'Color', h.Color, ...
             'HorizontalAlignment', sides{1, 2 + round(along(1))}, ...
             'VerticalAlignment', sides{2, 2 + round(along(2))}, text_pairs{:});
elseif ~isempty(text_pairs)
    set(h, text_pairs{:});
end
end
