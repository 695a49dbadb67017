% A folder such as @cell gives a built-in class a method.
mkdir('extra/@cell');
mkdir('extra/@single');
writelines('function y = sum(c), y = sum([c{:}]); end', 'extra/@cell/sum.m');
writelines('function y = kind(varargin), y = ''single''; end', 'extra/@single/kind.m');
addpath extra
assert(sum({1, 2}) == 3 && sum([3, 4]) == 7 && feval(@sum, {5}) == 5);
assert(strcmp(kind(1, single(1)), 'single'));
helper_fails(@() kind(single(1), int8(1)), 'input arguments of type ''int8''');
rmpath extra
helper_fails(@() sum({1}), 'sum');
