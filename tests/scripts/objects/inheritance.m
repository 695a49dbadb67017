% Superclasses, abstract members, and arrays of related classes.
square = Square(2);
assert(strcmp(square.describe(), 'square 4 shape square') && strcmp(square.label, 'none'));
assert(strcmp(describe(Disc('disc')), 'disc 3 shape'));
assert(isa(square, 'Shape') && isa(square, 'Labelled') && ~isa(square, 'Disc'));
assert(isequal(superclasses(square), {'Shape'; 'matlab.mixin.Heterogeneous'; 'Labelled'}));
helper_fails(@() Shape('x'), 'MATLAB:class:abstract');
helper_fails(@() Blob('x'), 'no definition of CORNERS');
helper_fails(@() square.area(), 'MATLAB:class:MethodRestricted');
helper_fails(@() setfield(square, 'name', 1), 'MATLAB:class:SetProhibited');
shapes = [square, Disc('disc')];
assert(strcmp(class(shapes), 'Shape') && strcmp(class(shapes(2)), 'Disc'));
assert(isequal([shapes.CORNERS], [4 0]) && isequal({shapes.name}, {'square', 'disc'}));

try
    throw(RangeError(5));
catch problem
end
assert(isa(problem, 'RangeError') && isa(problem, 'MException') && problem.value == 5);
assert(strcmp(problem.message, 'Out of range: 5') && ~isempty(problem.stack));
helper_fails(@() problem.rethrow(), 'Test:range');

assert(strcmp(Circle(Ellipse), 'converted') && isa(Circle(Circle), 'Circle'));
