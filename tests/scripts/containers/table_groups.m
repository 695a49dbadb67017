kind = ["b"; "a"; "b"; missing; "a"];
mass = [1; 2; 5; 7; NaN];
age = [10; 20; 30; 40; 50];
T = table(kind, mass);
names = @(T) strjoin(T.Properties.VariableNames);

T = addvars(T, age, 'After', 'kind');
assert(names(T) == "kind age mass");
assert(names(addvars(T, age, age + 1, 'Before', 1)) == "age_1 Var5 kind age mass");
assert(names(addvars(T, age, 'NewVariableNames', "years")) == "kind age mass years");
assert(names(removevars(T, ["kind" "mass"])) == "age");
assert(names(removevars(T, [])) == "kind age mass");
assert(names(movevars(T, 1, 'After', 'age')) == "age kind mass");
assert(names(renamevars(T, [3 2], {'age', 'mass'})) == "kind mass age");
helper_fails(@() removevars(T, 'height'), 'MATLAB:table:UnrecognizedName');
helper_fails(@() addvars(T, [1; 2]), 'MATLAB:table:RowDimensionMismatch');

G = groupsummary(T, 'kind', {'mean', @(x) x(end)});
assert(names(G) == "kind GroupCount mean_age fun1_age mean_mass fun1_mass");
helper_same(G.kind, ["a"; "b"; missing]);
helper_same(G{:, 2:end}, [2 35 50 2 NaN; 2 20 30 3 5; 1 40 40 7 7]);
G = groupsummary(T, "kind", ["max" "nummissing"], "mass", 'IncludeMissingGroups', false);
helper_same(G{:, 2:end}, [2 2 1; 2 5 0]);
helper_same(table2array(groupsummary(T, [], 'sum', @isnumeric)), [5 150 15]);
assert(width(groupsummary(T, 'kind', 'all', 'age')) == 14);
assert(height(groupsummary(T([], :), 'kind', 'sum')) == 0);
[B, values, counts] = groupsummary([age, mass], [2; 1; 2; 2; 1], 'sum');
helper_same([B, values, counts], [70 2 1 2; 80 13 2 3]);
helper_fails(@() groupsummary(T, 'age', [0 25 50], 'sum'), 'bins');

[counts, values, percent] = groupcounts([3; 1; 3; 3]);
helper_same([counts, values, percent], [1 1 25; 3 3 75]);
helper_same(groupcounts(T, 'kind').Percent, [40; 40; 20]);

V = varfun(@max, T, 'GroupingVariables', 'kind');
assert(names(V) == "kind GroupCount max_age max_mass");
helper_same(V{:, 2:end}, [2 50 2; 2 30 5]);
V = varfun(@(x) x - x(1), T, 'GroupingVariables', 'kind', 'InputVariables', 'age');
helper_same(V.kind, ["a"; "a"; "b"; "b"]);
helper_same(V.Fun_age, [0; 30; 0; 20]);
helper_same(varfun(@isnumeric, T, 'OutputFormat', 'uniform'), [false true true]);
helper_same(varfun(@class, T, 'OutputFormat', 'cell'), {'string', 'double', 'double'});
