function ax = sinter_prepare(ax, type, varargin)
% Readies axes for a new plot. If it replaces all that they had, they become axes of that `type`
% with the given properties.
if isgraphics(ax, 'hggroup')
    return
elseif ~isscalar(ax) || ~(isgraphics(ax, 'axes') || isgraphics(ax, 'polaraxes'))
    error('MATLAB:hg:InvalidParent', 'A plot needs one set of axes.');
end
is_replaced = any(strcmp(get(ax, 'NextPlot'), {'replace', 'replaceall'}));
if is_replaced && ~isgraphics(ax, type)
    ax = change_type(ax, type);
elseif strcmp(type, 'polaraxes') && ~isgraphics(ax, type)
    error('MATLAB:polarplot:AxesInput', 'A polar plot cannot be added to axes that are not polar.');
end
newplot(ax);
if is_replaced
    sinter_store(ax, varargin{:});
end
end

function new = change_type(ax, type)
place = sinter_set_properties(ax);
place = rmfield(place, setdiff(fieldnames(place), {'Cell', 'Units', 'Position', 'OuterPosition'}));
new = feval(type, get(ax, 'Parent'), place);
set(get(new, 'Layout'), sinter_set_properties(get(ax, 'Layout')));
delete(ax);
end
