function varargout = sinter_label(name, args)
% Sets the title or label `name` of axes, or of the layout, legend or colour bar that comes first.
if numel(args) > 1 && isa(args{1}, 'matlab.graphics.Graphics')
    [owners, args] = deal(args{1}, args(2:end));
else
    [owners, args] = sinter_target(args);
end
if isempty(args)
    error('MATLAB:minrhs', 'Not enough input arguments: give the text.');
end
subtitle = gobjects(0);
if strcmp(name, 'Title') && mod(numel(args), 2) == 0 && ~isstruct(args{2})
    subtitle = sinter_label('Subtitle', [{owners}, args(2:end)]);
    args(2) = [];
end
labels = get(owners, {name});
labels = vertcat(labels{:});
set(labels, 'String', args{:});
varargout = {labels, subtitle};
varargout = varargout(1:nargout);
end
