classdef (Sealed) scatteredInterpolant
% F = scatteredInterpolant(P, v, method, extrapolation)
% F = scatteredInterpolant(x, y, z, v, method, extrapolation)
% A function through scattered values, to call as F(Q), F(xq, yq) or F({xg, yg}). The method is
% 'linear' or 'nearest'. Beyond the hull it gives 'none' (NaN), the 'nearest' value, or by default
% the 'linear' function that best fits the nearest point and its neighbours.
% Example:
%   F = scatteredInterpolant([0; 1; 0], [0; 0; 1], [1; 2; 3]);
%   vq = F(0.25, 0.25)
    properties
        Values
        Method {mustBeMember(Method, {'linear', 'nearest'})} = 'linear'
        ExtrapolationMethod {mustBeMember(ExtrapolationMethod, ...
                                          {'linear', 'nearest', 'none'})} = 'none'
    end
    properties (SetAccess = private)
        Points
    end
    properties (Access = private)
        simplices
    end
    methods
        function F = scatteredInterpolant(varargin)
            count = nnz(cellfun(@isnumeric, varargin));
            words = [cellstr(string(varargin(count + 1:end))), {'linear'}];
            [F.Method, F.ExtrapolationMethod] = deal(words{1}, words{max(end - 1, 1)});
            given = sinter_points('scatteredInterpolant', varargin(1:count - 1), 3);
            [F.Points, ~, places] = unique(given, 'rows', 'stable');
            F.Values = accumarray(places, varargin{count}) ./ accumarray(places, 1);
            F.simplices = delaunay(F.Points);
        end
        function varargout = subsref(F, steps)
            if strcmp(steps(1).type, '()')
                [Q, shape] = queries(steps(1).subs);
                [F, steps] = deal(reshape(evaluate(F, Q), shape), steps(2:end));
            end
            varargout = {F};
            if ~isempty(steps)
                [varargout{1:max(nargout, 1)}] = builtin('subsref', F, steps);
            end
        end
    end
    methods (Access = private)
        function values = evaluate(F, Q)
            [found, weights] = tsearchn(F.Points, F.simplices, Q);
            corners = F.simplices(max(found, 1), :);
            values = sum(weights .* reshape(F.Values(corners), size(corners)), 2);
            beyond = isnan(found) & ~any(isnan(Q), 2) & ~strcmp(F.ExtrapolationMethod, 'none');
            snapped = find(beyond | (~isnan(found) & strcmp(F.Method, 'nearest')));
            nearest = dsearchn(F.Points, Q(snapped, :));
            values(snapped) = F.Values(nearest);
            is_sloped = beyond(snapped) & strcmp(F.ExtrapolationMethod, 'linear');
            for point = reshape(unique(nearest(is_sloped)), 1, [])
                rows = snapped(is_sloped & nearest == point);
                around = unique(F.simplices(any(F.simplices == point, 2), :));
                offsets = F.Points(around, :) - F.Points(point, :);
                slope = offsets \ (F.Values(around) - F.Values(point));
                values(rows) = values(rows) + (Q(rows, :) - F.Points(point, :)) * slope;
            end
        end
    end
end

function [Q, shape] = queries(given)
if iscell(given{1})
    axes = given{1};
    given = cell(size(axes));
    [given{:}] = ndgrid(axes{:});
end
if isscalar(given)
    [Q, shape] = deal(given{1}, [size(given{1}, 1), 1]);
else
    shape = size(given{1});
    Q = reshape(cat(numel(shape) + 1, given{:}), [], numel(given));
end
end
