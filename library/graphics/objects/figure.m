function varargout = figure(varargin)
% f = figure(Name, value, ...)
% f = figure(number)
% Makes a figure, or makes the one with that number or handle current.
% Example:
%   figure('Name', 'Results', 'Position', [0 0 800 300]); close
if nargin == 0 || ~(isnumeric(varargin{1}) || isa(varargin{1}, 'matlab.graphics.Graphics'))
    f = sinter_graphic('figure', 0, varargin{:});
else
    f = find_or_make(varargin{1});
    if nargin > 1
        set(f, varargin{2:end});
    end
end
set(0, 'CurrentFigure', f);
varargout(1:nargout) = {f};
end

function f = find_or_make(given)
number = double(given);
if isscalar(number) && isgraphics(number, 'figure')
    f = sinter_handles(number);
elseif isscalar(number) && number == fix(number) && number >= 1 && number < 2^31
    f = sinter_graphic('figure', 0);
    sinter_store(f, 'Number', number);
else
    error('MATLAB:figure:InvalidHandle', 'figure takes a figure, or a whole number from 1.');
end
end
