% Cutting, joining and formatting whole arrays of texts.
assert(isequaln(extractBefore(["a=1", "b"], "="), ["a", missing]));
assert(isequal(extractAfter({'abc', 'de'}, [1, 2]), {'bc', ''}));
assert(isequal(extractBetween("<a><bc>", "<", ">"), ["a"; "bc"]));
assert(isequal(extractBetween('abcde', 2, 4), {'bcd'}) && isempty(extractBetween("a", "(", ")")));
assert(isequal(extractBetween(["(a)"; "x(b)"], "(", ")", Boundaries="inclusive"), ["(a)"; "(b)"]));
assert(replaceBetween("f(a) g(b)", "(", ")", "x") == "f(x) g(x)");
assert(strcmp(eraseBetween('abcde', 2, 4), 'ae') && strcmp(erase('banana', 'an'), 'ba'));
assert(insertAfter("a,b,c", ",", " ") == "a, b, c" && strcmp(insertBefore('ac', 2, 'b'), 'abc'));
assert(isequal(count(["banana", "A."], ["a", "."], IgnoreCase=true), [3, 2]));
assert(isequal(matches(["ab", "abc"], "ab"), [true, false]) && reverse("abc") == "cba");
assert(strip("  a ") == "a" && strcmp(strip('00a0', 'left', '0'), 'a0'));

grid = ["a", "b", "c"; "d", "e", "f"];
assert(isequal(join(grid), ["a b c"; "d e f"]) && isequal(split(join(grid)), grid));
assert(isequal(join(grid, "", 1), ["ad", "be", "cf"]) && join(grid(1, :), ["+", "="]) == "a+b=c");
assert(isequal(size(split(["a b", "c d"])), [1, 2, 2]));
assert(isequal(split("a,b", ",", 2), ["a", "b"]));
assert(isequal(splitlines(sprintf('a\r\nb\n')), {'a'; 'b'; ''}));

assert(isequal(compose("%d:%.1f", [1; 2], [0.5; 1]), ["1:0.5"; "2:1.0"]));
assert(isequal(compose('%02d', [1, 2; 3, 4]), {'01', '02'; '03', '04'}));
assert(isequal(compose("%s=%d", "k", [1; 2]), ["k=1"; "k=2"]));
assert(isequal(compose("%d%%-%d", 1:3), ["1%-2", "3%-%d"]) && compose("5%\t") == sprintf("5%%\t"));

assert(isequal(findstr('a', 'banana'), [2, 4, 6]));
assert(isequal(strjust(['a  '; 'bb ']), ['  a'; ' bb']));
assert(isequal(strmatch('ma', {'max', 'min', 'ma'}), [1; 3]));
assert(strmatch('ma', char('max', 'ma'), 'exact') == 2);
[one, several, number] = convertStringsToChars("a", ["a", "b"], 1);
assert(ischar(one) && iscellstr(several) && number == 1 && isstring(convertCharsToStrings('a')));

% Less common forms of the everyday functions.
assert(isequal(strfind([1, 0, 1, 0, 1], [1, 0, 1]), [1, 3]) && isempty(strfind([], 'a')));
assert(isequal(strfind('aa', 'a', ForceCellOutput=true), {[1, 2]}));
assert(isequal(strrep({'ab', 'cd'}, {'a', 'c'}, 'x'), {'xb', 'xd'}));
assert(isstring(strrep('a', "a", 'b')));
assert(isequal(strsplit('a1b22c', '\d', DelimiterType='RegularExpression'), {'a', 'b', 'c'}));
assert(isequal(strcmp(['a'; 'b'], {'a', 'c'}), [true, false]));
assert(isequal(isstrprop({'aG'; '1'}, 'xdigit'), {[true, false]; true}));
assert(strcmp(mat2str(["a", "b"""]), '["a" "b"""]') && strcmp(num2str([1, -2]), '1 -2'));
assert(strcmp(dec2bin(-3), '11111101') && strcmp(dec2hex(-200), 'FF38') && hex2dec('0xFF') == 255);

names = compose("n%d", (1:40)');
[found, where] = ismember([names; missing; ""], [missing; names([3, 1, 3])]);
assert(isequal(find(found), [1; 3]) && isequal(where(1:3), [3; 0; 2]) && ismember('', {'a', ''}));

sentence = "a b";
assert(isequal(sentence.upper().split(), ["A"; "B"]) && sentence.strlength == 3);
assert(isequal(matlab.lang.makeValidName({'a b', '1', 'end', ''}), {'aB', 'x1', 'xEnd', 'x'}));

helper_same(cellfun(@numel, ["ab", "cde"]), [2, 3]);
helper_same(sprintf('\"a\"'), '"a"');
helper_same(unicode2native('hé'), uint8([104, 195, 169]));
helper_same(native2unicode(unicode2native(['h'; 'é'], 'UTF-8')), ['h'; 'é']);
helper_same(native2unicode(unicode2native('é€', 'latin1'), 'latin1'), char([233, 26]));
