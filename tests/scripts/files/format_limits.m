% What a version of MAT-files cannot hold is refused, and never cut short.
name = [tempname, '.mat'];
long.x = zeros(2 ^ 31, 0);
helper_fails(@() save_fields(name, long, '-v7'), 'too large without -v7.3');
helper_fails(@() save_fields(name, struct('x', sparse(2 ^ 31, 1)), '-v7.3'), 'too large a sparse');
wide.x = cell2struct(cell(4092, 1), cellstr(compose('f%d', (1:4092)')));
helper_fails(@() save_fields(name, wide, '-v7.3'), 'too many fields');
assert(~isfile(name))
save_fields(name, long, '-v7.3');
assert(isequal(load(name), long))
delete(name)

function save_fields(name, variables, version)
    save(name, '-struct', 'variables', version);
end
