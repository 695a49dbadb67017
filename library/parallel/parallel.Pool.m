classdef Pool
% pool = parallel.Pool
% The workers of parfor, as parpool and gcp give them. NumWorkers is their number, and delete(pool)
% ends them.
% Example:
%   pool = gcp;
%   workers = pool.NumWorkers;
%   delete(pool)
    properties (Dependent, SetAccess = private)
        NumWorkers
        Connected
    end
    properties
        IdleTimeout = Inf
    end
    methods
        function count = get.NumWorkers(~)
            count = sinter_pool;
        end
        function is_open = get.Connected(~)
            is_open = sinter_pool > 0;
        end
        function delete(pool)
            if ~isempty(pool)
                sinter_pool(0);
            end
        end
        function addAttachedFiles(~, ~)
            % Workers read files where the script does.
        end
    end
end
