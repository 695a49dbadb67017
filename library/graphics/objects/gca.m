function ax = gca(f)
% ax = gca
% The current axes, which are made if the current figure has none.
% Example:
%   ax = gca; ax.FontSize = 12;
if nargin == 0
    f = gcf;
end
ax = get(f, 'CurrentAxes');
if isempty(ax) && ~isempty(findobj(f, '-depth', 1, 'Type', 'tiledlayout'))
    ax = nexttile(findobj(f, '-depth', 1, 'Type', 'tiledlayout'));
elseif isempty(ax)
    ax = axes(f);
end
end
