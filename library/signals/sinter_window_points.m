function x = sinter_window_points(caller, n, sampling)
% x = sinter_window_points(caller, n, 'symmetric' | 'periodic')
% How far each point of a window lies from the nearer end, as a share of the whole.
sinter_check_whole(caller, n, 0);
last = n - (nargin < 3 || strcmp(sinter_choice(caller, sampling, {'symmetric', 'periodic'}), ...
                                 'symmetric'));
x = min(0:n - 1, last - (0:n - 1))' / last;
if n == 1
    x = 0.5;
end
end
