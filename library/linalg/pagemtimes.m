function Z = pagemtimes(X, varargin)
% Z = pagemtimes(X, Y)
% Z = pagemtimes(X, formX, Y, formY)
% Multiplies page by page, expanding extents of 1. A form is 'none', 'transpose' or 'ctranspose'.
% Example:
%   C = pagemtimes(ones(2, 3, 2), ones(3, 1, 2))
if nargin == 4
    [X, Y] = deal(in_form(X, varargin{1}), in_form(varargin{2}, varargin{3}));
elseif nargin == 2
    Y = varargin{1};
else
    error('MATLAB:pagemtimes:narginchk', 'pagemtimes takes two or four arguments.');
end
if all(size(X, 1:2) == 1) || all(size(Y, 1:2) == 1)
    Z = X .* Y;
    return
elseif size(X, 2) ~= size(Y, 1)
    error('MATLAB:innerdim', ...
          'The columns of each page of X must match the rows of each page of Y.');
end
[x_pages, y_pages] = sinter_page_pairs(X, Y);
shape = [size(X, 1), size(Y, 2), size(x_pages, 3:ndims(x_pages))];
terms = size(X, 1) * size(X, 2) * size(Y, 2);
if terms <= 4096
    % Small pages go as one fused sum, with the inner dimension moved to the front.
    pages = 3:max(ndims(X), ndims(Y));
    spare = numel(pages) + 3;
    products = permute(X, [2, 1, spare, pages]) .* permute(Y, [1, spare, 2, pages]);
    Z = reshape(sum(products, 1), shape);
elseif terms <= 2^27 && numel(x_pages) >= 8
    Z = reshape(sinter_page_products(paired(X, x_pages), paired(Y, y_pages)), shape);
else
    Z = zeros(shape, class(X(1:0) + Y(1:0)));
    for k = 1:numel(x_pages)
        Z(:, :, k) = X(:, :, x_pages(k)) * Y(:, :, y_pages(k));
    end
end
end

function X = paired(X, pages)
% A page for each product, or one for all.
X = X(:, :, :);
if size(X, 3) > 1 && size(X, 3) < numel(pages)
    X = X(:, :, pages(:));
end
end

function X = in_form(X, form)
[~, transposed, conjugated] = ...
    sinter_options('pagemtimes', {'transpose', 'ctranspose', 'none'}, form);
if transposed
    X = pagetranspose(X);
elseif conjugated
    X = conj(pagetranspose(X));
end
end
