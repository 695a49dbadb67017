function varargout = gradient(F, varargin)
% [Fx, Fy, ...] = gradient(F, hx, hy, ...)
% Central differences, and one-sided ones at the edges. Each h is a spacing, or the points.
% Example:
%   slope = gradient([1 4 9 16])
sinter_refuse_integers('gradient', F, varargin{:});
[dims, spacings] = sinter_axes(F, varargin);
varargout = cell(1, max(nargout, 1));
for k = 1:numel(varargout)
    dim = dims(k);
    n = size(F, dim);
    if n < 2
        varargout{k} = zeros(size(F), 'like', real(F));
    elseif isscalar(spacings{k})
        varargout{k} = evenly(F, dim, spacings{k});
    else
        varargout{k} = across(F, dim) ./ across(spacings{k}, dim);
    end
end
end

function D = evenly(F, dim, spacing)
n = size(F, dim);
D = cat(dim, change(F, dim, 1, 2) / spacing, change(F, dim, 1:n-2, 3:n) / (2 * spacing), ...
        change(F, dim, n - 1, n) / spacing);
end

function D = across(F, dim)
n = size(F, dim);
D = cat(dim, change(F, dim, 1, 2), change(F, dim, 1:n-2, 3:n), change(F, dim, n - 1, n));
end

function D = change(F, dim, from, to)
D = sinter_slice(F, dim, to) - sinter_slice(F, dim, from);
end
