function tf = allfinite(A)
% tf = allfinite(A)
% Whether no element is Inf or NaN.
% Example:
%   tf = allfinite([1 Inf])
tf = full(all(isfinite(A(:))));
end
