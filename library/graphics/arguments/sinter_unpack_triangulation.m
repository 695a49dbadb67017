function args = sinter_unpack_triangulation(args)
% Puts the triangles and the coordinates of a leading triangulation object in its place.
if ~isempty(args) && isobject(args{1}) && isprop(args{1}, 'ConnectivityList')
    args = [{args{1}.ConnectivityList}, num2cell(args{1}.Points, 1), args(2:end)];
end
end
