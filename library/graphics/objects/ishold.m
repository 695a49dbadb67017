function tf = ishold(ax)
% tf = ishold(ax)
% Whether new plots join the old ones.
% Example:
%   tf = ishold
if nargin == 0
    ax = gca;
end
tf = strcmp(get(ax, 'NextPlot'), 'add');
end
