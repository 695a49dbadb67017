function extension = mexext
% extension = mexext
% The extension that MEX files have on this kind of machine. Sinter cannot run them.
% Example:
%   mexext
extension = strrep(computer('arch'), 'glnx', 'mex');
end
