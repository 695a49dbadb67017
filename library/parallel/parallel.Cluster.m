classdef Cluster
% cluster = parallel.Cluster
% This machine's cores, or the ranks of an MPI job, as parcluster gives them.
% Example:
%   cluster = parcluster;
%   cores = cluster.NumWorkers;
    properties
        NumWorkers
        JobStorageLocation = '' % workers store nothing, so any folder will do
    end
    methods
        function cluster = Cluster
            [~, cluster.NumWorkers] = sinter_pool;
        end
    end
end
