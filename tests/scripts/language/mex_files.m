% A function that exists only as a MEX file fails by name, even beside a file of its help.
writelines('', 'quick.mexa64');
writelines('% Only help.', 'helped.m');
writelines('', 'helped.mexw64');
helper_fails(@() evalc('helped'), '''helped'' is a MEX function');
quick(1); % expect error: 'quick' is a MEX function
