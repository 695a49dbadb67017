% Functions of arrays treat a table as its rows, or refuse it.
name = ["Al"; "Bo"; missing; "Bo"];
mass = [70; NaN; 65; 80];
T = table(name, mass);
helper_same(flipud(T).mass, flipud(mass));
helper_same(fliplr(T).Properties.VariableNames, {'mass', 'name'});
helper_same(circshift(T, 1).mass, circshift(mass, 1));
helper_same(repmat(T, 2, 1).mass, [mass; mass]);
helper_same(repelem(T, 2, 1).mass, repelem(mass, 2));
helper_same(cat(1, T, T).mass, [mass; mass]);
helper_fails(@() flipud(T, 2), 'Too many input');
helper_fails(@() T', 'cannot be transposed');
helper_fails(@() reshape(T, 1, []), 'cannot be transposed');
helper_fails(@() rot90(T), 'cannot be transposed');

helper_same(ismissing(T), [ismissing(name), isnan(mass)]);
helper_same(rmmissing(T).mass, [70; 80]);
helper_same(size(rmmissing(T(2, :))), [0 2]);
helper_same(fillmissing(T, 'previous', 'DataVariables', 'mass').mass, [70; 70; 65; 80]);
helper_same(sortrows(T, 'mass', 'descend').mass, [NaN; 80; 70; 65]);
helper_same(sortrows(T, -2, 'MissingPlacement', 'last').mass, [80; 70; 65; NaN]);
helper_same(sortrows(T, ["name", "mass"]).mass, [70; 80; NaN; 65]);
helper_same(sortrows(table([1; 2], 'VariableNames', {'m'}), 'm', 'descend').m, [2; 1]);
helper_same(T(:, [2 2]).Properties.VariableNames, {'mass', 'mass_1'});
helper_same(unique(T([4 1 2], 1)).name, ["Al"; "Bo"]);
[groups, keys] = findgroups(T(:, 'name'));
helper_same({groups, keys.name}, {[1; 2; NaN; 2], ["Al"; "Bo"]});
helper_same(splitapply(@(~, kg) numel(kg), T, groups), [1; 2]);

% Names serve as subscripts everywhere.
T.Properties.VariableNames{'mass'} = 'kg';
T.Properties.VariableUnits(2) = "kg";
T.Properties.RowNames = {'d', 'c', 'b', 'a'};
T.kg('c') = 1;
T{:, 'twice'} = 2 * T.kg;
T(:, 'day') = table(datetime(2024, 1, (1:4)'));
helper_same(T.twice(["c", "d"]), [2; 140]);
helper_same(T.Properties.VariableUnits, {'', 'kg', '', ''});
helper_same(sortrows(T, 'RowNames').kg, [80; 65; 1; 70]);
helper_fails(@() subsasgn(T, substruct('()', {1, 2}), 5), 'write T{rows, variables}');
helper_same(size(table.empty(0, 2)), [0 2]);

file = [tempname '.csv'];
writetable(T(1, {'kg', 'day'}), file);
helper_same(fileread(file), sprintf('kg,day\n70,01-Jan-2024\n'));
delete(file);

% Braces on a variable give a comma list.
T = table({'a'; 'b'; 'c'}, struct('n', {1; 2; 3}), 'VariableNames', {'tag', 'note'});
helper_same([T.tag{:}], 'abc');
helper_same([T.tag{[true false true]}, T.tag{[]}, T.tag{end}], 'acc');
helper_same([T.Properties.VariableNames{:}], 'tagnote');
helper_same([T.note.n], [1 2 3]);
[first, second] = T.tag{2:3};
helper_same([first, second], 'bc');
T.tag{2} = 'x';
T.extra{3} = 5;
T.Properties.Description = 'notes';
helper_same([T.tag{:}, T.Properties.Description], 'axcnotes');
[T.tag{1:2}] = deal('u', 'v');
helper_same([T.tag{:}], 'uvc');
