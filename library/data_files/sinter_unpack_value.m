function value = sinter_unpack_value(packed)
% The inverse of sinter_pack_value. Any other struct stays as it is.
value = packed;
if ~isscalar(packed)
    return
elseif isequal(packed.sinter_class, 'string')
    value = reshape(string(packed.texts), size(packed.is_missing));
    value(packed.is_missing) = missing;
elseif isequal(packed.sinter_class, 'graphics')
    value = gobjects(packed.size);
elseif isequal(packed.sinter_class, 'containers.Map')
    value = containers.Map('KeyType', packed.key_type, 'ValueType', packed.value_type);
    for k = 1:numel(packed.keys)
        value(packed.keys{k}) = packed.values{k};
    end
end
end
