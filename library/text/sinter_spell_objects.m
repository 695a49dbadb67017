function values = sinter_spell_objects(values, type)
% values = sinter_spell_objects(values, type)
% Turns those arguments of sprintf into strings that are of a class with its own cellstr.
is_chosen = cellfun(@(value) isa(value, type), values);
values(is_chosen) = cellfun(@(A) string(cellstr(A)), values(is_chosen), 'UniformOutput', false);
end
