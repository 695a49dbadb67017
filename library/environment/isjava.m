function tf = isjava(~)
% tf = isjava(value)
% False, since Sinter has no Java.
% Example:
%   isjava(1)
tf = false;
end
