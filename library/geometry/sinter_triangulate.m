function T = sinter_triangulate(P)
% T = sinter_triangulate(P)
% The Delaunay simplices that have a volume, all turned the same way. For library functions.
[P, spans] = sinter_centred(P);
n = size(P, 2);
if ~spans
    T = zeros(0, n + 1);
    return
end
[T, volumes, boxes] = sinter_orient(P, sinter_qhull_delaunay(P));
T = T(volumes > 4 * eps * boxes, :);
end
