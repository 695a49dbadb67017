function H = invhilb(n, class_name)
% H = invhilb(n, class)
% The inverse of hilb(n), which is exact up to an order of 12.
% Example:
%   H = invhilb(4)
v = zeros(n, 1);
term = n;
for k = 1:n
    v(k) = term;
    term = -term * (n - k) * (n + k) / k ^ 2;
end
H = v * v' ./ ((1:n)' + (0:n - 1));
if nargin > 1
    H = cast(H, class_name);
end
end
