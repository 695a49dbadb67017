function material(varargin)
% material(objects, kind)
% Sets how faces reflect light: 'shiny', 'dull', 'metal', 'default', or [ambient diffuse specular
% exponent].
% Example:
%   surf(peaks); camlight; material dull
narginchk(1, 2);
if nargin == 1
    varargin = [{gca}, varargin];
end
values = varargin{2};
if ~isnumeric(values)
    kinds = struct('default', [0.3 0.6 0.9 10], 'shiny', [0.3 0.6 0.9 20], 'dull', ...
                   [0.3 0.8 0 10], ...
                   'metal', [0.3 0.3 1 25]);
    values = kinds.(sinter_choice('material', values, fieldnames(kinds)));
end
names = {'AmbientStrength', 'DiffuseStrength', 'SpecularStrength', 'SpecularExponent', ...
         'SpecularColorReflectance'};
set(findobj(varargin{1}, '-property', names{1}), names(1:numel(values)), num2cell(values(:)'));
end
