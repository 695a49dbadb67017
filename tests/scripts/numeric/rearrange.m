% Moving elements about, checked against indexing.
for n = [3 301]
    A = reshape(1:n * (n + 1), n, []);
    helper_same(flipud(A), A(end:-1:1, :));
    helper_same([fliplr(A), flip(A, 3), flipdim(A, 2)], A(:, [end:-1:1, 1:end, end:-1:1]));
    helper_same(circshift(A, [1 -1]), A([end, 1:end-1], [2:end, 1]));
    helper_same(circshift(A, -n - 2, 2), A(:, [2:end, 1]));
    helper_same(repmat(A, 2, 1, 2), cat(3, [A; A], [A; A]));
    helper_same(rot90(A), A(:, end:-1:1)');
    helper_same(rot90(rot90(A, -1), 2), rot90(A));
    B = permute(A, [3 1 2]);
    helper_same([squeeze(B), ipermute(B, [3 1 2]), shiftdim(B), shiftdim(B, 1)], [A, A, A, A]);
    helper_same(shiftdim(A, -1), B);
    helper_same(repelem(A, 2, 1), A(ceil((1:2 * n) / 2), :));
    helper_same(ifftshift(fftshift(A)), A);
end
helper_same(circshift(1:4, 1), [4 1 2 3]);
helper_same(fftshift(1:5), [4 5 1 2 3]);
helper_same(repelem([7 8 9], [2 0 1]), [7 7 9]);
helper_same(repelem(int8([1 2]), 2, 1, 2), int8(cat(3, [1 2; 1 2], [1 2; 1 2])));
helper_same(repelem([true; false], 0, 3), false(0, 3));
helper_same(repmat('ab', [1 0]), char(zeros(1, 0)));
helper_same(repmat({1, 'a'}, 2, 1), {1, 'a'; 1, 'a'});
helper_same(fliplr({1, 'a'}), {'a', 1});
helper_same(permute({1, 2}, [2 1]), {1; 2});
helper_same(vertcat(horzcat(1, 2), transpose([3; 4]), ctranspose([1i; 0])), [1 2; 3 4; -1i 0]);
helper_fails(@() reshape(1:6, 4, 2), 'must not change');
helper_fails(@() reshape(1:6, 4, []), 'does not divide');
helper_fails(@() permute(1:6, [1 1]), 'once');
