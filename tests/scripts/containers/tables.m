n = [10; 20; 40];
T = table(n, 1 ./ n, {'b'; 'a'; 'b'}, 'RowNames', {'x', 'y', 'z'});
helper_same(T.Properties.VariableNames, {'n', 'Var2', 'Var3'});
T.Properties.VariableNames(2:3) = {'gap', 'kind'};
disp(T)
% expect:          n      gap     kind
% expect:          __    _____    _____
% expect:
% expect:     x    10      0.1    {'b'}
% expect:     y    20     0.05    {'a'}
% expect:     z    40    0.025    {'b'}
% expect:
helper_same([size(T), height(T), width(T), isempty(T)], [3 3 3 3 0]);
helper_same(T{end, {'gap', 'n'}}, [0.025 40]);
helper_same(T.kind{2}, 'a');
helper_same(T.n(end), 40);
helper_same(T(T.n > 10, :).Row, {'y'; 'z'});
helper_same(sortrows(T, {'kind', 'n'}, {'ascend', 'descend'}).n, [20; 40; 10]);

T.n(2) = 25;
T{'x', 'gap'} = 1;
T.pair = [n, -n];
T(3, :) = [];
T.kind = [];
T(end + 1, :) = {7, 8, [9 10]};
helper_same(table2array(T), [10 1 10 -10; 25 0.05 20 -20; 7 8 9 10]);
helper_fails(@() T.mass, 'variable name ''mass''');
helper_fails(@() table(1, [1; 2]), 'as many rows');
helper_fails(@() subsasgn(T, substruct('.', 'n'), 1), 'needs 3 rows');

log = table;
for k = 1:2
    log = [log; table(k, "trip " + k, 'VariableNames', ["k", "label"])];
end
log = [[log; {3, "last"}], array2table([4; 5; 6])];
helper_same(table2cell(log(3, :)), {3, "last", 6});
assert(isequal(struct2table(table2struct(log)), log));
blank = table('Size', [1 2], 'VariableTypes', {'int8', 'string'});
blank.Var1(3) = 5;
helper_same(blank.Var1, int8([0; 0; 5]));
assert(all(ismissing(blank.Var2)));

name = [tempname '.csv'];
writetable(log, name);
helper_same(fileread(name), sprintf('k,label,Var1\n1,trip 1,4\n2,trip 2,5\n3,last,6\n'));
assert(isequal(readtable(name, 'TextType', 'string'), log));
writelines(["mass (kg);metal", "1,5;lead", ";tin"], name);
helper_same(table2cell(readtable(name)), {1.5, 'lead'; NaN, 'tin'});
writelines(["mass,metal", "1.5,lead", "heavy,tin"], name);
helper_fails(@() readtable(name), '''heavy''');
delete(name);

nested = table([1; 2; 3], table([4; 5; 6]), 'DimensionNames', {'Bus', 'Data'});
lower_part = nested(2:3, :);
assert(isequal(lower_part.Var2.Var1, [5; 6]) && strcmp(nested.Properties.DimensionNames{1}, 'Bus'));
stacked = [table(1); table(2, 'RowNames', {'last'})];
assert(isequal(stacked.Properties.RowNames, {'Row1'; 'last'}));
