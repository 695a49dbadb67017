function [K, volume] = convhulln(P, options)
% [K, volume] = convhulln(P, options)
% The facets of the convex hull of the rows of P, all facing inwards, and its volume.
% Example:
%   [K, volume] = convhulln([0 0 0; eye(3)])
if nargin > 1
    sinter_qhull_options('convhulln', options);
end
[P, spans] = sinter_centred(sinter_points('convhulln', {P}, Inf));
if ~spans
    error('MATLAB:convhull:EmptyConvhull', 'The points are too few, collinear or coplanar.');
end
K = sinter_qhull_facets(P);
inside = mean(P(K, :), 1);
[cones, volumes] = sinter_orient([P; inside], [repmat(size(P, 1) + 1, size(K, 1), 1), K]);
K = cones(:, [2:end - 2, end, end - 1]);
volume = sum(volumes);
end
