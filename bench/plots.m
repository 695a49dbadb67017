function plots
% The CPU time of making a plot and saving it as PNG, and of loops that nobody watches.
noise = randn(1, 1e7);
other = randn(1, 1e7);
picture = rand(4000);
hills = peaks(1000);
[X, Y] = meshgrid(1:500);
triangles = delaunay(X + rand(500) / 100, Y);
tic % computes the data

time_saved('the first small plot, which loads cairo', @() plot(1:10));
time_saved('line of 10^7 points', @() plot(noise));
time_saved('the same with x in random order', @() plot(other, noise));
time_saved('10^7 dots', @() plot(other, noise, '.'));
time_saved('scatter of 10^6 coloured circles', @() scatter(other(1:1e6), noise(1:1e6), [], 1:1e6));
time_saved('image of 4000 by 4000', @() imagesc(picture));
time_saved('surface of 1000 by 1000', @() surf(hills));
time_saved('filled contours of 1000 by 1000', @() contourf(hills));
time_saved('trisurf of 500,000 triangles', @() trisurf(triangles, X, Y, peaks(500)));
report('10,000 times plot, title, axis and drawnow, unseen', @replot);
report('10,000 times h.YData = y and drawnow, unseen', @update);
end

function report(name, work)
start = cputime;
work();
fprintf('%-55s %6.3f s\n', name, cputime - start);
end

function time_saved(name, draw)
file = [tempname, '.png'];
report(name, @() draw_and_save(draw, file));
delete(file);
close all
end

function draw_and_save(draw, file)
draw();
saveas(gcf, file);
end

function replot
x = 0:0.1:6;
for k = 1:1e4
    plot(x, sin(x + k), 'r-');
    title('Wave');
    axis([0 6 -1 1]);
    drawnow
end
close all
end

function update
x = 0:0.1:6;
h = plot(x, x);
for k = 1:1e4
    h.YData = sin(x + k);
    drawnow
end
close all
end
