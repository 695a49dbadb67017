function varargout = close(varargin)
% close(figures)
% close all
% Closes the current figure, those with the given handles, numbers or Name, or all of them.
% Example:
%   figure; close all
args = varargin(~strcmpi(varargin, 'force') & ~strcmpi(varargin, 'hidden'));
if isempty(args)
    args = {get(0, 'CurrentFigure')};
end
for k = 1:numel(args)
    sinter_delete(figures_of(args{k}));
end
varargout(1:nargout) = {1};
end

function figures = figures_of(given)
if strcmpi(given, 'all')
    figures = flipud(allchild(0));
elseif ischar(given) || isstring(given)
    figures = findobj(allchild(0), 'flat', 'Name', char(given));
    if isempty(figures)
        error('MATLAB:close:WindowNotFound', 'No figure has the name ''%s''.', given);
    end
elseif all(isgraphics(given, 'figure'), 'all')
    figures = given;
else
    error('MATLAB:close:InvalidFigureHandle', 'close takes figures that are open.');
end
end
