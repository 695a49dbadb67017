function alpha(varargin)
% alpha(objects, opacity)
% Sets the opacity, from 0 to 1, of faces, images and scatters: those given, or all in the axes.
% Example:
%   surf(peaks); alpha(0.5)
narginchk(1, 2);
if nargin == 1
    varargin = [{gca}, varargin];
end
opacity = varargin{2};
if ischar(opacity) || isstring(opacity)
    named = struct('opaque', 1, 'clear', 0);
    opacity = str2double(opacity);
    if isnan(opacity)
        opacity = named.(sinter_choice('alpha', varargin{2}, {'opaque', 'clear'}));
    end
end
for name = {'FaceAlpha', 'AlphaData', 'MarkerFaceAlpha'}
    set(findobj(varargin{1}, '-property', name{1}), name{1}, opacity);
end
end
