function pan(varargin)
% pan on
% Has no effect: figures are pictures, which the mouse does not change.
% Example:
%   pan on
sinter_mouse_mode('pan', varargin);
end
