function options = ddeset(varargin)
% options = ddeset('Name', value, ...)
% options = ddeset(old, 'Name', value, ...)
% Options for dde23: RelTol, AbsTol, NormControl, InitialStep, MaxStep, Events, OutputFcn, OutputSel,
% Refine and Stats as in odeset; InitialY, if the solution does not start from its history; and
% Jumps, the times at which the history or the equation is not smooth.
% Example:
%   options = ddeset('RelTol', 1e-6, 'Jumps', 5);
names = {'AbsTol', 'Events', 'InitialStep', 'InitialY', 'Jumps', 'MaxStep', 'NormControl', ...
         'OutputFcn', 'OutputSel', 'Refine', 'RelTol', 'Stats'};
options = sinter_option_struct('ddeset', names, varargin{:});
end
