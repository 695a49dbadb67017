help Documented.below % expect: Told below.
help('Documented/above')
% expect: Told above,
% expect: in two lines.
help Documented.silent % expect: A class with help.
