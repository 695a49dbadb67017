classdef (Abstract, Hidden) sinter_coded
% classdef categorical < sinter_coded
% An array that is stored as an array of codes: its shape, its indexing and its rearrangements.
    properties (Access = protected)
        codes = []
    end
    methods (Abstract, Access = protected)
        % The array, able to hold the value, and the value's codes in it.
        [A, codes] = admitted(A, value)
    end
    methods (Hidden)
        function varargout = size(A, varargin)
            [varargout{1:max(nargout, 1)}] = size(A.codes, varargin{:});
        end

        function n = numel(A), n = numel(A.codes); end
        function n = ndims(A), n = ndims(A.codes); end
        function n = length(A), n = length(A.codes); end
        function n = height(A), n = height(A.codes); end
        function n = width(A), n = width(A.codes); end
        function tf = isempty(A), tf = isempty(A.codes); end
        function tf = isscalar(A), tf = isscalar(A.codes); end
        function tf = isrow(A), tf = isrow(A.codes); end
        function tf = iscolumn(A), tf = iscolumn(A.codes); end
        function tf = isvector(A), tf = isvector(A.codes); end
        function tf = ismatrix(A), tf = ismatrix(A.codes); end
        function dim = sinter_leading_dim(A), dim = sinter_leading_dim(A.codes); end

        function A = transpose(A), A.codes = A.codes.'; end
        function A = ctranspose(A), A.codes = A.codes.'; end
        function A = reshape(A, varargin), A.codes = reshape(A.codes, varargin{:}); end
        function A = repmat(A, varargin), A.codes = repmat(A.codes, varargin{:}); end
        function A = repelem(A, varargin), A.codes = repelem(A.codes, varargin{:}); end
        function A = permute(A, order), A.codes = permute(A.codes, order); end
        function A = ipermute(A, order), A.codes = ipermute(A.codes, order); end
        function A = squeeze(A), A.codes = squeeze(A.codes); end

        function A = horzcat(varargin), A = cat(2, varargin{:}); end
        function A = vertcat(varargin), A = cat(1, varargin{:}); end

        function A = cat(dim, varargin)
            A = varargin{find(cellfun(@(part) isa(part, 'sinter_coded'), varargin), 1)};
            for k = find(~cellfun(@is_null, varargin))
                [A, varargin{k}] = admitted(A, varargin{k});
            end
            A.codes = cat(dim, varargin{:});
        end

        function n = end(A, position, count)
            extents = cell(1, count);
            [extents{:}] = size(A.codes);
            n = prod(extents{position});
        end

        function n = numArgumentsFromSubscript(~, ~, ~)
            n = 1;
        end

        function A = subsref(A, steps)
            for step = steps
                subscripts = parenthesised(A, step);
                A.codes = A.codes(subscripts{:});
            end
        end

        function A = subsasgn(A, steps, value)
            subscripts = parenthesised(A, steps);
            if is_null(value)
                A.codes(subscripts{:}) = [];
            else
                [A, given] = admitted(A, value);
                A.codes(subscripts{:}) = given;
            end
        end
    end
end

function subscripts = parenthesised(A, step)
if ~isscalar(step) || step.type(1) ~= '('
    error('MATLAB:categorical:InvalidSubscript', 'A %s array takes only parentheses.', class(A));
end
subscripts = step.subs;
end

function tf = is_null(value)
tf = isnumeric(value) && isequal(size(value), [0 0]);
end
