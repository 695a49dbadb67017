% Each kind of work that takes a GPU's memory outside a kernel. All arrays have 64 * 64 elements.
n = 64;
rng(1);
host = rand(n) + n * eye(n);
A = gpuArray(host);
near = @(a, b) assert(max(abs(gather(a(:)) - gather(b(:)))) < 1e-8);

[sorted, order] = sort(A(:));
assert(issorted(gather(sorted)) && isequal(host(gather(order)), gather(sorted)))
clear sorted order
near(diff(cumsum(A)), host(2:end, :))
near(ifft2(fft2(A)), host)
near(sum(A(A < 2)), sum(host(:)) - trace(host))
near(sum(accumarray(gpuArray(mod(0:n * n - 1, 7)' + 1), A(:))), sum(host(:)))

B = A;
B(n * n:-1:1) = A(:);
near(B, host(end:-1:1))
B = A;
B(:, 2) = A(:, 1);
B(:, end + 1) = 1;
near(B, [host(:, [1, 1, 3:end]), ones(n, 1)])

near(A * (A \ A), host)
near(inv(A) * A, eye(n))
near(A ^ -1 * A, eye(n))
near(A / A, eye(n))
near(A(:, 2:end) \ A(:, 2), eye(n - 1, 1))
near(det(A / n), prod(eig(host / n)))
assert(rcond(A) > 0.1)
[B, C] = lu(A);
near(B * C, host)
[B, C] = qr(A);
near(B * C, host)
B = chol(A + A');
near(B' * B, host + host')
[B, C] = eig(A + A');
near(B * C * B', host + host')
[B, C, D] = svd(A);
near(B * C * D', host)
