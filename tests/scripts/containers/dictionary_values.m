% dictionary: value semantics, and look-up, assignment and removal of whole arrays of keys.
d = dictionary(["one", "two", "three"], [1, 2, 3]);
copy = d;
d('four') = int8(4);
assert(numEntries(d) == 4 && copy.numEntries == 3 && isa(d("four"), 'double'));
assert(isequal(d(["two"; "one"]), [2; 1]) && isequal(keys(copy), ["one"; "two"; "three"]));
d(["one", "five"]) = 0;
d(["two", "absent"]) = [];
assert(isequal(values(d), [0; 3; 4; 0]) && isequal(isKey(d, ["two", "three"]), [false, true]));
helper_fails(@() d("two"), 'MATLAB:dictionary:ScalarKeyNotFound');
helper_fails(@() d(["one", "two"]), 'Element 2');
helper_fails(@() insert(d, "a", [1, 2]), 'put it in a cell');
helper_fails(@() insert(d, "a", {1}), 'Unable to use ''cell'' as value');
assert(isequal(lookup(d, ["three", "x"], FallbackValue=-1), [3, -1]));
assert(isequal(values(insert(copy, ["one", "new"], 9, Overwrite=false)), [1; 2; 3; 9]));
assert(numEntries(remove(copy, "one")) == 2 && numEntries(copy) == 3);
rows = entries(copy, "struct");
assert(rows(2).Key == "two" && rows(2).Value == 2);
assert(isequal(table2struct(entries(copy)), rows));

unset = dictionary;
assert(~isConfigured(unset) && numEntries(unset) == 0);
helper_fails(@() unset(1), 'unset key and value types');
unset(0) = 'zero';
unset(NaN) = "none";
[key_type, value_type] = types(unset);
assert(key_type == "double" && value_type == "string");
assert(isequal(unset([-0, NaN]), ["zero", "none"]));

cells = configureDictionary("string", "cell");
assert(isConfigured(cells) && isequal(size(values(cells)), [0, 1]));
cells{"row"} = 1:3;
cells{"row"}(2) = 7;
assert(isequal(cells{"row"}, [1, 7, 3]) && iscell(cells("row")));

records = dictionary(1, struct('age', 30), 2, struct('age', 40));
records(1).age = 31;
assert(records(1).age == 31 && isequal([records.values.age], [31, 40]));

mixed = dictionary({[1, 2], 'a', 97}, 1:3);
assert(isequal(mixed({97, [1, 2], 'a'}), [3, 1, 2]));

format compact
copy
% expect: copy =
% expect:   dictionary (string ⟼ double) with 3 entries:
% expect:     "one"   ⟼ 1
% expect:     "two"   ⟼ 2
% expect:     "three" ⟼ 3
