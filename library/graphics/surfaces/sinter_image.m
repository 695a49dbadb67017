function h = sinter_image(caller, args, mapping)
% For image and imagesc. With only names and values, the axes stay as they are.
[ax, args] = sinter_target(args);
is_scaled = strcmp(mapping, 'scaled');
limits = [];
if is_scaled && numel(args) > 1 && isnumeric(args{end}) && numel(args{end}) == 2 && ...
        isnumeric(args{end - 1}) && numel(args) ~= 3
    [limits, args] = deal(args{end}, args(1:end-1));
end
count = sinter_data_count(caller, args);
if ~any(count == [0 1 3])
    error('MATLAB:graphics:InvalidData', '%s needs C, or x, y and C.', caller);
elseif count > 0 && (ndims(args{count}) > 3 || ~any(size(args{count}, 3) == [1 3]) || ...
        ~isreal(args{count}))
    error('MATLAB:graphics:InvalidData', ...
          '%s needs a real matrix, or three planes of red, green and blue.', caller);
end
if count > 0
    ax = sinter_prepare(ax, 'axes', 'Box', 'on', 'Layer', 'top', 'YDir', 'reverse');
end
names = {'XData', 'YData', 'CData'};
h = sinter_graphic('image', ax, 'CDataMapping', mapping, names(4 - count:3), args(1:count), ...
                   args{count + 1:end});
if ~isempty(limits)
    set(ax, 'CLim', limits);
end
end
