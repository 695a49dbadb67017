function tf = isdeployed
% tf = isdeployed
% False, since Sinter runs programs from their source.
% Example:
%   isdeployed
tf = false;
end
