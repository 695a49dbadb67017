function value = ddeget(options, name, default)
% value = ddeget(options, name, default)
% An option of ddeset, or the default if it is not set.
% Example:
%   tolerance = ddeget(ddeset('RelTol', 1e-8), 'RelTol', 1e-3)
if nargin < 3
    default = [];
end
value = sinter_setting(options, sinter_choice('ddeget', name, fieldnames(ddeset())'), default);
end
