function text = num2hex(X)
% text = num2hex(X)
% The bits of each double or single in hexadecimal, one to a row.
% Example:
%   num2hex([1 -2])
if ~isfloat(X) || ~isreal(X)
    error('MATLAB:num2hex:floatpointInput', 'The input must be real, and double or single.');
elseif isa(X, 'single')
    text = reshape(sprintf('%08x', typecast(X(:), 'uint32')), 8, numel(X))';
else
    text = reshape(sprintf('%016x', typecast(full(X(:)), 'uint64')), 16, numel(X))';
end
end
