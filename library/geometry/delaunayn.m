function T = delaunayn(P, options)
% T = delaunayn(P, options)
% The Delaunay simplices of the rows of P, in any number of dimensions.
% Example:
%   T = delaunayn([0 0 0; eye(3); 1 1 2])
if nargin > 1
    sinter_qhull_options('delaunayn', options);
end
if iscolumn(P)
    [~, order] = unique(P);
    T = [order(1:end - 1, 1), order(2:end, 1)];
else
    T = sinter_triangulate(sinter_points('delaunayn', {P}, Inf));
end
if isempty(T)
    error('MATLAB:delaunayn:NotEnoughPts', 'The points do not span all of their dimensions.');
end
end
