function options = optimoptions(solver, varargin)
% options = optimoptions('fsolve', 'Name', value, ...)
% options = optimoptions(old, 'Name', value, ...)
% A struct of options for fsolve or fminunc, under the names of optimset or their newer ones:
% FunctionTolerance, OptimalityTolerance, StepTolerance, MaxIterations, MaxFunctionEvaluations,
% SpecifyObjectiveGradient and FiniteDifferenceType.
% Example:
%   options = optimoptions('fsolve', 'Display', 'off', 'StepTolerance', 1e-12)
if ~isstruct(solver)
    sinter_choice('optimoptions', func2str(sinter_function(solver, {})), {'fsolve', 'fminunc'});
    solver = [];
end
newer = {'FunctionTolerance', 'OptimalityTolerance', 'StepTolerance', 'MaxIterations', ...
         'MaxFunctionEvaluations', 'SpecifyObjectiveGradient', 'FiniteDifferenceType'};
names = [fieldnames(optimset())', newer];
options = sinter_option_struct('optimoptions', names, solver, varargin{:});
end
