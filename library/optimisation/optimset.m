function options = optimset(varargin)
% options = optimset('Name', value, ...)
% options = optimset(old, 'Name', value, ...)
% options = optimset(old, new)
% options = optimset(solver)
% Options for fzero, fminbnd, fminsearch, fminunc and fsolve: Display, MaxFunEvals, MaxIter, TolFun,
% TolX, FunValCheck and OutputFcn; for the last two Algorithm, FinDiffType, TypicalX, and GradObj or
% Jacobian. Given a solver, it returns that one's defaults.
% Example:
%   options = optimset('TolX', 1e-10, 'Display', 'off')
names = {'Display', 'MaxFunEvals', 'MaxIter', 'TolFun', 'TolX', 'FunValCheck', 'OutputFcn', ...
         'PlotFcns', 'Algorithm', 'Jacobian', 'FinDiffType', 'TypicalX', 'GradObj', 'TolCon', ...
         'LargeScale'};
if nargin == 1 && ~isstruct(varargin{1}) && ~isempty(varargin{1})
    varargin = defaults(func2str(sinter_function(varargin{1}, {})));
end
options = sinter_option_struct('optimset', names, varargin{:});
end

function pairs = defaults(solver)
switch sinter_choice('optimset', solver, {'fzero', 'fminbnd', 'fminsearch', 'fminunc', 'fsolve'})
    case 'fzero'
        pairs = {'Display', 'notify', 'TolX', eps};
    case 'fminbnd'
        pairs = {'Display', 'notify', 'TolX', 1e-4, 'MaxIter', 500, 'MaxFunEvals', 500};
    case 'fminsearch'
        pairs = {'Display', 'notify', 'TolX', 1e-4, 'TolFun', 1e-4};
    case {'fsolve', 'fminunc'}
        pairs = {'Display', 'final', 'TolX', 1e-6, 'TolFun', 1e-6, 'MaxIter', 400};
end
end
