function S = str2mat(varargin)
% S = str2mat(text, ...)
% The old name of char, for a matrix of padded rows.
% Example:
%   S = str2mat('one', 'three')
S = char(varargin{:});
end
