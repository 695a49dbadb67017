function root = groot
% root = groot
% The object above all figures, which holds their defaults. The number 0 stands for it too.
% Example:
%   width = get(groot, 'DefaultLineLineWidth')
root = sinter_handles(0);
end
