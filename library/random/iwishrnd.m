function [W, DI] = iwishrnd(Tau, freedom, DI)
% [W, DI] = iwishrnd(Tau, freedom)
% W = iwishrnd(Tau, freedom, DI)
% A random matrix from the inverse Wishart distribution. DI is a factor of inv(Tau), for further
% calls.
% Example:
%   W = iwishrnd([2 1; 1 2], 5)
if nargin < 3
    DI = inv(chol(Tau))';
end
if freedom <= size(DI, 1) - 1
    error('stats:iwishrnd:BadDf', 'The degrees of freedom must exceed the order less 1.');
end
X = inv(chol(wishrnd([], freedom, DI)));
W = X * X';
end
