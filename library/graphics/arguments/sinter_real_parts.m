function arrays = sinter_real_parts(arrays)
% The arrays, full and without their imaginary parts, of which it warns.
if ~all(cellfun('isreal', arrays))
    warning('MATLAB:plot:IgnoreImaginaryXYPart', ...
            'Imaginary parts of complex arguments are ignored.');
end
for k = 1:numel(arrays)
    arrays{k} = full(real(arrays{k}));
end
end
