function S = setstr(X)
% S = setstr(X)
% The old name of char, for codes.
% Example:
%   S = setstr([72 105])
S = char(X);
end
