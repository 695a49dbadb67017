% Of two errors, the one on the earlier line is raised.
x = (1:5000)' - 10;
nothing = zeros(1, 0);
unused = mod(sqrt(x), 2); % expect error: Arguments of 'mod' must be real.
picked = nothing(x / 7, :);
