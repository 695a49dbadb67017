function value = bvpget(options, name, default)
% value = bvpget(options, name, default)
% An option of bvpset, or the default if it is not set.
% Example:
%   tolerance = bvpget(bvpset('RelTol', 1e-6), 'RelTol', 1e-3)
if nargin < 3
    default = [];
end
value = sinter_setting(options, sinter_choice('bvpget', name, fieldnames(bvpset())'), default);
end
