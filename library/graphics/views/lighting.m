function lighting(varargin)
% lighting(ax, method)
% Sets how lights fall on faces: 'flat' on each alike, 'gouraud' smoothly, or 'none'.
% Example:
%   surf(peaks); camlight; lighting gouraud
narginchk(1, 2);
[ax, args] = sinter_target(varargin);
set(findobj(ax, '-property', 'FaceLighting'), 'FaceLighting', args{1});
end
