function [ax, args] = sinter_target(args, usual)
% The axes that the arguments begin with or name as 'Parent', and the other arguments. Otherwise
% they are what the function `usual` gives, or the current ones.
if ~isempty(args) && is_target(args{1})
    ax = sinter_handles(args{1});
    args(1) = [];
    return
end
at = find(strcmpi(args(1:end-1), 'Parent'), 1);
if ~isempty(at) && isscalar(args{at + 1}) && isgraphics(args{at + 1})
    ax = sinter_handles(args{at + 1});
    args(at:at + 1) = [];
elseif nargin > 1
    ax = usual();
else
    ax = gca;
end
end

function tf = is_target(value)
tf = (isobject(value) || isscalar(value)) && ~isempty(value) && ~ischar(value) && ...
     all(isgraphics(value, 'axes') | isgraphics(value, 'polaraxes'), 'all');
if ~tf && isa(value, 'matlab.graphics.Graphics') && ~all(isgraphics(value), 'all')
    error('MATLAB:class:InvalidHandle', 'Invalid or deleted graphics object.');
end
end
