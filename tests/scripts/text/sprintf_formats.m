cases = {
    '1,2;3,', {'%d,%d;', 1:3}
    '1 3 2 4 ', {'%d ', [1 2; 3 4]}
    'a=1 bc=2 ', {'%s=%d ', 'a', 1, 'bc', 2}
    '97 98 ', {'%d ', 'ab'}
    'A|3.141593e+00|1.500000e+00', {'%s|%s|%d', 65, pi, 1.5}
    '   42|42   |00042|+42', {'%5d|%-5d|%05d|%+d', 42, 42, 42, 42}
    '3.14| 3.1e+00|1e-05', {'%.2f|%8.1e|%g', pi, pi, 1e-5}
    '  NaN|Inf |-Inf|+Inf', {'%05d|%-4f|%g|%+f', NaN, Inf, -Inf, Inf}
    'ff FF 17 -1.000000e+00', {'%x %X %o %u', 255, 255, 15, -1}
    '10000000000 1.000000e+20', {'%d %d', 1e10, 1e20}
    '-9223372036854775808 18446744073709551615', {'%ld %d', intmin('int64'), intmax('uint64')}
    '  3.1|ab|   é', {'%*.*f|%.2s|%4s', 5, 1, pi, 'abc', 'é'}
    'b a', {'%2$s %1$s', 'a', 'b'}
    '3ff0000000000000', {'%bx', 1}
    '[]', {'[%d]', []}
    '[]', {'[%s]'}
    '   |  |', {'%-3s|%2d|', ''}
    'a||1', {'%s|%s|%d', 'a', '', true}
    '100% \n', {'100%% %s', '\n'}
    ['A', char([10 9 92 65])], {'\x41\n\t\\\101'}
    '😀', {'%c', '😀'}
};
for k = 1:size(cases, 1)
    text = sprintf(cases{k, 2}{:});
    assert(strcmp(text, cases{k, 1}), 'got "%s" for "%s"', text, cases{k, 1});
end
assert(isequal(sscanf(sprintf('%d\n', 1:3000), '%d'), (1:3000)'));
bytes = fprintf(1, '%s π\n', '😀'); % expect: 😀 π
assert(bytes == 8 && numel('😀') == 2);
fprintf('%d', {1}) % expect error: not defined for 'cell' inputs
