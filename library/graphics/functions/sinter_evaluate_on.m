function values = sinter_evaluate_on(f, varargin)
% The values of a function at each point, even if it takes only scalars. Complex ones become NaN.
try
    values = f(varargin{:});
    first = cellfun(@(A) A(1), varargin, 'UniformOutput', false);
    lone = f(first{:});
    is_elementwise = isequal(size(values), size(varargin{1})) && ...
        ~(abs(values(1) - lone) > 1e-6 * abs(lone));
catch
    is_elementwise = false;
end
if ~is_elementwise
    values = arrayfun(f, varargin{:});
end
values = double(values);
values(imag(values) ~= 0) = NaN;
values = real(values);
end
