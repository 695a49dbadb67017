% regexp, regexpi and regexprep, in MATLAB's dialect.
[first, last, extents, match, tokens, names, rest] = regexp('a1 bb22', '(?<word>[a-z]+)(\d+)');
assert(isequal(first, [1, 4]) && isequal(last, [2, 7]) && isequal(extents{2}, [4, 5; 6, 7]));
assert(isequal(match, {'a1', 'bb22'}) && isequal(tokens, {{'a', '1'}, {'bb', '22'}}));
assert(isequal({names.word}, {'a', 'bb'}) && isequal(rest, {'', ' ', ''}));
[tokens, match, first] = regexp('x=10', '(\w)=(\d+)', 'tokens', 'match', 'once');
assert(isequal(tokens, {'x', '10'}) && strcmp(match, 'x=10') && first == 1);

% Nothing found.
assert(isequal(regexp('a', 'b'), []) && isequal(regexp('a', 'b', 'match'), {}));
assert(isequal(regexp('a', 'b', 'match', 'once'), '') && isempty(regexp('a', '(?<x>b)', 'names')));
assert(isequal(regexp('a', 'b', 'tokens', 'once'), {}) && isempty(regexp('', 'a*')));
assert(isequal(regexp('ab', 'x*', 'emptymatch'), 1:3));

% Tokens: the outermost groups, those of the alternative taken, or else the whole match.
assert(isequal(regexp('abc', '((a)b)(c)', 'tokens', 'once'), {'ab', 'c'}));
assert(isequal(regexp('ab', '(a)|(b)', 'tokens'), {{'a'}, {'b'}}));
assert(isequal(regexp('ac', '(a)(b)?(c)', 'tokens', 'once'), {'a', '', 'c'}));
assert(isequal(regexp('a b', '\w', 'tokens'), {{'a'}, {'b'}}));
names = regexp('x 1', '(?<v>[a-z])|(?<v>\d)', 'names');
assert(isequal({names.v}, {'x', '1'}));

% Spelling and options.
assert(isequal(regexp('on one upon', '\<on\>'), 1) && regexp(char([65, 8]), '\x41\b') == 1);
assert(isequal(regexp('a-[é', '[\w-[]+', 'match'), {'a-[é'}) && regexp('aA', '\o101') == 2);
lines = sprintf('a\nb\n');
assert(isscalar(regexp(lines, '.+')) && numel(regexp(lines, '.+', 'dotexceptnewline')) == 2);
assert(isempty(regexp(lines, 'b$')) && isequal(regexp(lines, '^\w$', 'lineanchors'), [1, 3]));
assert(regexpi('AB', 'b') == 2 && isempty(regexpi('AB', 'b', 'matchcase')));
assert(regexp('ab', 'a  b # both', 'freespacing') == 1 && regexp('xaa', '(a)\1') == 2);
assert(isequal(regexp('f(a)[*', {'(a', ')', '[', '*', 'x|*', '([(])'}), {2, 4, 5, 6, 6, 2}));
helper_fails(@() regexp('a', '[b-a]'), 'out of order');
helper_fails(@() regexp('a', '(?@disp(1))'), 'not supported');
helper_fails(@() regexp('a', 'a', 'twice'), 'twice');

% Arrays of texts.
assert(isequal(regexp({'ab'; 'b'}, 'b'), {2; 1}) && isequal(regexp('ab', {'a', 'b'}), {1, 2}));
assert(isequal(regexp("a,b", ",", "split"), ["a", "b"]));
assert(isequaln(regexp(["a1", "b"], '\d', 'match', 'once'), ["1", missing]));

assert(strcmp(regexprep('john smith', '(\w+) (?<last>\w+)', '$<last>, $1 [$0]'), ...
              'smith, john [john smith]'));
assert(strcmp(regexprep('a.b', '\.', '\$\\\n'), sprintf('a$\\\nb')));
assert(strcmp(regexprep('aaa', 'a', 'b', 'once'), 'baa'));
assert(strcmp(regexprep('aaa', 'a', 'b', 2), 'aba'));
assert(strcmp(regexprep('it''s ok', '(^|\s)(\S+)', '$1${upper($2)}'), 'IT''S OK'));
assert(strcmp(regexprep('My my', 'my', 'our', 'preservecase'), 'Our our'));
assert(isequal(regexprep({'ab', 'b'}, {'a', 'b'}, {'b', 'c'}), {'cc', 'c'}));
assert(isequaln(regexprep(["ab", missing], "^", ">", "emptymatch"), [">ab", missing]));

% A pattern that is used often becomes machine code, whose stack is small.
for k = 1:3
    assert(regexp(repmat('ab', 1, 20000), '(?:a|b)*', 'end') == 40000);
end

twice = @(text) [text, text];
assert(strcmp(regexprep('ab', '(b)', '${twice($1)}'), 'abb') && isobject("text"));
