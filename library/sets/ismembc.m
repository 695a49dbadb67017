function tf = ismembc(A, B)
% tf = ismembc(A, B)
% The old form of ismember, for a sorted B.
% Example:
%   tf = ismembc([2 5], [1 2 3])
tf = sinter_number_places(A, B) > 0;
end
