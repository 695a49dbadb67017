% Each trip joins two slices of the last, so the ways through the chain double. Planning must end.
trips = 60;
Z = reshape(1:3000, 2, []);
sources = [1; 2];
for k = 1:trips
    picks = 1 + mod([k; floor(k / 3)], 2);
    Z = Z(picks, :);
    Z(:, k) = [-1; -2];
    sources = sources(picks);
end
helper_same(Z(:, end), 2998 + sources);
helper_same(Z(:, trips), [-1; -2]);
