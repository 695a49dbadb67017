function C = sinter_assumed_class(name, A, B, type)
% C = sinter_assumed_class(name, A, B, type)
% A bitwise function whose doubles count as integers of the named class.
operands = {A, B};
for k = 1:2 - strcmp(name, 'bitshift')
    given = operands{k};
    operands{k} = cast(given, type);
    if ~isinteger(operands{k}) || (isinteger(given) && ~isa(given, type)) || ...
       any(operands{k} ~= given, 'all')
        error(['MATLAB:', name, ':outOfRange'], 'The input of ''%s'' must fit %s.', name, type);
    end
end
C = feval(name, operands{:});
if ~isinteger(A) && (~isinteger(B) || strcmp(name, 'bitshift'))
    C = double(C);
end
end
