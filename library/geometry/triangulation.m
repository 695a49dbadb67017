classdef triangulation
% TR = triangulation(T, P)
% TR = triangulation(T, x, y, z)
% Triangles or tetrahedra, as rows of numbers of Points in a ConnectivityList. The methods are size,
% edges, freeBoundary, neighbors, vertexAttachments, faceNormal, circumcenter, incenter,
% pointLocation, nearestNeighbor, barycentricToCartesian and cartesianToBarycentric.
% Example:
%   TR = triangulation([1 2 3; 2 4 3], [0 0; 1 0; 0 1; 1 1]);
%   outline = freeBoundary(TR)
    properties (SetAccess = protected)
        Points
        ConnectivityList
    end
    methods
        function TR = triangulation(T, varargin)
            TR.Points = sinter_points('triangulation', varargin, 3);
            sinter_check_whole('triangulation', T, 1);
            if any(T > size(TR.Points, 1), 'all') || ~any(size(T, 2) == [3, 4])
                error('MATLAB:triangulation:InvalidTriangulation', ...
                      'Each row must have the numbers of three or four of the points.');
            end
            TR.ConnectivityList = double(T);
        end
        function varargout = size(TR, varargin)
            [varargout{1:max(nargout, 1)}] = size(TR.ConnectivityList, varargin{:});
        end
        function varargout = subsref(TR, steps)
            if strcmp(steps(1).type, '()')
                TR = TR.ConnectivityList;
            end
            [varargout{1:max(nargout, 1)}] = builtin('subsref', TR, steps);
        end
        function E = edges(TR)
            pairs = nchoosek(1:size(TR, 2), 2);
            E = unique(sort(reshape(TR.ConnectivityList(:, pairs), [], 2), 2), 'rows');
        end
        function [F, P] = freeBoundary(TR)
            F = facets(TR.ConnectivityList);
            F = F(isnan(neighbors(TR)), :);
            if size(F, 2) == 2
                F = chained(F);
            end
            if nargout > 1
                [used, ~, F(:)] = unique(F);
                P = TR.Points(used, :);
            end
        end
        function N = neighbors(TR, varargin)
            [sorted, order] = sortrows(sort(facets(TR.ConnectivityList), 2));
            first = find(all(sorted(1:end - 1, :) == sorted(2:end, :), 2));
            N = NaN(size(TR));
            N(order([first; first + 1])) = mod(order([first + 1; first]) - 1, size(TR, 1)) + 1;
            N = chosen(N, varargin{:});
        end
        function lists = vertexAttachments(TR, varargin)
            owners = repmat((1:size(TR, 1))', size(TR, 2), 1);
            lists = accumarray(TR.ConnectivityList(:), owners, [size(TR.Points, 1), 1], ...
                               @(found) {sort(found)'});
            lists = chosen(lists, varargin{:});
        end
        function normals = faceNormal(TR, varargin)
            corners = corners_of(TR, varargin{:});
            corners(:, :, end + 1:3) = 0;
            sides = corners(:, 2:3, :) - corners(:, 1, :);
            normals = cross(sides(:, 1, :), sides(:, 2, :), 3);
            normals = reshape(normals ./ vecnorm(normals, 2, 3), [], 3);
        end
        function [centres, radii] = circumcenter(TR, varargin)
            [origins, sides] = frames(TR, varargin{:});
            halves = pagetranspose(sum(sides .^ 2, 1)) / 2;
            offsets = pagemtimes(sides, pagemldivide(gram(sides), halves));
            centres = permute(origins + offsets, [3, 1, 2]);
            radii = reshape(vecnorm(offsets, 2, 1), [], 1);
        end
        function [centres, radii] = incenter(TR, varargin)
            % A corner weighs as the facet opposite it, and so as 1 over its height.
            [~, sides] = frames(TR, varargin{:});
            slopes = pagemldivide(gram(sides), pagetranspose(sides));
            weights = permute(vecnorm([-sum(slopes, 1); slopes], 2, 2), [3, 1, 2]);
            radii = 1 ./ sum(weights, 2);
            centres = permute(sum(corners_of(TR, varargin{:}) .* weights, 2) .* radii, [1, 3, 2]);
        end
        function [found, weights] = pointLocation(TR, varargin)
            Q = sinter_points('pointLocation', varargin, 3);
            [found, weights] = tsearchn(TR.Points, TR.ConnectivityList, Q);
        end
        function [found, distances] = nearestNeighbor(TR, varargin)
            [found, distances] = dsearchn(TR.Points, sinter_points('nearestNeighbor', varargin, 3));
        end
        function Q = barycentricToCartesian(TR, numbers, weights)
            Q = permute(sum(corners_of(TR, numbers) .* weights, 2), [1, 3, 2]);
        end
        function weights = cartesianToBarycentric(TR, numbers, Q)
            [origins, sides] = frames(TR, numbers);
            weights = permute(pagemldivide(sides, permute(Q, [2, 3, 1]) - origins), [3, 1, 2]);
            weights = [1 - sum(weights, 2), weights];
        end
    end
    methods (Access = private)
        function corners = corners_of(TR, varargin)
            T = chosen(TR.ConnectivityList, varargin{:});
            corners = reshape(TR.Points(T, :), [size(T), size(TR.Points, 2)]);
        end
        function [origins, sides] = frames(TR, varargin)
            corners = permute(corners_of(TR, varargin{:}), [3, 2, 1]);
            [origins, sides] = deal(corners(:, 1, :), corners(:, 2:end, :) - corners(:, 1, :));
        end
    end
end

function A = chosen(A, numbers)
if nargin > 1
    A = A(numbers, :);
end
end

function G = gram(sides)
G = pagemtimes(sides, 'transpose', sides, 'none');
end

function F = facets(T)
% Those opposite the first corners, then the second, and so on. They face outwards.
opposite = {[2, 3; 3, 1; 1, 2], [2, 3, 4; 1, 4, 3; 1, 2, 4; 1, 3, 2]};
F = reshape(T(:, opposite{size(T, 2) - 2}), [], size(T, 2) - 1);
end

function E = chained(E)
% Each edge is followed by one that starts where it ends, if there is any.
E = sortrows(E);
for k = 1:size(E, 1) - 1
    next = k + find(E(k + 1:end, 1) == E(k, 2), 1);
    if ~isempty(next)
        E([k + 1, next], :) = E([next, k + 1], :);
    end
end
end
