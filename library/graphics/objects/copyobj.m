function copies = copyobj(handles, parent)
% copies = copyobj(handles, parent)
% Copies graphics objects, with all that they hold, into another.
% Example:
%   h = plot(1:3); copyobj(h, axes(figure)); close
copies = gobjects(numel(handles), 1);
for k = numel(handles):-1:1
    copies(k) = sinter_graphic(get(handles(k), 'Type'), parent);
    copy_contents(sinter_handles(handles(k)), copies(k));
end
end

function copy_contents(from, to)
settings = sinter_set_properties(from);
sinter_store(to, rmfield(settings, ...
                         intersect(fieldnames(settings), {'Number', 'Links', 'PlotChildren'})));
parts = {'XAxis', 'YAxis', 'ZAxis', 'RightAxis', 'Ruler', 'Title', 'Subtitle', 'Legend', ...
         'Colorbar'};
if isgraphics(from, 'numericruler')
    parts = {'Label'};
end
for part = parts
    if isprop(from, part{1}) && ~isempty(get(from, part{1}))
        copy_contents(sinter_part(from, part{1}), sinter_part(to, part{1}));
    end
end
copyobj(allchild(from), to);
end
