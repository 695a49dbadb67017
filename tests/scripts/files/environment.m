setenv('SINTER_TRIAL', 'a b; é');
[status, output] = system('printf %s "$SINTER_TRIAL"; echo ! >&2; exit 3');
assert(status == 3 && strcmp(output, sprintf('a b; é!\n')));
unsetenv('SINTER_TRIAL');
assert(isempty(getenv('SINTER_TRIAL')) && ~isenv('SINTER_TRIAL'));
disp('before') % expect: before
system('echo between'); % expect: between
disp('after') % expect: after

assert(isunix && ~ispc && ~ismac && startsWith(computer, 'GLNX'));
assert(~verLessThan('matlab', '9.10') && verLessThan('matlab', '24.1.1'));
assert(strcmp(version('-release'), '2024a') && isempty(ver('images')));

[z, list] = deal(complex(single(ones(2, 3)), 1), {'ab', 1});
listing = whos('z', 'list');
assert(isequal({listing.name; listing.size; listing.bytes; listing.class; listing.complex}, ...
               {'list', 'z'; [1 2], [2 3]; 12, 48; 'cell', 'single'; false, true}));

old = path;
path(old, tempdir);
assert(endsWith(path, sinter_resolve(tempdir)));
path(old);
assert(strcmp(path, old));
assert(strcmp(pause('off'), 'on') && strcmp(pause('query'), 'off'));
pause(1000);
pause on
pause
% needs native: processes
