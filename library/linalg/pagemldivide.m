function X = pagemldivide(A, B)
% X = pagemldivide(A, B)
% Solves page by page, expanding extents of 1.
% Example:
%   X = pagemldivide(cat(3, 2, 4), 8)
[a_pages, b_pages] = sinter_page_pairs(A, B);
X = zeros([size(A, 2), size(B, 2), size(a_pages, 3:ndims(a_pages))], class(A(1:0) + B(1:0)));
for k = 1:numel(a_pages)
    X(:, :, k) = A(:, :, a_pages(k)) \ B(:, :, b_pages(k));
end
end
