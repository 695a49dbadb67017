names = @(T) strjoin(T.Properties.VariableNames);
A = table([3; 1; 2; 2; NaN], [30; 10; 20; 21; 0], 'VariableNames', {'id', 'mass'});
B = table([2; 4; 2; 1; NaN], {'p'; 'q'; 'r'; 's'; 't'}, 'VariableNames', {'id', 'tag'});

[T, left, right] = innerjoin(A, B);
assert(names(T) == "id mass tag");
helper_same([T.id, left, right], [1 2 4; 2 3 1; 2 3 3; 2 4 1; 2 4 3]);
helper_same([T.tag{:}], 'sprpr');
[T, left, right] = outerjoin(A, B);
assert(names(T) == "id_A mass id_B tag");
helper_same([left(6:end), right(6:end)], [1 0; 0 2; 5 0; 0 5]);
helper_same(T.tag(6:7), {''; 'q'});
T = outerjoin(A, B, 'MergeKeys', true, 'Type', 'right');
helper_same([T.id, T.mass], [1 10; 2 20; 2 20; 2 21; 2 21; 4 NaN; NaN NaN]);
assert(height(outerjoin(A, B, 'Type', 'left')) == 7);
assert(names(innerjoin(A, A, 'Keys', 'id')) == "id mass_left mass_right");
T = innerjoin(A, renamevars(B, 'id', 'key'), 'LeftKeys', 1, 'RightKeys', 'key', 'LeftVariables', 2);
assert(names(T) == "mass tag");
helper_same(size(innerjoin(A(1, :), B)), [0 3]);
helper_same(size(innerjoin(A(2, :), B(4, :))), [1 3]);
helper_same(size(innerjoin(A(3, :), B)), [2 3]);
helper_same(size(outerjoin(A([], :), B)), [5 4]);
assert(isequaln(innerjoin(B(1:4, :), B), sortrows(B(1:4, :))));
helper_fails(@() innerjoin(A(:, 2), B), 'share no variable');
helper_fails(@() innerjoin(A, B, 'Type', 'left'), 'Type');
assert(isstring(convertvars(B, @iscell, 'string').tag));

% A loop takes a table's variables in turn, and a summary gives its size.
visited = "";
for variable = B
    visited = visited + names(variable) + height(variable);
end
assert(visited == "id5tag5");
holder.data = B;
assert(contains(evalc('holder'), 'data: [5×2 table]') && contains(evalc('{B}'), '{5×2 table}'));
