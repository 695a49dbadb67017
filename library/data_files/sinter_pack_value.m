function packed = sinter_pack_value(value)
% A struct that stands for a value in a MAT-file, or [] if none would bring it back whole.
packed = [];
if isstring(value)
    is_missing = ismissing(value);
    value(is_missing) = "";
    packed = struct('sinter_class', 'string', 'texts', {cellstr(value)}, 'is_missing', is_missing);
elseif strcmp(class(value), 'containers.Map')
    packed = struct('sinter_class', 'containers.Map', 'key_type', value.KeyType, ...
                    'value_type', value.ValueType, 'keys', {keys(value)}, ...
                    'values', {values(value)});
elseif isa(value, 'matlab.graphics.Graphics')
    % A script that saves its whole workspace after plotting must not lose its results.
    warning('Sinter:save:graphics', ...
            'Graphics handles are saved as placeholders, without their figures.');
    packed = struct('sinter_class', 'graphics', 'size', size(value));
end
end
