% PCRE2 limits the steps of a search. A long text gets more, and endless backtracking is an error.
text = ['<', repmat('a', 1, 11e6), '>'];
assert(regexp(text, '<.*?>', 'end', 'once') == numel(text))
helper_fails(@() regexp([repmat('a', 1, 40), 'c'], '^(a+)+$'), 'match limit');
helper_fails(@() regexp('a', repmat('word|', 1, 20000)), '...'' failed: regular expression is too large');
