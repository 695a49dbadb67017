function movegui(varargin)
% movegui(f, place)
% Has no effect: figures have no windows to move.
% Example:
%   movegui(gcf, 'center')
end
