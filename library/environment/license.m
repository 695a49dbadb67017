function [answer, message] = license(action, feature)
% tf = license('test', feature)
% [tf, message] = license('checkout', feature)
% features = license('inuse')
% name = license
% Whether a product is there: 'MATLAB' is, and no toolbox is. Sinter needs no licence.
% Example:
%   license('test', 'optimization_toolbox')
message = '';
if nargin == 0
    answer = 'Sinter';
elseif strcmp(sinter_choice('license', action, {'test', 'checkout', 'inuse'}), 'inuse')
    answer = struct('feature', 'matlab', 'user', getenv('USER'));
    answer = answer(nargin < 2 || strcmpi(feature, 'matlab'));
else
    answer = double(strcmpi(feature, 'matlab'));
    if ~answer
        message = sprintf('Sinter does not have ''%s''.', feature);
    end
end
end
