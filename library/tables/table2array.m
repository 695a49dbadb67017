function A = table2array(T)
% A = table2array(T)
% The variables of a table side by side.
% Example:
%   A = table2array(table([1; 2], [3; 4]))
A = T{:, :};
end
