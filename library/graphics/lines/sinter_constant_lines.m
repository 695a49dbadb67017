function lines = sinter_constant_lines(direction, args)
% For xline and yline.
[ax, args] = sinter_target(args);
if isempty(args) || ~isnumeric(args{1})
    error('MATLAB:graphics:InvalidData', '%sline needs the values at which to draw.', direction);
end
[values, args, labels, spec] = deal(args{1}, args(2:end), {''}, {});
if ~isempty(args)
    [spec, is_spec] = sinter_line_spec(args{1});
    args = args(1 + is_spec:end);
end
if mod(numel(args), 2) == 1
    [labels, args] = deal(cellstr(args{1}), args(2:end));
end
if numel(labels) ~= numel(values) || isscalar(values)
    labels = repmat({labels}, size(values));
end
lines = gobjects(numel(values), 1);
for k = 1:numel(values)
    lines(k) = sinter_graphic('constantline', ax, 'InterceptAxis', direction, 'Value', ...
                              values(k), ...
                              'Label', labels{k}, 'Side', sinter_side(ax), spec{:}, args{:});
end
end
