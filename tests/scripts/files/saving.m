[name, cleanup] = helper_file('', '.mat');
S = struct('real', magic(4), 'cube', single(rand(2, 3, 2)), 'wave', [1 + 2i, NaN], ...
           'flat', complex(single(1), 0), 'mask', [true false], 'none', zeros(0, 3), ...
           'big', intmax('int64'), 'bytes', uint8([1; 255]), 'text', 'π ≈ 3 😀', ...
           'rows', ['aé'; 'cd'], 'blank', '', ...
           'list', {{1, 'two', {}, []; {3}, true, int8(4), ''}}, ...
           'records', struct('a', {1, 'b'}, 'c', {[], struct('d', 5)}), 'bare', struct(), ...
           'nobody', struct('a', {}), 'words', ["a", missing; "", "d"], 'no_mask', false(0, 2));
S.sparse = {speye(3), sparse([0 2i; 1 0]), sparse([true false]), sparse(4, 5), sparse(0, 0)};
S.band = sparse([1 3], [2 2], [5 6], 4, 3);
for option = {'-v6', '-v7', '-v7.3'}
    save(name, '-struct', 'S', option{1});
    loaded = load(name);
    for field = fieldnames(S)'
        [a, b] = deal(S.(field{1}), loaded.(field{1}));
        assert(isequaln(a, b) && strcmp(class(a), class(b)) && isreal(a) == isreal(b), ...
               '%s with %s', field{1}, option{1});
    end
    assert(all(cellfun(@issparse, loaded.sparse)) && islogical(loaded.sparse{3}));
end

table = containers.Map({'a', 'b'}, {1, 'two'});
[x1, x2, y] = deal(1, 2, sin(1:5000));
save(name, 'x*', 'table');
save(name, 'y', '-append');
assert(isequal(sort(fieldnames(load(name)))', {'table', 'x1', 'x2', 'y'}));
assert(isequal(load(name, '-regexp', '\d$'), struct('x1', 1, 'x2', 2)));
clear table x1 y
load(name(1:end - 4), 'table', 'x1', 'y');
assert(strcmp(table('b'), 'two') && x1 == 1 && isequal(y, sin(1:5000)));
assert(isequal({whos('-file', name, 'x*').name}, {'x1', 'x2'}));
assert(loaded_in_function(name) == 3);

% Nothing is written unless all of it can be.
before = sinter_read_bytes(name);
held = struct('good', 1, 'bad', {{@sin}});
try
    save(name, 'x1', 'held');
    error('saved');
catch problem
    assert(contains(problem.message, '''held'', which holds a value of class function_handle'));
end
helper_fails(@() save(name, 'absent'), 'MATLAB:save:variableNotFound');
helper_fails(@() save(name, '-v4'), '-v4');
assert(isequal(sinter_read_bytes(name), before));

% Each byte of a compressed array is checked, whether or not the array is wanted.
other = [tempname, '.mat'];
arrays = struct('numbers', sin(reshape(1:24, 2, 3, 4)), 'mask', logical(eye(3)), 'small', int16(-3:3));
for version = {'-v6', '-v7'}
    save(other, '-struct', 'arrays', 'numbers', 'mask', 'small', version{1});
    assert(isequal(load(other), arrays) && islogical(load(other).mask) && isa(load(other).small, 'int16'));
end
whole = sinter_read_bytes(other);
for at = 128 + 8 + double(typecast(whole(133:136), 'uint32')) - [0, 3, 20, 100]
    changed = whole;
    changed(at) = bitxor(changed(at), 16);
    sinter_write_file(other, changed);
    helper_fails(@() load(other, 'numbers'), 'is cut short or damaged');
    helper_fails(@() load(other, 'small'), 'is cut short or damaged');
end

% So is each byte of a large struct, which is inflated into a copy of the file.
large = struct('first', 1, 'bulky', setfield(S, 'long', sin(1:3000)), 'wave', 1i * (1:3000), 'last', 'z');
save(other, '-struct', 'large', 'first', 'bulky', 'wave', 'last');
assert(isequaln(load(other), large) && isequal(load(other, 'last'), struct('last', 'z')));
whole = sinter_read_bytes(other);
whole(9000) = bitxor(whole(9000), 1);
sinter_write_file(other, whole);
helper_fails(@() load(other, 'last'), 'is cut short or damaged');
delete(other);

% A cut or a changed byte is noticed.
for damaged = {before(1:end - 1), before(1:140), before(1:50), ...
               [before(1:end - 900), 255 - before(end - 899), before(end - 898:end)]}
    sinter_write_file(name, damaged{1});
    helper_fails(@() load(name), ['''', name, ''' is cut short or damaged']);
end
for option = {'-v6', '-v7.3'}
    save(name, 'x1', 'y', option{1});
    bytes = sinter_read_bytes(name);
    sinter_write_file(name, bytes(1:end - 100));
    helper_fails(@() load(name), 'is cut short or damaged');
end
sinter_write_file(name, '');
helper_fails(@() load(name), 'is cut short or damaged');
helper_fails(@() load('absent.mat'), 'MATLAB:load:couldNotReadFile');

[text_name, text_cleanup] = helper_file('', '.txt');
A = [pi -1e-300; NaN 4];
save(text_name, 'A', '-ascii', '-double');
assert(isequaln(load(text_name), A));
save(text_name, 'x1', 'x2', '-ascii');
assert(strcmp(fileread(text_name), sprintf('   1.0000000e+00\n   2.0000000e+00\n')));
load(text_name);
[~, variable] = fileparts(text_name);
assert(isequal(eval(variable), [1; 2]));

function total = loaded_in_function(name)
x1 = 0;
load(name, 'x1', 'x2');
total = x1 + x2;
end
