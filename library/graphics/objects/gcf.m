function f = gcf
% f = gcf
% The current figure, which is made if there is none.
% Example:
%   f = gcf;
f = get(0, 'CurrentFigure');
if isempty(f)
    f = figure;
end
end
