function [q, r] = deconv(b, a, varargin)
% [q, r] = deconv(b, a)
% [q, r] = deconv(b, a, 'same' | 'valid', 'Method', 'least-squares', 'RegularizationFactor', alpha)
% Divides polynomials, so that b = conv(q, a) + r. By least squares, the norm of r is least.
% Example:
%   [q, r] = deconv([1 3 3], [1 1])
[~, same, valid, method, alpha] = sinter_options('deconv', ...
    {'same', 'valid', 'Method=', 'RegularizationFactor=', 'full'}, varargin{:});
if strcmp(sinter_choice('Method', method, {'long-division', 'least-squares'}), 'least-squares')
    cut = same * floor(numel(a) / 2) + valid * (numel(a) - 1);
    [q, r] = fit(b, a, cut, numel(b) + (numel(a) - 1) * (same + 2 * valid - 1), alpha);
    return
elseif same || valid || ~isempty(alpha)
    error('MATLAB:deconv:MethodNeeded', 'This option needs the Method ''least-squares''.');
elseif isempty(a) || a(1) == 0
    error('MATLAB:deconv:ZeroCoef1', 'The first coefficient of the divisor must not be 0.');
end
count = numel(b) - numel(a) + 1;
if count < 1
    [q, r] = deal(0, b);
    return
end
q = filter(1, a, b(1:count));
r = b - reshape(conv(q(:), a(:)), size(b));
r(1:count) = 0;
end

function [q, r] = fit(b, a, cut, count, alpha)
% b is a convolution of `count` unknowns, without its first `cut` elements.
T = spdiags(double(a(:).'), cut - (0:numel(a) - 1), numel(b), max(count, 1));
if isempty(alpha) || alpha == 0
    q = lsqminnorm(full(T), b(:));
else
    q = [full(T); alpha * eye(size(T, 2))] \ [b(:); zeros(size(T, 2), 1)];
end
r = b - reshape(T * double(q), size(b));
if isrow(b)
    q = q.';
end
end
