function tf = anynan(A)
% tf = anynan(A)
% Whether some element is NaN.
% Example:
%   tf = anynan([1 NaN])
tf = full(any(isnan(A(:))));
end
