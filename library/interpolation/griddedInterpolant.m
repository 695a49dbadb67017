classdef griddedInterpolant
% F = griddedInterpolant(X1, X2, ..., V, method, extrapolation)
% F = griddedInterpolant({x1, x2, ...}, V, method, extrapolation)
% F = griddedInterpolant(V, method, extrapolation)
% Values on a grid as ndgrid makes, ready to interpolate by a method of interp1. F(Xq1, Xq2, ...)
% takes arrays of coordinates, F(P) a row for each point, and F({xq1, xq2, ...}) a grid. Beyond the
% grid it extrapolates by the same method, by another, or with 'none' gives NaN.
% Example:
%   F = griddedInterpolant([0 1 3], [0 10 0]);
%   vq = F([0.5 2])
    properties
        GridVectors = {}
        Values = []
        Method = 'linear'
        ExtrapolationMethod = 'linear'
    end

    properties (Access = private)
        inner % the grid, prepared for each of the two methods
        outer
    end

    methods
        function F = griddedInterpolant(varargin)
            if nargin == 0
                return
            end
            count = find([cellfun(@(a) ischar(a) || isstring(a), varargin), true], 1) - 1;
            if count == 0 || nargin > count + 2
                error('MATLAB:griddedInterpolant:BadInput', ...
                      'Expected a grid, its values, and at most two methods.');
            end
            F.Values = varargin{count};
            if count == 1 && isvector(F.Values)
                F.GridVectors = {1:numel(F.Values)};
            elseif count == 1
                F.GridVectors = arrayfun(@(n) 1:n, size(F.Values), 'UniformOutput', false);
            elseif iscell(varargin{1})
                F.GridVectors = varargin{1};
            else
                F.GridVectors = sinter_grid_axes(varargin(1:count - 1));
            end
            if nargin > count
                [F.Method, F.ExtrapolationMethod] = varargin{[count + 1, end]};
            end
            F = prepared(F);
        end

        function varargout = subsref(F, steps)
            if strcmp(steps(1).type, '()')
                varargout = {evaluate(F, steps(1).subs)};
            else
                [varargout{1:max(nargout, 1)}] = builtin('subsref', F, steps);
            end
        end

        function F = subsasgn(F, steps, value)
            F = builtin('subsasgn', F, steps, value);
            F.inner = [];
            if numel(F.Values) == prod(cellfun(@numel, F.GridVectors))
                F = prepared(F);
            end
        end
    end

    methods (Access = private)
        function F = prepared(F)
            V = F.Values;
            if isscalar(F.GridVectors) && isvector(V)
                V = V(:);
            end
            [~, F.Method] = sinter_interpolation_options('griddedInterpolant', V, F.Method);
            F.inner = sinter_grid(F.GridVectors, V, F.Method);
            F.outer = [];
            if ~any(strcmpi(F.ExtrapolationMethod, {'none', F.Method}))
                [~, method] = sinter_interpolation_options('griddedInterpolant', ...
                                                           F.ExtrapolationMethod);
                F.outer = sinter_grid(F.GridVectors, V, method);
            end
        end

        function v = evaluate(F, queries)
            if isempty(F.inner)
                F = prepared(F);
            end
            count = numel(F.GridVectors);
            if isscalar(queries) && iscell(queries{1})
                queries = sinter_grid_lines(queries{1});
            elseif isscalar(queries) && count > 1
                queries = num2cell(queries{1}, 1);
            end
            if numel(queries) ~= count
                error('MATLAB:griddedInterpolant:InvalidCoordsErrId', ...
                      'The grid has %d dimensions, but the points have %d.', count, numel(queries));
            end
            [v, outside] = sinter_grid_values(F.inner, queries, []);
            if strcmpi(F.ExtrapolationMethod, 'none')
                v(outside, :) = NaN;
            elseif ~isempty(F.outer)
                extrapolated = sinter_grid_values(F.outer, queries, []);
                v(outside, :) = extrapolated(outside, :);
            end
            shape = size(outside);
            sets = size(F.inner.table, count + 1:ndims(F.inner.table));
            if isvector(outside) && size(v, 2) > 1
                shape = numel(outside);
            end
            v = reshape(v, [shape, sets]);
        end
    end
end
