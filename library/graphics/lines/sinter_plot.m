function lines = sinter_plot(caller, args, type, look)
% For plot and its kin. Axes that start afresh get that type, and the properties in `look`.
[ax, args] = sinter_target(args);
width = 2 + strcmp(caller, 'plot3');
groups = cell(0, 3);
while true
    count = min(width, sinter_data_count(caller, args));
    if count == 0
        break
    end
    [spec, is_spec] = deal({}, false);
    if count < numel(args)
        [spec, is_spec] = sinter_line_spec(args{count + 1});
    end
    groups(end + 1, :) = [read_group(caller, args(1:count), width), {spec}];
    args = args(count + is_spec + 1:end);
end
if isempty(groups)
    error('MATLAB:graphics:InvalidData', '%s needs numeric data.', caller);
elseif isscalar(args) && ~isstruct(args{1})
    error('MATLAB:plot:InvalidLineSpec', ['The last argument of %s is neither data nor a line ' ...
          'specification. If it names a property, its value is missing.'], caller);
end
ax = sinter_prepare(ax, type, look{:});
lines = cell(size(groups, 1), 1);
for k = 1:numel(lines)
    lines{k} = sinter_add_series('line', ax, groups{k, 1:2}, [groups{k, 3}, args]);
end
lines = vertcat(lines{:});
end

function group = read_group(caller, data, width)
% The names of the properties, and their values for each line.
names = {'XData', 'YData', 'ZData'};
is_polar = strcmp(caller, 'polarplot');
if width == 3 && numel(data) < 3
    error('MATLAB:graphics:InvalidData', 'plot3 needs X, Y and Z.');
elseif ~isscalar(data)
    data = sinter_real_parts(data);
elseif is_polar && isreal(data{1})
    data = sinter_with_x(data);
    data{1} = linspace(0, 2 * pi, numel(data{1}));
elseif is_polar
    data = {angle(data{1}), abs(data{1})};
elseif ~isreal(data{1})
    data = {real(data{1}), imag(data{1})};
else
    % XData stays automatic, and so follows a later change to YData.
    names = {'YData'};
end
group = {names(1:numel(data)), sinter_series_data(caller, data)};
end
