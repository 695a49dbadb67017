function children = allchild(handle)
% children = allchild(handle)
% The children of a graphics object, newest first, even those whose handles are hidden.
% Example:
%   figures = allchild(groot);
children = sinter_descendants(handle, 1, true);
if ~isgraphics(handle, 'root')
    children = children(~isprop(children, 'FontScale') | isprop(children, 'Side'));
end
end
