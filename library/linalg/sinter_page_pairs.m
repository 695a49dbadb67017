function [x_pages, y_pages] = sinter_page_pairs(X, Y)
% [x_pages, y_pages] = sinter_page_pairs(X, Y)
% The numbers of the pages that meet when extents of 1 expand. For library functions.
x_pages = page_numbers(X) + 0 * page_numbers(Y);
y_pages = page_numbers(Y) + 0 * x_pages;
end

function numbers = page_numbers(X)
extents = [1, 1, size(X, 3:ndims(X))];
numbers = reshape(1:prod(extents), extents);
end
