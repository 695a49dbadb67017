function y = reallog(x)
% y = reallog(x)
% The natural logarithm, or an error where that would be complex.
% Example:
%   Y = reallog([1 2 4])
y = log(x);
if ~isreal(y)
    error('MATLAB:reallog:complexResult', 'reallog produced a complex result.');
end
end
