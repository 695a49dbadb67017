function results = sinter_krylov_result(problem, progress, wanted)
% results = sinter_krylov_result(problem, progress, wanted)
% A solver's x, flag, relres, iter and resvec, from the x, flag, iter and history of its progress.
% relres is of the true residual. If the caller wants no flag, this says how the solver ended.
[flag, iter] = deal(progress.flag, progress.iter);
relres = norm(problem.b - problem.times(progress.x)) / max(norm(problem.b), realmin);
if relres <= problem.tol
    flag = 0;
end
results = {progress.x, flag, relres, iter, progress.history};
if wanted > 1
    return
end
place = sprintf('%g', iter(1));
if ~isscalar(iter)
    place = sprintf('%d(%d)', iter);
end
reasons = {'the maximum number of iterations was reached', ...
           'the system involving the preconditioner was ill conditioned', ...
           'the method stagnated', 'a scalar quantity became too small or too large', ...
           'the preconditioner is not positive definite'};
if flag == 0
    fprintf('%s converged at iteration %s to a solution with relative residual %.2g.\n', ...
            problem.name, place, relres);
else
    fprintf('%s stopped without converging to the desired tolerance %.2g\nbecause %s.\n', ...
            problem.name, problem.tol, reasons{flag});
    fprintf('The iterate returned (number %s) has relative residual %.2g.\n', place, relres);
end
end
