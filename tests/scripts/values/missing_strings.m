% A missing string behaves as NaN does.
s = ["b", missing, "a"];
assert(isequal(ismissing(s), [false, true, false]) && isequal(s == s, [true, false, true]));
assert(isequal(s ~= s, ismissing(s)) && ~isequal(s, s) && isequaln(s, s));
assert(isequaln(s + "!", ["b!", missing, "a!"]) && isequaln(upper(s), ["B", missing, "A"]));
assert(isequaln(sort(s), ["a", "b", missing]) && isequaln(strlength(s), [1, NaN, 1]));
assert(isequal(strcmp(s, s), [true, false, true]) && isequal(contains(s, ""), [true, false, true]));
assert(isequal(cellstr(s), {'b', '', 'a'}) && ismissing(string(NaN)) && isnan(double(s(2))));
assert(isequaln([1, missing], [1, NaN]) && ismissing(missing));
helper_fails(@() char(s), '<missing>');
helper_fails(@() s{2}, '<missing>');
helper_fails(@() sprintf('%s', s), '<missing>');

s(5) = "e";
s(1) = '';
s{2} = 'two';
s{3}(2) = 'b';
assert(isequaln(s, ["", "two", "ab", missing, "e"]));
s(1) = [];
disp(s(2:3))
% expect:     "ab"    <missing>
assert(isequal(ismissing([1 -99 NaN], -99), [false true false]) && all(ismissing([-99 NaN], [NaN -99])));
