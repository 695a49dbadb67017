function tf = iscategorical(value)
% tf = iscategorical(value)
% Whether the value is a categorical array.
% Example:
%   iscategorical(categorical([1 2 1]))
tf = isa(value, 'categorical');
end
