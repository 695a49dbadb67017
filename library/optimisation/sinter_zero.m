function [b, fb, c, steps, flag] = sinter_zero(f, a, b, fa, fb, tolerance, watch)
% [x, fx, other, steps, flag] = sinter_zero(f, a, b, fa, fb, tolerance, watch)
% Brent's method. The sign changes between x and `other`. watch(x, fx, steps), if given, returns
% 1 to go on or else the flag to stop with. For library functions.
c = a;
fc = fa;
step = b - a;
earlier_step = step;
steps = 0;
flag = 1;
while flag == 1
    if abs(fc) < abs(fb)
        [a, b, c, fa, fb, fc] = deal(b, c, b, fb, fc, fb);
    end
    half = (c - b) / 2;
    least = 2 * max(tolerance * max(abs(b), 1), eps(b) / 2);
    if abs(half) <= least || fb == 0
        return
    end
    trial = NaN;
    if abs(earlier_step) >= least && abs(fa) > abs(fb)
        trial = interpolated_step(a - b, c - b, fa, fb, fc);
    end
    if trial / half >= 0 && abs(trial) < min(1.5 * abs(half) - least / 2, abs(earlier_step) / 2)
        earlier_step = step;
        step = trial;
    else
        earlier_step = half;
        step = half;
    end
    a = b;
    fa = fb;
    b = b + sign(half) * max(abs(step), least);
    fb = f(b);
    steps = steps + 1;
    if (fb > 0) == (fc > 0)
        [c, fc, step, earlier_step] = deal(a, fa, b - a, b - a);
    end
    if nargin > 6
        flag = watch(b, fb, steps);
    end
end
end

function step = interpolated_step(to_a, to_c, fa, fb, fc)
% By the secant, or by the inverse quadratic through three points.
step = to_a * (fb / (fb - fa));
if to_a ~= to_c
    step = step * (fc / (fc - fa)) + to_c * (fb / (fb - fc)) * (fa / (fa - fc));
end
end
