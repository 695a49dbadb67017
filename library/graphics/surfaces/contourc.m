function M = contourc(varargin)
% M = contourc(x, y, Z, levels)
% The lines of contour, without drawing. Each is a column [level; count], then a column for each
% point.
% Example:
%   M = contourc([0 1; 1 2], [0.5 0.5])
pairs = sinter_contour_properties('contourc', varargin, false);
M = sinter_contour_matrix(pairs{:});
end
