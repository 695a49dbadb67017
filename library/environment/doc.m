function doc(varargin)
% doc name
% The same as help.
% Example:
%   doc linspace
help(varargin{:});
end
