function zoom(varargin)
% zoom on
% Has no effect: figures are pictures, which the mouse does not change.
% Example:
%   zoom on
sinter_mouse_mode('zoom', varargin);
end
