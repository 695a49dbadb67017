function H = hilb(n, varargin)
% H = hilb(n, 'single')
% H = hilb(n, 'like', prototype)
% The Hilbert matrix of order n.
% Example:
%   A = hilb(4)
H = ones(1, varargin{:}) ./ ((1:n)' + (0:n-1));
end
