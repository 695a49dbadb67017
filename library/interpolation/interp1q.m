function yi = interp1q(x, y, xi)
% yi = interp1q(x, y, xi)
% The old form of interp1, for columns.
% Example:
%   yi = interp1q([0; 1], [0; 10], 0.25)
yi = interp1(x, y, xi(:));
end
