function tf = isstudent
% tf = isstudent
% False, since Sinter has one edition.
% Example:
%   isstudent
tf = false;
end
