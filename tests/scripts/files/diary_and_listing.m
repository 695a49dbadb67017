% diary and ls, and names that are made to differ.
diary notes.txt
disp('kept') % expect: kept
diary off
disp('left out') % expect: left out
diary on
disp('again') % expect: again
diary
helper_same(fileread('notes.txt'), sprintf('kept\nagain\n'));
helper_same(ls('*.txt'), sprintf('notes.txt\n'));
helper_same(matlab.lang.makeUniqueStrings({'a', 'a', 'a_1'}), {'a', 'a_2', 'a_1'});
helper_same(matlab.lang.makeUniqueStrings(["b" "a"; "b" "b"], {'a', 'b_2'}), ["b" "a_1"; "b_1" "b_3"]);
helper_same(genvarname('x', {'x', 'x1'}), 'x2');
