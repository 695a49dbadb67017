% A loop whose trips could depend on each other is refused, naming the variable.
x = 1:9; s = 0; previous = 0; r = struct(); m = containers.Map('KeyType', 'double', 'ValueType', 'any');
refusals = {
    'x(i) = x(i - 1) + 1;', 'through ''x'''
    'x(i) = sum(x);', 'through ''x'''
    'x(2 * i) = 1;', 'through ''x'''
    'x(1) = i;', 'through ''x'''
    'x(i) = [];', 'through ''x'''
    'x(i) = 1; f = @() x(i);', 'through ''x'''
    'r.field(i) = 1;', 'through ''r'''
    'x(i) = previous; previous = i;', '''previous'' makes each trip'
    's = s + i; x(i) = s;', '''s'' makes each trip'
    's = i - s;', '''s'' makes each trip'
    's = s * 2 + i;', '''s'' makes each trip'
    's = s + i; s = s * 2;', '''s'' makes each trip'
    's = s + s;', '''s'' makes each trip'
    'i = 3;', 'its own variable ''i'''
    'if i > 3, break, end', 'cannot contain ''break'''
    'return', 'cannot contain ''return'''
    'global g', 'cannot contain ''global'''
    'eval(''x(i) = 1;'');', '''eval'' cannot be used'
    'load data.mat', '''load'' cannot be used'
    'm(i) = 1;', 'cannot assign to ''m'''
    'x(i + 0.5) = 1;', 'subscript of ''x'''
    'if i == 2, t = 1; end, x(i) = t;', 'variable ''t'''
};
for k = 1:size(refusals, 1)
    try
        eval(['parfor i = 2:9, ', refusals{k, 1}, newline, 'end']);
        error('test:accepted', 'accepted: %s', refusals{k, 1});
    catch problem
        assert(contains(problem.message, refusals{k, 2}), '%s: %s', refusals{k, 1}, problem.message);
    end
end
helper_same(x, 1:9);
helper_fails(@() eval('parfor i = [1, 2, 4], end'), 'evenly spaced whole numbers');
helper_fails(@() eval('parfor i = 0:0.5:2, end'), 'evenly spaced whole numbers');
helper_fails(@() eval('parfor (i = 1:2, -1), end'), 'most workers');
