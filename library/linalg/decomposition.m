classdef (Sealed) decomposition
% dA = decomposition(A, 'auto' | 'lu' | 'chol' | 'qr')
% A matrix that is factorised once, for many dA \ B. It also takes B / dA, dA' and size.
% Example:
%   dA = decomposition([2 1; 1 3]);
%   x = dA \ [3; 4]
    properties (SetAccess = private)
        MatrixSize
        Type
    end
    properties (Access = private)
        matrix
        solve
    end
    methods
        function dA = decomposition(A, type)
            if nargin < 2
                type = 'auto';
            end
            [dA.matrix, dA.MatrixSize] = deal(A, size(A));
            dA.Type = sinter_choice('decomposition', type, {'auto', 'lu', 'chol', 'qr'});
            if strcmp(dA.Type, 'auto')
                types = {'qr', 'lu'};
                dA.Type = types{1 + (size(A, 1) == size(A, 2))};
            end
            dA.solve = solver(A, dA.Type);
        end
        function X = mldivide(dA, B)
            X = dA.solve(B);
        end
        function X = mrdivide(B, dA)
            X = (dA' \ B')';
        end
        function dA = ctranspose(dA)
            dA = decomposition(dA.matrix', dA.Type);
        end
        function varargout = size(dA, varargin)
            [varargout{1:max(nargout, 1)}] = size(dA.matrix, varargin{:});
        end
    end
end

function solve = solver(A, type)
if strcmp(type, 'lu')
    [solve, is_singular] = sinter_factorised(A);
    if is_singular
        warning('MATLAB:nearlySingularMatrix', 'Matrix is close to singular or badly scaled.');
    end
elseif strcmp(type, 'chol')
    order = 1:size(A, 1);
    if issparse(A)
        order = amd(A);
    end
    R = chol(A(order, order));
    [L, back(order)] = deal(R', 1:numel(order));
    solve = @(B) sinter_slice(R \ (L \ B(order, :)), 1, back);
elseif issparse(A) || size(A, 1) < size(A, 2)
    solve = @(B) A \ B;
else
    [Q, R] = qr(A, 0);
    solve = @(B) R \ (Q' * B);
end
end
