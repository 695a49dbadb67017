function varargout = strread(text, format, varargin)
% [A, B, ...] = strread(text, format, repeats, Name, value, ...)
% The forerunner of textscan, with a result for each column. Without a format it gives a matrix.
% Example:
%   [labels, numbers] = strread('a 1 b 2', '%s %d')
if nargin < 2
    format = '';
end
at = find(strcmpi(varargin, 'commentstyle')) + 1;
if ~isempty(at)
    styles = {'matlab', 'shell', 'c++', 'c'};
    marks = {'%', '#', '//', {'/*', '*/'}};
    varargin(at) = marks(strcmp(sinter_choice('commentstyle', varargin{at}, styles), styles));
end
repeats = varargin(1:double(~isempty(varargin) && isnumeric(varargin{1})));
varargout = textscan(text, format, repeats{:}, 'EmptyValue', 0, ...
                     'ReturnOnError', false, 'CollectOutput', isempty(format), ...
                     varargin{numel(repeats) + 1:end});
is_integer = cellfun(@isinteger, varargout);
varargout(is_integer) = cellfun(@double, varargout(is_integer), 'UniformOutput', false);
end
