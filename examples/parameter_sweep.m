% A parameter sweep with parfor.
% The trips share this machine's cores, or under mpirun the ranks of a job, with the same results.
dampings = linspace(0.05, 1, 200);
steps = 20000;
dt = 1e-3;
overshoots = zeros(size(dampings));

tic
parfor k = 1:numel(dampings)
    position = 0;
    speed = 0;
    highest = 0;
    for step = 1:steps
        speed = speed + dt * (1 - position - 2 * dampings(k) * speed);
        position = position + dt * speed;
        highest = max(highest, position);
    end
    overshoots(k) = highest - 1;
end
seconds = toc;

enough = find(overshoots < 0.05, 1);
fprintf('a damping of %.3f keeps the overshoot under 5%% (%.0f ms)\n', dampings(enough), 1000 * seconds);
assert(abs(dampings(enough) - 0.69) < 0.01)
