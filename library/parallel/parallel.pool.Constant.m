classdef Constant
% constant = parallel.pool.Constant(value)
% Holds a value for the trips of parfor, which read constant.Value. Given a function handle, it holds
% what that gives, and each worker gets a copy.
% Example:
%   weights = parallel.pool.Constant([2, 3]);
%   parfor k = 1:2, scaled(k) = weights.Value(k) * k; end
    properties (SetAccess = private)
        Value
    end
    methods
        function constant = Constant(value)
            if isa(value, 'function_handle')
                value = value();
            end
            constant.Value = value;
        end
    end
end
