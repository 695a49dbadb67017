function options = bvpset(varargin)
% options = bvpset('Name', value, ...)
% options = bvpset(old, 'Name', value, ...)
% Options for bvp4c and bvp5c: RelTol (1e-3), AbsTol (1e-6), NMax, FJacobian, BCJacobian,
% SingularTerm, Vectorized and Stats.
% Example:
%   options = bvpset('RelTol', 1e-6);
names = {'AbsTol', 'RelTol', 'SingularTerm', 'FJacobian', 'BCJacobian', 'Stats', 'Nmax', ...
         'Vectorized'};
options = sinter_option_struct('bvpset', names, varargin{:});
end
