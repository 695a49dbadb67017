% What a script leaves in a function that never names it stays there for later code.
writelines('named = named + 1; unnamed = [named, 7];', 'fill.m');
writelines('named = unnamed(2);', 'take.m');
assert(use_twice(1) == 7 && use_twice(2) == 7 && isequal(look(1), {'named'; 'unnamed'}));

function named = use_twice(named)
fill
assert(isequal(eval('unnamed'), [named, 7]));
take
end

function names = look(named)
fill
names = who;
end
