% Sparse and dense algebra, and a parfor loop in this process.
A = sparse([1, 2, 3, 3], [1, 2, 1, 3], [4, 5, 1, 6]);
A(1, 3) = 1;
x = (A * A') \ [1; 2; 3];
total = 0;
parfor k = 1:3
    rows(k, :) = full(A(k, :)) / [2, 1, 0; 1, 3, 0; 0, 0, 1];
    total = total + k;
end
fprintf('%.6f %.6f %d\n', sum(x), norm(rows, 1), total);
