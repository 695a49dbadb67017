function pair = sinter_bogacki_shampine()
% pair = sinter_bogacki_shampine()
% The pair of orders 3 and 2, as sinter_runge_kutta takes it. For library functions.
pair.attempt = @attempt;
pair.error = [-5/72; 1/12; 1/9; -1/8];
pair.dense = [1, -4/3, 5/9
              0, 1,    -2/3
              0, 4/3,  -8/9
              0, -1,   1];
pair.order = 3;
pair.least_shrink = 0.5;
end

function [z, slopes] = attempt(f, t, h, y, k1)
k2 = f(t + h / 2, y + h / 2 * k1);
k3 = f(t + h * (3/4), y + h * (3/4) * k2);
z = y + h * (2/9 * k1 + 1/3 * k2 + 4/9 * k3);
slopes = [k1, k2, k3, f(t + h, z)];
end
