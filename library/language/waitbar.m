function handle = waitbar(fraction, varargin)
% h = waitbar(fraction, message, 'Name', name)
% waitbar(fraction, h, message)
% Opens a progress bar, or updates bar h or else the latest. It is drawn only on a terminal.
% close(h) or delete(h) removes it.
% Example:
%   h = waitbar(0, 'Working');
%   for k = 1:10, waitbar(k / 10, h); end
%   close(h)
persistent latest
if ~isscalar(fraction) || ~(isnumeric(fraction) || islogical(fraction)) || ~isreal(fraction)
    error('MATLAB:waitbar:InvalidFirstInput', 'The fraction must be a real number.');
end
if nargin > 1 && isa(varargin{1}, 'sinter_waitbar')
    narginchk(2, 3);
    bar = varargin{1};
    show(bar, fraction, varargin{2:end});
elseif nargin == 1 && ~isempty(latest) && isvalid(latest)
    bar = latest;
    show(bar, fraction);
else
    words = [varargin, repmat({''}, 1, nargin == 1)];
    bar = sinter_waitbar();
    set(bar, words{2:end});
    show(bar, fraction, words{1});
    latest = bar;
end
if nargout > 0
    handle = bar;
end
end
