function t = NaT(varargin)
% t = NaT(sizes)
% Missing datetimes, which isnat and ismissing find.
% Example:
%   t = NaT(1, 2)
t = datetime(NaN(varargin{:}), 'ConvertFrom', 'posixtime');
end
