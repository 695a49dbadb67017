% A reaction-diffusion picture.
% Two chemicals on a torus (the Gray-Scott model) grow coral from
% a few seeds.
n = 160;
feed = 0.0545;
kill = 0.062;
laplacian = @(a) circshift(a, 1, 1) + circshift(a, -1, 1) ...
               + circshift(a, 1, 2) + circshift(a, -1, 2) - 4 * a;
v = 0.25 * (sin((1:n)' / 9) * sin((1:n) / 13) > 0.9);
u = 1 - 2 * v;

tic
for frame = 1:30
  for k = 1:100
    growth = u .* v .* v;
    u = u + 0.2 * laplacian(u) - growth + feed * (1 - u);
    v = v + 0.1 * laplacian(v) + growth - (feed + kill) * v;
  end
  imagesc(v)
  axis image off
  title(sprintf('Step %d', 100 * frame))
  drawnow
end
seconds = toc;

covered = mean(v(:) > 0.15);
fprintf('3000 steps of %d cells: %.0f ms\n', n^2, 1000 * seconds);
fprintf('the coral covers %.2f of the plate\n', covered);
assert(covered > 0.3 && covered < 0.7)
