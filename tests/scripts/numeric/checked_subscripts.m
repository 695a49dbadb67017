% Subscripts that passed once are checked again after any change.
k = 1 + mod((1:100000)', 10);
assert(k(1) == 2);
for trip = 1:300
    k(trip) = 10 + trip;
    totals = accumarray(k, 1);
    assert(numel(totals) == 10 + trip && totals(end) == 1);
    assert(isequal(accumarray(k, 1), totals));
end
k(end + 1) = 400;
assert(numel(accumarray(k, 1)) == 400);
k(k == 400) = 500;
assert(numel(accumarray(k, 1)) == 500);
k(2:3) = [600, 1];
assert(numel(accumarray(k, 1)) == 600);
k = k + 1;
assert(numel(accumarray(k, 1)) == 601);
k(7) = 0;
accumarray(k, 1); % expect error: Out of range subscript
