% Long arrays convert between doubles and 64-bit integers as scalars do.
whole = [intmin('int64'), intmax('int64'), int64([0, 1, -1, 2^31, -2^31, 2^32 - 1, -2^32 - 1]), ...
         bitshift(int64(1), 53) + int64(1:3), -bitshift(int64(1), 62) - int64([511, 512, 513])];
exact = [-2^63, 2^63, 0, 1, -1, 2^31, -2^31, 2^32 - 1, -2^32 - 1, ...
         2^53 + [0, 2, 4], -2^62 - [0, 0, 1024]];
converted = double(repmat(whole, 1, 200));
assert(isequal(converted, repmat(exact, 1, 200)));
assert(all(1 ./ converted(converted == 0) == Inf));

reals = [0, -0.4, 0.5, -1.5, 2^32 - 0.5, -2^32, 2^52 + 1, -2^53 - 2, 2^63 - 1024, 2^63, ...
         2^64 - 2048, -2^63, NaN, Inf];
assert(isequal(int64(repmat(reals, 1, 200)), repmat(arrayfun(@int64, reals), 1, 200)));
assert(isequal(uint64(repmat(reals, 1, 200)), repmat(arrayfun(@uint64, reals), 1, 200)));
assert(isequal(bitand(2^52 + 2^32 + (0:2999), 2^52 + 7), 2^52 + mod(0:2999, 8)));

powers = repmat(2 .^ (1:51), 1, 50);
assert(isequal(fix([powers + 0.5, -powers - 0.5]), [powers, -powers]));
assert(isequal(rem(powers + 0.5, 1), 0.5 + zeros(size(powers))));
assert(isequal(mod(powers + 0.625, 0.3), arrayfun(@(x) mod(x, 0.3), powers + 0.625)));
