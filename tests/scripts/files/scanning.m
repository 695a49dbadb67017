% Reading a few numbers at a time goes across the edges of what is buffered.
x = (1:400)' / 7;
[name, cleanup] = helper_file(['é 400\n', sprintf('%.17g\\n', x), 'end\n']);
fid = fopen(name);
assert(strcmp(fscanf(fid, '%s', 1), 'é') && fscanf(fid, '%d', 1) == 400);
for k = 1:100
    assert(fscanf(fid, '%f', 1) == x(k));
end
assert(isequal(fscanf(fid, '%f', [2 50]), reshape(x(101:200), 2, 50)));
block = textscan(fid, '%f', 100);
assert(isequal(block{1}, x(201:300)));
[rest, count] = fscanf(fid, '%f');
assert(isequal(rest, x(301:end)) && count == 100 && strcmp(fgetl(fid), 'end'));
fclose(fid);

% Every double comes back from its digits, and halfway cases round to even.
x = randn(2000, 1) .* 10 .^ randi([-30 30], 2000, 1);
assert(isequal(sscanf(sprintf('%.17g ', x), '%f'), x));
assert(isequal(sscanf('9007199254740993 9007199254740995 0 .5 5.', '%f')', ...
               [2^53, 2^53 + 4, 0, 0.5, 5]));

% A size counts words whole, and the end of the format is still taken.
writelines(["ply 3 vertices", "1 2", "next"], 'mesh.txt');
fid = fopen('mesh.txt');
assert(strcmp(fscanf(fid, '%s', 1), 'ply') && fscanf(fid, '%d %*s', 1) == 3);
assert(isequal(fscanf(fid, '%d\n', 2), [1; 2]) && strcmp(fgetl(fid), 'next'));
fclose(fid);
assert(strcmp(sscanf('ab cd ef', '%s', [1, 2]), 'abcd') && strcmp(sscanf('abc', '%c', 2), 'ab'));
