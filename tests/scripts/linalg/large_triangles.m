% One entry anywhere beyond a triangle is enough to make a matrix a general one.
n = 100;
x = (1:n)';
for place = [1 n; 1 34; 32 n; 33 n; 64 66; 65 n; n - 1 n]'
    A = eye(n) + tril(ones(n)) / n;
    A(place(1), place(2)) = 0.5;
    assert(norm(A \ (A * x) - x) < 1e-10 && norm(A' \ (A' * x) - x) < 1e-10);
end
