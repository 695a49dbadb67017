function rotate3d(varargin)
% rotate3d on
% Has no effect: figures are pictures, which the mouse does not change.
% Example:
%   rotate3d on
sinter_mouse_mode('rotate3d', varargin);
end
