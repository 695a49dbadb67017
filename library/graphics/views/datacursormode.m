function datacursormode(varargin)
% datacursormode on
% Has no effect: figures are pictures, which the mouse does not change.
% Example:
%   datacursormode on
sinter_mouse_mode('datacursormode', varargin);
end
