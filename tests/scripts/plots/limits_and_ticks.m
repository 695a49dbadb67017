% Automatic limits, ticks and their labels.
plot([0.3 9.2], [-0.93 0.98]);
helper_same(axis, [0 10 -1 1]);
helper_same(xticks, 0:10);
helper_same(yticks, (-5:5) / 5);
helper_same(yticklabels', {'-1', '-0.8', '-0.6', '-0.4', '-0.2', '0', '0.2', '0.4', '0.6', '0.8', '1'});
axis tight
helper_same(axis, [0.3 9.2 -0.93 0.98]);

plot([NaN 1 Inf 2], [5 5 5 5]);
helper_same(axis, [1 2 4 6]);
plot([0 3e6], [0 2e-4]);
ax = gca;
helper_same([ax.XAxis.Exponent, ax.YAxis.Exponent], [6 -4]);
helper_same(ax.XTickLabel(1:3)', {'0', '0.5', '1'});

% Labels tell ticks apart, however far from 0 they lie.
plot(1e9 + [0 1]);
assert(numel(unique(yticklabels)) == numel(yticks));

semilogy([3e-5 0 -1 40]);
helper_same(ylim, [1e-5 100]);
helper_same(ax.YTickLabel([1 end])', {'10^{-5}', '10^{2}'});
semilogy([-2 -300]);
helper_same(ylim, [-1000 -1]);

% The limits of y follow what shows of x.
plot(0:100, (0:100) .^ 2);
xlim([0 3]);
helper_same(ylim, [0 9]);
ylim([-Inf 20]);
helper_same(yticks, 0:2:20);

xticks([0 1.5]);
xtickformat('%.2f s');
helper_same(xticklabels', {'0.00 s', '1.50 s'});
xtickformat('%s%n');
helper_fails(@xticklabels, 'one conversion');

t = 0:pi / 8:2 * pi;
plot(cos(t), sin(t));
axis equal
helper_same(ylim, [-1 1]);
helper_same(diff(xlim) / diff(ylim), 0.775 * 560 / (0.815 * 420), 1e-12);

imagesc([10 30], [0 1], magic(3));
helper_same([axis, clim], [5 35 -0.25 1.25 1 9]);
helper_same(ax.YDir, 'reverse');

surf(magic(3));
helper_same(axis, [1 3 1 3 0 10]);
view([0 -1 1]);
[azimuth, elevation] = view;
helper_same([azimuth, elevation], [0 45]);

clf
yyaxis left
plot([1 2]);
yyaxis right
plot([100 300]);
ax = gca;
helper_same([ax.YAxis.Limits], [1 2 100 300]);
helper_same(numel(ax.Children), 2);

a = subplot(2, 1, 1);
plot(1:3);
b = subplot(2, 1, 2);
plot(1:10);
linkaxes([a b], 'x');
helper_same(a.XLim, [1 10]);
xlim(b, [2 4]);
helper_same([a.XLim, a.YLim], [2 4 2 3]);
