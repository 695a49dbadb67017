% cell2mat on each kind of content.
helper_same(cell2mat({int8(1), int8(2); int8(3), int8(4)}), int8([1 2; 3 4]));
helper_same(cell2mat(num2cell(reshape(1:8, 2, 2, 2) > 3)), reshape(1:8, 2, 2, 2) > 3);
helper_same(cell2mat({'a', 'bc', ''}), 'abc');
helper_same(cell2mat({1, 2i, [], [3 4]}), [1 2i 3 4]);
helper_same(cell2mat(reshape({[1 2], [3 4]}, 1, 1, 2)), cat(3, [1 2], [3 4]));
helper_same(cell2mat({zeros(0, 2); zeros(0, 2)}), zeros(0, 2));
helper_same({cell2mat(cell(0, 3)), cell2mat({single(5)})}, {[], single(5)});
helper_same(cell2mat({struct('a', 1); struct('a', 2)}), struct('a', {1; 2}));
S = cell2mat({speye(2), [3; 4]});
assert(issparse(S) && isequal(S, [1 0 3; 0 1 4]));
helper_fails(@() cell2mat(1), 'MATLAB:cell2mat:NotACell');
helper_fails(@() cell2mat({{1}}), 'MATLAB:cell2mat:UnsupportedCellContent');
helper_fails(@() cell2mat({1, 2, single(3)}), 'MATLAB:cell2mat:MixedDataTypes');
helper_fails(@() cell2mat({1; [2 3]}), 'MATLAB:catenate:dimensionMismatch');
