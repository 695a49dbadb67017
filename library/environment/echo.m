function echo(varargin)
% echo on
% echo off
% Sinter never prints the lines that it runs, so any form without 'off' gives a warning.
% Example:
%   echo off
if ~any(strcmp(varargin, 'off'))
    warning('Sinter:echo', 'Lines are not echoed.');
end
end
