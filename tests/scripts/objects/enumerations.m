% Enumerations, with properties or with numbers.
c = Colour.Green;
assert(c == Colour.Green && c ~= Colour.Red && c == "Green" && strcmp(c, 'Green') && isenum(c));
assert(isequal(c.levels, [0 1]) && strcmp(char(c), 'Green') && isequal(Colour('Green'), c));
[members, names] = enumeration('Colour');
assert(isequal(members == c, [false; true]) && isequal(names, {'Red'; 'Green'}));
assert(ismember(c, members) && ~isequal(c, Colour.Red));
switch c
    case Colour.Red
        chosen = 1;
    case {Colour.Green}
        chosen = 2;
end
assert(chosen == 2 && isequal(paint("Red"), Colour.Red));
helper_fails(@() Colour('Blue'), 'MATLAB:class:InvalidEnum');
helper_fails(@() setfield(c, 'levels', 1), 'MATLAB:class:SetProhibited');
assert(Level.High > Level.Low && Level.High == 5 && isa(Level.High + 1, 'uint8'));
assert(Level(5) == Level.High && isequal(double([Level.Low, Level.High]), [1 5]));
assert(strcmp(sprintf('%s %d', c, Level.High), 'Green 5'));

function colour = paint(colour)
arguments
    colour (1, 1) Colour
end
end
