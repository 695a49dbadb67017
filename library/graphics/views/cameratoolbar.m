function cameratoolbar(varargin)
% cameratoolbar(command, ...)
% Has no effect: figures are pictures, which have no toolbars.
% Example:
%   cameratoolbar('SetCoordSys', 'z')
end
