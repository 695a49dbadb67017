% A sweep of scalar simulations: a driven pendulum under many forces, for its mean energy.
n = 400;
forces = linspace(0.5, 1.5, n);
steps = 1e5;
dt = 1e-3;
energies = zeros(1, n);

tic
parfor k = 1:n
  angle = 0.2;
  speed = 0;
  energy = 0;
  for step = 1:steps
    speed = speed + dt * (forces(k) * cos(2 / 3 * step * dt) - speed / 2 - sin(angle));
    angle = angle + dt * speed;
    energy = energy + speed ^ 2 / 2;
  end
  energies(k) = energy / steps;
end
check = mean(energies);
seconds = toc;
fprintf('check %.12g in %.3g s\n', check, seconds);
