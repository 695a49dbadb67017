assert(strcmp('ab', 'ab') && ~strcmp('ab', 'ab ') && ~strcmp('ab', ['a'; 'b']) && ~strcmp(1, 1));
assert(isequal(strcmp({'a', 'b', 1}, 'b'), [false true false]) && strcmpi('ÉA', 'éa'));
assert(strncmp('abc', 'abd', 2) && ~strncmp('ab', 'abd', 3) && strncmpi('AB', "abd", 2));
assert(isequal(strfind('aaab', 'aa'), [1 2]) && isequal(strfind({'ab', 'c'}, 'b'), {2, []}));
assert(isequal(contains({'abc', 'x'}, {'z', 'bc'}), [true false]));
assert(startsWith('Abc', 'aB', 'IgnoreCase', true) && endsWith('abc', 'bc'));
assert(~endsWith('c', 'bc'));
assert(isequal(isspace(sprintf('a \t')), [false true true]));
assert(isequal(isletter('é1'), [true false]));
assert(isequal(isstrprop('a1.', 'digit'), [false true false]));
strcmp({'a', 'b'}, {'a'; 'b'}) % expect error: Inputs must be the same size

% A pattern at each place in a long text, beside units that share a byte with it.
for pattern = {'a', 'ab', 'axb', 'abcdefghib'}
    for at = 1:20
        text = [repmat(char(97 * 256), 1, at - 1), pattern{1}, repmat(char(256 + 97), 1, 20 - at)];
        assert(isequal(strfind(text, pattern{1}), at) && contains(text, pattern{1}));
        assert(numel(strrep(text, pattern{1}, '')) == 19 && numel(strsplit(text, pattern{1})) == 2);
    end
end
assert(~contains('ayb ayb ayb ayb ayb', 'axb') && isequal(strfind(repmat('a', 1, 12), 'aaa'), 1:10));
