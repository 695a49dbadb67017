function addpoints(h, varargin)
% addpoints(h, x, y, z)
% Lengthens an animated line.
% Example:
%   addpoints(animatedline, 1:3, [2 1 3])
narginchk(3, 4);
if any(cellfun('prodofsize', varargin) ~= numel(varargin{1}))
    error('MATLAB:samelen', 'The vectors of addpoints must be the same length.');
end
names = {'XData', 'YData', 'ZData'};
most = get(h, 'MaximumNumPoints');
for k = 1:numel(varargin)
    values = [get(h, names{k}), reshape(double(varargin{k}), 1, [])];
    if numel(values) > most
        values = values(end - most + 1:end);
    end
    set(h, names{k}, values);
end
end
