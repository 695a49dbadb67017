function [f, args] = sinter_figure_target(args)
% The figure that the arguments begin with or name as 'Parent', or else the current one.
at = find(strcmpi(args(1:end-1), 'Parent'), 1);
if ~isempty(args) && isa(args{1}, 'matlab.graphics.Graphics')
    f = args{1};
    args(1) = [];
elseif ~isempty(at)
    f = sinter_handles(args{at + 1});
    args(at:at + 1) = [];
else
    f = gcf;
end
end
