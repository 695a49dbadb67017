function tf = isdatetime(x)
% tf = isdatetime(x)
% Whether x is a datetime.
% Example:
%   isdatetime(1)
tf = isa(x, 'datetime');
end
