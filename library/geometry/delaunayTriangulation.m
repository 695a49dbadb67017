classdef (Sealed) delaunayTriangulation < triangulation
% DT = delaunayTriangulation(P)
% DT = delaunayTriangulation(x, y, z)
% The Delaunay triangulation of distinct points, with the methods of triangulation and convexHull.
% It takes no constraints, and its Points cannot be changed.
% Example:
%   DT = delaunayTriangulation([0 0; 2 0; 0 1; 2 2]);
%   [hull, area] = convexHull(DT)
    methods
        function DT = delaunayTriangulation(varargin)
            if nargin > 1 && (~isvector(varargin{1}) || numel(varargin{1}) ~= numel(varargin{end}))
                error('Sinter:unsupported', '''delaunayTriangulation'' takes no constraints.');
            end
            given = sinter_points('delaunayTriangulation', varargin, 3);
            P = unique(given, 'rows', 'stable');
            if size(P, 1) < size(given, 1)
                warning('MATLAB:delaunayTriangulation:DupPtsWarnId', ...
                        'Duplicate points were removed, so the numbers refer to the Points.');
            end
            DT@triangulation(delaunay(P), P);
        end
        function [hull, extent] = convexHull(DT)
            [hull, extent] = convhull(DT.Points);
        end
    end
end
