function excess = sinter_step_excess(problem, change, y, z)
% excess = sinter_step_excess(problem, change, y, z)
% How many times the tolerances allow for the estimated error of a step from y to z, or for how far
% z's NonNegative parts lie below 0. A step passes at 1 or less. For library functions.
excess = problem.measure(change, y, z) / problem.RelTol;
if ~isempty(problem.NonNegative) && excess <= 1
    depths = -z ./ (problem.threshold * problem.RelTol);
    excess = max([excess; depths(problem.NonNegative(:))]);
end
end
