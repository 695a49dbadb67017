function varargout = newplot(ax)
% ax = newplot(ax)
% Clears the axes for a new plot, unless they are held.
% Example:
%   ax = newplot;
if nargin == 0 || isempty(ax)
    ax = gca;
end
ax = sinter_handles(ax);
policy = get(ax, {'NextPlot', 'Side'});
if strcmp(policy{1}, 'add')
    % The new plot joins the old ones.
elseif strcmp(policy{1}, 'replacechildren')
    cla(ax);
elseif strcmp(policy{1}, 'replace') && ~strcmp(policy{2}, 'none')
    delete(findall(allchild(ax), 'flat', 'Side', policy{2}));
    set(ax, 'YLimMode', 'auto', 'YTickMode', 'auto', 'YTickLabelMode', 'auto', 'YScale', 'linear');
else
    sinter_clear(ax);
end
varargout(1:nargout) = {ax};
end
