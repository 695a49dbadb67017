function [progress, r] = sinter_krylov_check(problem, progress, x, r, iterations)
% [progress, r] = sinter_krylov_check(problem, progress, x, r, iterations)
% Notes the iterate and the residual that so many more iterations gave, and sets progress.goes_on. A
% residual that looks small enough is replaced by the true one.
progress.done = progress.done + iterations;
size_now = norm(r);
if size_now <= problem.goal
    r = problem.b - problem.times(x);
    size_now = norm(r);
    progress.misses = progress.misses + 1;
end
progress.history(end + 1, 1) = size_now;
if size_now < progress.least
    progress.x = x;
    progress.iter = progress.done;
    progress.least = size_now;
end
if size_now <= problem.goal
    progress.flag = 0;
elseif ~isfinite(size_now)
    progress.flag = 4;
elseif progress.misses > 5
    progress.flag = 3;
end
progress.goes_on = progress.flag == 1 && progress.done < progress.limit;
end
