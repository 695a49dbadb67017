function varargout = sphere(count)
% [X, Y, Z] = sphere(n)
% The unit sphere as n by n faces. Without outputs it is drawn.
% Example:
%   [X, Y, Z] = sphere(8);
if nargin == 0
    count = 20;
end
steps = (-count:2:count) / count;
varargout = {cospi(steps' / 2) * cospi(steps), cospi(steps' / 2) * sinpi(steps), ...
             sinpi(steps' / 2) * ones(size(steps))};
if nargout == 0
    surf(varargout{:});
    varargout = {};
end
end
