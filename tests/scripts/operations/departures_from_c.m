% Where MATLAB's special values are not those of C's maths library.
for class_name = {'double', 'single'}
    one = ones(1, 40, class_name{1});
    assert(all(isnan((NaN * one) .^ (0 * one))));
    assert(all(isnan(one .^ (NaN * one))));
    assert(all(isnan(hypot(Inf * one, NaN * one))));
    assert(all(isnan(hypot(NaN * one, -Inf * one))));
    assert(all(atan2(0 * one, -0 * one) == 0));
    assert(all(isnan(atan2(one, NaN * one))));
end
