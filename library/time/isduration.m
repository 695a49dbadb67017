function tf = isduration(x)
% tf = isduration(x)
% Whether x is a duration.
% Example:
%   isduration(1)
tf = isa(x, 'duration');
end
